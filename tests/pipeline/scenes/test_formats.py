import numpy as np
import pytest
import rasterio
import rasterio.shutil
import shapely
from affine import Affine

from catalogs.schema import ROCKFALLS, SURVEYED, UNLIT
from pipeline.errors import InputError
from pipeline.info import info
from pipeline.scenes.finding import find_scenes
from pipeline.scenes.opening import open_scene
from tests.support import (
    IMAGE,
    MARS_M,
    MOON,
    PDS3,
    RAW,
    nearest_distances,
    searched,
    slope,
    write_raster,
)

LOCAL_RADIUS_M = 3_395_582.0
COMPRESSED = (
    'OBJECT = COMPRESSED_FILE\nFILE_NAME = "a.JP2"\nENCODING_TYPE = "JP2"\nEND_OBJECT ='
    " COMPRESSED_FILE\n"
    f'OBJECT = UNCOMPRESSED_FILE\nFILE_NAME = "a.IMG"\n^IMAGE = "a.IMG"\n{IMAGE}\nEND_OBJECT ='
    " UNCOMPRESSED_FILE"
)
FIRST_PIXEL = (
    np.degrees(350_000.25 / LOCAL_RADIUS_M / np.cos(np.radians(10))),
    np.degrees(-800_000.25 / LOCAL_RADIUS_M),
)
LOSSLESS = {"QUALITY": 100, "REVERSIBLE": "YES"}


def pixels_of(path, band=None):
    with open_scene(path, band) as scene:
        return scene.searchable().read(0, 0, *scene.raster.shape[::-1])


def converted(tmp_path, name, driver, **options):
    rasterio.shutil.copy(
        write_raster(tmp_path / "source/a.tif", slope().clip(max=254)),
        tmp_path / name,
        driver,
        **options,
    )
    return tmp_path / name


FORMATS = [
    ("a.tif", "GTiff", {"TILED": "YES", "BIGTIFF": "YES"}),
    ("a.tif", "GTiff", {}),
    ("a.tif", "COG", {}),
    ("a.cub", "ISIS3", {}),
    ("a.lbl", "ISIS3", {"DATA_LOCATION": "EXTERNAL"}),
    ("a.xml", "PDS4", {}),
    ("a.jp2", "JP2OpenJPEG", LOSSLESS),
    ("a.png", "PNG", {}),
]


@pytest.mark.parametrize(("name", "driver", "options"), [*FORMATS, ("a.vrt", "VRT", {})])
def test_each_format_is_one_scene_with_the_same_pixels_and_place(tmp_path, name, driver, options):
    path = converted(tmp_path, name, driver, **options)
    assert list(find_scenes(tmp_path, skip=[tmp_path / "source"])) == [name]
    np.testing.assert_array_equal(pixels_of(path), slope().clip(max=254))
    with open_scene(path) as scene, open_scene(tmp_path / "source/a.tif") as source:
        np.testing.assert_allclose(
            scene.georeference.lonlat(3, 4), source.georeference.lonlat(3, 4), atol=1e-9
        )


@pytest.mark.parametrize(("name", "driver", "options"), [*FORMATS, ("a.jpg", "JPEG", {})])
def test_a_truncated_file_of_any_format_is_named(tmp_path, name, driver, options):
    path = converted(tmp_path, name, driver, **options)
    largest = max(tmp_path.glob("a.*"), key=lambda file: file.stat().st_size)
    largest.write_bytes(largest.read_bytes()[: largest.stat().st_size * 2 // 3])
    with pytest.raises(InputError, match=r"truncated"):
        searched(path)


@pytest.mark.parametrize(
    ("attached", "direction", "meridian"),
    [(True, "EAST", 170), (False, "EAST", 170), (False, "WEST", -170)],
)
def test_pds3_labels_place_and_describe_the_image(tmp_path, attached, direction, meridian):
    label = PDS3.format(
        direction=direction, pixels=RAW.format("5" if attached else '"a.IMG"')
    ).encode()
    (tmp_path / "a.IMG").write_bytes(label.ljust(4 * 640) * attached + slope().tobytes())
    if not attached:
        (tmp_path / "a.LBL").write_bytes(label)
    assert len(find_scenes(tmp_path)) == 1
    np.testing.assert_array_equal(pixels_of(tmp_path / "a.IMG"), slope())
    with open_scene(tmp_path / "a.IMG") as scene:
        assert scene.georeference.lonlat(0.5, 0.5) == pytest.approx(
            (meridian + FIRST_PIXEL[0], FIRST_PIXEL[1]), abs=5e-7
        )
        assert scene.product() == {
            "product_id": "ESP_000001_1655_RED",
            "date": "2009-01-22",
            "incidence_deg": 58.5,
        }


@pytest.mark.parametrize("parallel_as", ["lat_ts", "lat_0"])
@pytest.mark.parametrize("given", ["a.LBL", "a.JP2", "a.JP2 alone"])
def test_hirise_lands_in_place_with_or_without_the_old_fault(tmp_path, parallel_as, given):
    crs = f"+proj=eqc +{parallel_as}=-10 +lon_0=170 +R={LOCAL_RADIUS_M}"
    pixels = np.where(np.arange(640) < 90, 0, slope()).astype(np.uint8)
    write_raster(
        tmp_path / "a.JP2",
        pixels,
        crs,
        Affine(0.5, 0, 350_000, 0, -0.5, -800_000),
        "JP2OpenJPEG",
        **LOSSLESS,
    )
    if "alone" not in given:
        (tmp_path / "a.LBL").write_text(PDS3.format(direction="EAST", pixels=COMPRESSED))
    assert list(find_scenes(tmp_path)) == ["a.JP2"]
    with open_scene(tmp_path / given.split()[0]) as scene:
        assert scene.georeference.lonlat(0.5, 0.5) == pytest.approx(
            (170 + FIRST_PIXEL[0], FIRST_PIXEL[1]), abs=5e-7
        )
        assert np.isnan(scene.searchable().read(0, 0, 90, 640)).all()


def test_a_true_latitude_of_origin_is_left_alone(tmp_path):
    with open_scene(
        write_raster(
            tmp_path / "a.tif",
            slope(),
            f"+proj=eqc +lat_0=-10 +R={MARS_M}",
            Affine(1, 0, 0, 0, -1, 50),
        )
    ) as scene:
        assert scene.georeference.lonlat(0, 50) == pytest.approx((0, -10))


def test_a_label_without_its_image_names_it(tmp_path):
    (tmp_path / "a.LBL").write_text(PDS3.format(direction="EAST", pixels=COMPRESSED))
    assert "its image a.JP2 is missing" in info(tmp_path)["a.LBL"]["problem"]


def test_bands_palettes_and_alpha(tmp_path):
    grey, alpha = (
        slope(),
        np.where(np.arange(640) < 50, 0, np.full_like(slope(), 255)).astype(np.uint8),
    )
    colour = write_raster(
        tmp_path / "rgba.tif", np.stack([grey, grey, grey, alpha]), photometric="RGB", alpha="YES"
    )
    np.testing.assert_allclose(pixels_of(colour), np.where(alpha, grey, np.nan), atol=1e-3)
    np.testing.assert_array_equal(
        pixels_of(write_raster(tmp_path / "two.tif", np.stack([grey.T, grey])), band=2), grey
    )
    with rasterio.open(write_raster(tmp_path / "palette.tif", 255 - grey), "r+") as file:
        file.write_colormap(1, {index: (255 - index,) * 3 for index in range(256)})
    np.testing.assert_allclose(pixels_of(tmp_path / "palette.tif"), grey, atol=1e-3)
    with pytest.raises(InputError, match="no band 7"):
        pixels_of(colour, band=7)


def test_isis_special_values_are_nodata(tmp_path):
    pixels = slope().astype(np.float32)
    pixels[9, :5] = np.arange(0xFF7FFFFB, 0xFF800000, dtype=np.uint32).view(np.float32)
    for name, driver in (("a.cub", "ISIS3"), ("a.tif", "GTiff")):
        assert np.isnan(pixels_of(write_raster(tmp_path / name, pixels, driver=driver))).sum() == 5


def with_hot_pixels(pixels):
    hot = pixels.astype(np.uint16) * 4
    hot.flat[np.random.default_rng(0).integers(hot.size, size=40)] = 65535
    return hot


def in_collar(pixels, fill):
    """Inside a slanted footprint, with reflected ground up to its edge."""
    wide = np.pad(pixels, 320, "reflect").astype(np.float32 if np.isnan(fill) else np.int16)
    rows, cols = np.mgrid[:1280, :1280] - 640
    wide[(abs(cols + 0.3 * rows) > 440) | (abs(rows - 0.3 * cols) > 440)] = fill
    return wide


@pytest.mark.parametrize(
    "variant",
    [
        lambda p: p.astype(np.uint16) * 4 + 3,
        lambda p: (0.055 + p / 255 * 0.057).astype(np.float32),
        with_hot_pixels,
    ],
)
def test_radiometry_does_not_change_the_rockfalls(tmp_path, variant):
    plain, other = (
        searched(write_raster(tmp_path / "a.tif", p))[ROCKFALLS]
        for p in (slope(), variant(slope()))
    )
    assert len(plain) == len(other)
    assert nearest_distances(plain[["col", "row"]], other[["col", "row"]]).max() < 0.5


@pytest.mark.parametrize(("fill", "nodata"), [(-9999, -9999), (np.nan, None), (0, None)])
def test_a_collar_is_not_searched(tmp_path, fill, nodata):
    plain = searched(write_raster(tmp_path / "a.tif", slope()))[ROCKFALLS].query(
        "score > 0.6 and 60 < col < 580 and 60 < row < 580"
    )
    found = searched(write_raster(tmp_path / "b.tif", in_collar(slope(), fill), nodata=nodata))
    assert (
        nearest_distances(plain[["col", "row"]] + 320, found[ROCKFALLS][["col", "row"]]).max() < 1.5
    )
    assert found[SURVEYED]["area_km2"].item() == pytest.approx(0.88**2 / 1.09, rel=0.01)
    assert (
        shapely.distance(
            found[SURVEYED]["geometry"].item().boundary, found[ROCKFALLS]["geometry"].to_numpy()
        ).min()
        > 5
    )


def test_black_shadows_are_surveyed_but_unlit(tmp_path):
    pixels = in_collar(slope(), 0)
    pixels[500:756, 500:756] = 0
    found = searched(write_raster(tmp_path / "a.tif", pixels))
    assert found[SURVEYED]["area_km2"].item() == pytest.approx(0.88**2 / 1.09, rel=0.01)
    assert 0.22**2 <= found[UNLIT]["area_km2"].item() <= 0.256**2


@pytest.mark.parametrize("seed", [1, 7])
def test_lit_ground_is_not_called_unlit(tmp_path, seed):
    assert (
        searched(write_raster(tmp_path / "a.tif", slope(seed, 768)))[UNLIT]["area_km2"].sum()
        < 0.005
    )


def test_coarse_images_and_elevation_models_are_called_out(tmp_path):
    coarse = write_raster(tmp_path / "coarse.tif", slope(), MOON, Affine(12, 0, 0, 0, -12, 0))
    heights = slope().astype(np.float32).cumsum(axis=1) / 500 - 1800
    for path, cause in (
        (coarse, "too coarse"),
        (write_raster(tmp_path / "dem.tif", heights), "elevation model"),
    ):
        with pytest.raises(InputError, match=cause):
            searched(path)
    assert len(searched(coarse, force=True)[ROCKFALLS])


def test_info_says_what_it_made_of_a_scene(tmp_path):
    facts = info(write_raster(tmp_path / "a.tif", in_collar(slope(), 0)))["a.tif"]
    assert (facts["body"], facts["ground_pixel_m"], facts["value_range"]) == (
        "Moon",
        [1, 1],
        [1, 255],
    )
    assert facts["valid_share"] == pytest.approx(0.88**2 / 1.09 / 1.28**2, abs=0.01)
    assert "black border" in facts["notes"][0]


def test_scene_keys_are_paths_below_the_folder_or_glob(tmp_path):
    for name in (
        "x [1]/é.tif",
        "y/é.tif",
        "y/é.tif.aux.xml",
        "y/é.tif.ovr",
        "y/._é.tif",
        "notes.txt",
    ):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("x")
    assert (
        list(find_scenes(tmp_path))
        == list(find_scenes(tmp_path / "*/*.tif"))
        == ["x [1]/é.tif", "y/é.tif"]
    )
    assert len(find_scenes([tmp_path / "x [1]", tmp_path / "y"])) == 2


def test_a_piece_of_a_hirise_image_keeps_its_own_grid_beside_the_label_of_the_whole(tmp_path):
    crs = f"+proj=eqc +lat_ts=-10 +lon_0=170 +R={LOCAL_RADIUS_M}"
    grid = Affine(2, 0, 350_100, 0, -2, -800_100)
    write_raster(tmp_path / "a.JP2", slope()[:50, :50], crs, grid, "JP2OpenJPEG", **LOSSLESS)
    (tmp_path / "a.LBL").write_text(PDS3.format(direction="EAST", pixels=COMPRESSED))
    with open_scene(tmp_path / "a.JP2") as scene:
        assert scene.georeference.transform == grid
