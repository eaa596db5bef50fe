from contextlib import nullcontext
from itertools import product

import numpy as np
import pytest
import rasterio.shutil
from hypothesis import given
from hypothesis import strategies as st

from pipeline.errors import InputError
from pipeline.inference.source import ArraySource
from pipeline.scenes import inspection, openjpeg, single_tile_jp2
from pipeline.scenes.opening import open_scene
from pipeline.scenes.raster import open_dataset
from tests.support import write_raster

SHAPE = (1100, 1300)
ONE_TILE = {"BLOCKYSIZE": SHAPE[0], "BLOCKXSIZE": SHAPE[1], "PROGRESSION": "PCRL"}


@pytest.fixture(autouse=True)
def small_blocks(monkeypatch):
    monkeypatch.setattr(single_tile_jp2, "SMALLEST_PX", 0)
    monkeypatch.setattr(single_tile_jp2, "BLOCK_PX", 256)
    monkeypatch.setattr(single_tile_jp2, "SMALL_READ_PX", 10_000)
    monkeypatch.setattr(single_tile_jp2, "STRIP_PX", 300_000)


@pytest.fixture
def decoded_px(monkeypatch):
    sizes, decode = [], openjpeg.Decoder.decode

    def counted(*arguments):
        values = decode(*arguments)
        sizes.append(values[0].size)
        return values

    monkeypatch.setattr(openjpeg.Decoder, "decode", counted)
    return sizes


def jp2(path, bands=1, dtype="uint16", **options):
    pixels = np.random.default_rng(0).integers(1, 120, (bands, *SHAPE)).astype(dtype)
    pixels = pixels - 60 if dtype == "int16" else pixels
    source = write_raster(path.with_name("source.tif"), pixels)
    rasterio.shutil.copy(source, path, "JP2OpenJPEG", QUALITY=100, REVERSIBLE="YES", **options)
    return pixels


@pytest.mark.parametrize(
    ("bands", "dtype", "options"),
    [(1, "uint8", {}), (1, "int16", {}), (1, "uint16", {"NBITS": 10}), (3, "uint16", {})],
)
def test_any_window_holds_the_stored_pixels(tmp_path, decoded_px, bands, dtype, options):
    stored = ArraySource(jp2(tmp_path / "é.jp2", bands, dtype, **ONE_TILE | options)[-1])
    corner, side = st.integers(-50, 1300), st.integers(1, 500)
    with open_scene(tmp_path / "é.jp2", bands) as scene:

        @given(window=st.tuples(corner, corner, side, side))
        def check(window):
            np.testing.assert_array_equal(scene.raster.read(*window), stored.read(*window))

        check()
    assert len(decoded_px) > single_tile_jp2.CALLS_PER_DECODER


@pytest.mark.parametrize("in_strips", [False, True])
def test_a_sweep_of_overlapping_windows_decodes_each_pixel_once(tmp_path, decoded_px, in_strips):
    stored = ArraySource(jp2(tmp_path / "a.jp2", **ONE_TILE)[0])
    with (
        open_scene(tmp_path / "a.jp2") as scene,
        scene.raster.swept() if in_strips else nullcontext(),
    ):
        for row, col in product(range(0, SHAPE[0], 168), range(0, SHAPE[1], 168)):
            window = (col, row, 176, 176)
            np.testing.assert_array_equal(scene.raster.read(*window), stored.read(*window))
    assert sum(decoded_px) == np.prod(SHAPE)
    assert all(size % SHAPE[1] == 0 for size in decoded_px) == in_strips


def test_an_unknown_openjpeg_is_left_to_gdal(tmp_path, monkeypatch, decoded_px):
    stored = jp2(tmp_path / "a.jp2", **ONE_TILE)[0]
    monkeypatch.setattr(openjpeg, "_version", lambda: "3.0.0")
    with open_scene(tmp_path / "a.jp2") as scene:
        np.testing.assert_array_equal(scene.raster.read(0, 0, 50, 50), stored[:50, :50])
    assert not decoded_px


def test_info_decodes_little_and_still_tells_a_cut_file(tmp_path, monkeypatch, decoded_px):
    monkeypatch.setattr(inspection, "READ_WHOLE_UP_TO_PX", 0)
    monkeypatch.setattr(single_tile_jp2, "SMALL_READ_PX", 20_000)
    path = tmp_path / "a.jp2"
    jp2(path, **ONE_TILE)
    facts = inspection.inspect(path)
    assert (facts["problem"], facts["valid_share"]) == (None, 1)
    assert sum(decoded_px) < np.prod(SHAPE) / 5
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 9 // 10])
    assert "truncated" in inspection.inspect(path)["problem"]


@pytest.mark.parametrize("options", [{}, ONE_TILE])
def test_info_tells_a_cut_file_of_bytes_whatever_its_tiles(tmp_path, monkeypatch, options):
    monkeypatch.setattr(inspection, "READ_WHOLE_UP_TO_PX", 0)
    path = tmp_path / "a.jp2"
    jp2(path, dtype="uint8", **options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 99 // 100])
    assert "truncated" in inspection.inspect(path)["problem"]


def test_two_open_files_do_not_mix(tmp_path):
    stored = [jp2(tmp_path / f"{kind}.jp2", 1, kind, **ONE_TILE)[0] for kind in ("int16", "uint8")]
    with open_scene(tmp_path / "int16.jp2") as one, open_scene(tmp_path / "uint8.jp2") as other:
        for scene, pixels in 2 * [*zip((one, other), stored, strict=True)]:
            np.testing.assert_array_equal(scene.raster.read(0, 0, 50, 50), pixels[:50, :50])


@pytest.mark.parametrize("options", [{}, ONE_TILE | {"CODEC": "J2K"}])
def test_tiled_files_and_bare_codestreams_are_left_to_gdal(tmp_path, options):
    jp2(tmp_path / "a.jp2", **options)
    with open_dataset(tmp_path / "a.jp2") as dataset:
        assert single_tile_jp2.SingleTileJp2Reader.of(dataset) is None


def test_a_truncated_file_is_named_at_every_read(tmp_path, decoded_px):
    path = tmp_path / "a.jp2"
    jp2(path, **ONE_TILE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with open_scene(path) as scene:
        for _ in range(2):
            with pytest.raises(InputError, match="truncated"):
                scene.raster.read(0, 0, 50, 50)
    assert not decoded_px
