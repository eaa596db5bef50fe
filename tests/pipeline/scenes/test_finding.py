"""Which file is searched, which is passed over, and which is terrain."""

import os

import cv2
import numpy as np
import pytest
import rasterio.shutil
from affine import Affine

from catalogs.frames import Body
from catalogs.schema import ROCKFALLS, SURVEYED, UNLIT
from pipeline.errors import InputError
from pipeline.scenes.elevation import Elevation
from pipeline.scenes.finding import find_scenes
from pipeline.scenes.opening import open_scene
from tests.support import MOON_FRAME, command, pds3_product, searched, slope, write_raster

MIDDLE = MOON_FRAME.to_lonlat(np.array([5320.0]), np.array([8680.0]))
INCLINE = np.tile(np.arange(640, dtype=np.float32), (640, 1)) * np.tan(np.radians(25))


def pixels_of(path):
    with open_scene(path) as scene:
        return scene.searchable().read(0, 0, 640, 640)


def test_a_cube_beside_its_raw_product_is_the_one_that_is_read(tmp_path):
    for seed, name in ((2, "x.xml"), (1, "x.cub")):
        source = write_raster(tmp_path / "source.tif", slope(seed).clip(max=254))
        rasterio.shutil.copy(source, tmp_path / name, {1: "ISIS3", 2: "PDS4"}[seed])
    np.testing.assert_array_equal(pixels_of(tmp_path / "x.cub"), slope(1).clip(max=254))
    np.testing.assert_array_equal(pixels_of(tmp_path / "x.img"), slope(2).clip(max=254))


def test_a_thumbnail_does_not_hide_its_product(tmp_path):
    pds3_product(tmp_path / "x.LBL", slope())
    write_raster(tmp_path / "x.png", slope()[::10, ::10], None, driver="PNG")
    write_raster(tmp_path / "x.MASK.TIF", slope())
    assert list(find_scenes(tmp_path)) == ["x.LBL"]


def test_no_link_and_no_name_drops_a_scene_in_silence(tmp_path):
    scenes = tmp_path / "scenes"
    write_raster(tmp_path / "disk/linked.tif", slope())
    write_raster(scenes / "plain.tif", slope()).rename(scenes / os.fsdecode(b"caf\xe9.tif"))
    (scenes / "sub").symlink_to(tmp_path / "disk")
    (scenes / "loop").symlink_to(scenes)
    (scenes / "itself.tif").symlink_to("itself.tif")
    (scenes / "gone.tif").symlink_to(tmp_path / "unmounted/gone.tif")
    done = command("detect", scenes, "-o", tmp_path / "out")
    assert done.returncode
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["linked.gpkg"]
    assert "gone.tif: is a link to" in done.stderr
    assert "its name is not UTF-8" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("name", "picture"),
    [
        ("a.tif", slope),
        ("a.tif", lambda: slope().astype(np.uint16) * 4),
        ("a.tif", lambda: slope().astype(np.float32) / 2000),
        ("dtm-slp.tif", lambda: INCLINE / 9),
    ],
)
def test_a_picture_beside_a_terrain_model_is_not_taken_for_terrain(tmp_path, name, picture):
    write_raster(tmp_path / name, picture())
    with_coarser_pixels = Affine(2, 0, 5000, 0, -2, 9000)
    write_raster(tmp_path / "dtm.tif", INCLINE[::2, ::2], transform=with_coarser_pixels)
    found = Elevation(tmp_path).sample(Body.named("moon"), *MIDDLE)
    assert found["slope_deg"].item() == pytest.approx(25, abs=0.01)


def test_rasters_that_disagree_on_the_height_are_refused(tmp_path):
    write_raster(tmp_path / "degrees.tif", INCLINE / 9)
    write_raster(tmp_path / "dtm.tif", INCLINE - 1500)
    with pytest.raises(InputError, match="on the same ground"):
        Elevation(tmp_path).sample(Body.named("moon"), *MIDDLE)


@pytest.mark.parametrize(("unit", "offset", "metres"), [("cm", 0, 0.01), ("", 1737.4, 1000)])
def test_heights_in_other_units_give_the_same_slope(tmp_path, unit, offset, metres):
    with rasterio.open(write_raster(tmp_path / "a.tif", INCLINE / metres), "r+") as file:
        file.units, file.offsets = [unit], [offset]
    found = Elevation(tmp_path).sample(Body.named("moon"), *MIDDLE)
    assert found["slope_deg"].item() == pytest.approx(25, abs=0.01)


def test_a_border_of_zeros_is_no_terrain(tmp_path):
    write_raster(tmp_path / "a.tif", np.where(np.arange(640) < 400, 0, INCLINE - 1500))
    assert Elevation(tmp_path).sample(Body.named("moon"), *MIDDLE).isna().all(axis=None)


def test_a_picture_alone_is_refused_as_terrain(tmp_path):
    with pytest.raises(InputError, match="looks like a picture"):
        Elevation(write_raster(tmp_path / "a.tif", slope()))


def test_heights_are_scaled_as_only_their_label_says(tmp_path):
    lossless = {"QUALITY": 100, "REVERSIBLE": "YES"}
    counts = np.full((640, 640), -3000, np.int16)
    write_raster(tmp_path / "LDEM.JP2", counts, driver="JP2OpenJPEG", **lossless)
    (tmp_path / "LDEM_JP2.LBL").write_text(
        'PDS_VERSION_ID = PDS3\nOBJECT = COMPRESSED_FILE\nFILE_NAME = "LDEM.JP2"\nEND_OBJECT\n'
        "OBJECT = IMAGE\nUNIT = METER\nSCALING_FACTOR = 0.5\nOFFSET = 1737400.\nEND_OBJECT\nEND\n"
    )
    for given in (tmp_path, tmp_path / "LDEM.JP2", tmp_path / "LDEM_JP2.LBL"):
        found = Elevation(given).sample(Body.named("moon"), *MIDDLE)
        assert found["elevation_m"].item() == pytest.approx(-1500)


@pytest.mark.parametrize(
    ("scale", "offset", "dtype", "fill"),
    [
        (0.03 / 255, 0.05, np.float32, 0),
        (0.03 / 255, 0.05, np.float32, -9999),
        (4, 20_000, np.uint16, 0),
        (4, 20_000, np.uint16, 1),
        (4, 0, np.uint16, 65535),
        (4, 0, np.int16, -32768),
    ],
)
def test_an_image_with_an_undeclared_border_is_no_terrain(tmp_path, scale, offset, dtype, fill):
    pixels = (slope().astype(float) * scale + offset).astype(dtype)
    declared = np.pad(pixels, ((0, 0), (400, 0)), constant_values=fill)
    found = searched(write_raster(tmp_path / "a.tif", declared))
    expected = searched(write_raster(tmp_path / "b.tif", declared, nodata=fill))
    assert len(found[ROCKFALLS]) == len(expected[ROCKFALLS]) > 2
    assert found[SURVEYED]["area_km2"].item() == pytest.approx(0.64**2, rel=0.02)


@pytest.mark.parametrize("darkest", [0, 1, 200])
@pytest.mark.parametrize("noise", [1, 3])
def test_a_scene_that_shows_nothing_is_no_lit_ground(tmp_path, darkest, noise):
    pixels = darkest + np.random.default_rng(0).integers(0, noise, (640, 640), np.uint8)
    pixels = pixels if darkest != 1 else cv2.resize(4 * pixels, None, fx=2, fy=2)  # as if projected
    found = searched(write_raster(tmp_path / "a.tif", pixels))
    lit, dark = (sum(a.area for a in found[layer]["geometry"]) for layer in (SURVEYED, UNLIT))
    assert lit - dark == pytest.approx(0, abs=1)
