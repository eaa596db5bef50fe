"""A scene lies where its archive means it to, or has no position and says why."""

import numpy as np
import pyproj
import pytest
import rasterio.shutil
from affine import Affine

from pipeline.detect import detect
from pipeline.errors import InputError
from pipeline.scenes.opening import open_scene
from tests.support import MARS_M, MOON, MOON_M, layer, slope, write_raster

MARS_POLAR_M = 3_376_200.0
SIDE = 64
CUBE = """Object = IsisCube
  Object = Core
    StartByte = 4097
    Format = BandSequential
    Group = Dimensions
      Samples = 64
      Lines = 64
      Bands = 1
    End_Group
    Group = Pixels
      Type = UnsignedByte
      ByteOrder = Lsb
      Base = 0.0
      Multiplier = 1.0
    End_Group
  End_Object
  Group = Mapping
    TargetName = Mars
    EquatorialRadius = 3396190.0 <meters>
    PolarRadius = 3376200.0 <meters>
    LatitudeType = Planetocentric
    LongitudeDirection = PositiveEast
    LongitudeDomain = 360
    UpperLeftCornerX = {x} <meters>
    UpperLeftCornerY = {y} <meters>
    PixelResolution = 1.0 <meters/pixel>
    {keywords}
  End_Group
End_Object
End
"""
NAC_X, NAC_Y = -4_748_752.75, 600_000.0
NAC_LON, NAC_LAT = 180 + np.degrees(NAC_X / MOON_M), np.degrees(NAC_Y / MOON_M)
NAC = f"""PDS_VERSION_ID = PDS3
RECORD_TYPE = FIXED_LENGTH
RECORD_BYTES = 64
^IMAGE = 33
TARGET_NAME = MOON
OBJECT = IMAGE_MAP_PROJECTION
  MAP_PROJECTION_TYPE = EQUIRECTANGULAR
  A_AXIS_RADIUS = 1737.4 <KM>
  B_AXIS_RADIUS = 1737.4 <KM>
  C_AXIS_RADIUS = 1737.4 <KM>
  POSITIVE_LONGITUDE_DIRECTION = EAST
  CENTER_LATITUDE = 0.0 <DEG>
  CENTER_LONGITUDE = 180.0 <DEG>
  MAP_SCALE = 1.0 <METERS/PIXEL>
  LINE_PROJECTION_OFFSET = {NAC_Y - 0.5} <PIXEL>
  SAMPLE_PROJECTION_OFFSET = {-NAC_X - 0.5} <PIXEL>
  {{bounds}}
END_OBJECT = IMAGE_MAP_PROJECTION
OBJECT = IMAGE
  LINES = 64
  LINE_SAMPLES = 64
  SAMPLE_TYPE = UNSIGNED_INTEGER
  SAMPLE_BITS = 8
END_OBJECT = IMAGE
END
"""


def tile():
    return slope()[:SIDE, :SIDE]


def corner_of(path):
    with open_scene(path) as scene:
        return scene.georeference.lonlat(0, 0) if scene.georeference else scene.notes[0]


def write_cube(path, x, y, keywords):
    label = CUBE.format(x=x, y=y, keywords=keywords)
    path.write_bytes(label.encode().ljust(4096) + tile().tobytes())
    return path


def write_pds4_with_wrong_sign(folder):
    """The label that GDAL writes holds the true bounds; only the corner is then falsified."""
    crs, grid = f"{MOON} +lon_0=180", Affine(1, 0, NAC_X, 0, -1, NAC_Y)
    rasterio.shutil.copy(write_raster(folder / "t/a.tif", tile(), crs, grid), folder / "a.xml")
    text = (folder / "a.xml").read_text()
    assert str(NAC_X) in text
    (folder / "a.xml").write_text(text.replace(str(NAC_X), str(-NAC_X)))


def test_a_corner_of_the_wrong_sign_is_mended_by_the_labels_own_bounds(tmp_path):
    write_pds4_with_wrong_sign(tmp_path)
    rasterio.shutil.copy(tmp_path / "a.xml", tmp_path / "b.vrt")
    for name in ("a.xml", "b.vrt"):
        assert corner_of(tmp_path / name) == pytest.approx((NAC_LON, NAC_LAT), abs=1e-6)


@pytest.mark.parametrize("given", ["a.img", "a.xml"])
def test_an_attached_label_outranks_a_label_beside_it(tmp_path, given):
    write_pds4_with_wrong_sign(tmp_path)
    (tmp_path / "a.img").write_bytes(NAC.format(bounds="").encode().ljust(2048) + tile().tobytes())
    assert corner_of(tmp_path / given) == pytest.approx((NAC_LON, NAC_LAT), abs=1e-6)


def test_a_footprint_that_contradicts_its_bounds_gives_no_position(tmp_path):
    bounds = (
        "MINIMUM_LATITUDE = 40.001\nMAXIMUM_LATITUDE = 40.003\n"
        "WESTERNMOST_LONGITUDE = 23.391\nEASTERNMOST_LONGITUDE = 23.393"
    )
    label = NAC.format(bounds=bounds).encode()
    (tmp_path / "a.img").write_bytes(label.ljust(2048) + tile().tobytes())
    assert "its label's bounds at 23.392 E, 40.002 N" in corner_of(tmp_path / "a.img")


def planetographic(latitude):
    return np.arctan(np.tan(np.radians(latitude)) * (MARS_M / MARS_POLAR_M) ** 2)


def meridian_arc_m(latitude):
    """From the equator to a planetocentric latitude, by summing along the ellipse."""
    e2, steps = 1 - (MARS_POLAR_M / MARS_M) ** 2, np.linspace(0, planetographic(latitude), 9999)
    return np.trapezoid(MARS_M * (1 - e2) / (1 - e2 * np.sin(steps) ** 2) ** 1.5, steps)


def mercator_y_m(latitude):
    e, sine = np.sqrt(1 - (MARS_POLAR_M / MARS_M) ** 2), np.sin(planetographic(latitude))
    return MARS_M * (np.arctanh(sine) - e * np.arctanh(e * sine))


@pytest.mark.parametrize(
    ("projection", "y"),
    [
        ("TransverseMercator", meridian_arc_m(40)),
        ("Mercator", mercator_y_m(40)),
        ("Orthographic", MARS_M * np.sin(planetographic(40))),
        ("SimpleCylindrical", MARS_M * np.radians(40)),
        ("Sinusoidal", MARS_M * np.radians(40)),
    ],
)
def test_a_cube_and_its_copies_lie_where_isis_puts_them(tmp_path, projection, y):
    keywords = f"ProjectionName = {projection}\nCenterLongitude = 30.0\nCenterLatitude = 0.0"
    cube = write_cube(tmp_path / "a.cub", 0, y, keywords + "\nScaleFactor = 1.0")
    rasterio.shutil.copy(cube, tmp_path / "b.tif", "GTiff")
    rasterio.shutil.copy(cube, tmp_path / "c.vrt", "VRT")
    for name in ("a.cub", "b.tif", "c.vrt"):
        assert corner_of(tmp_path / name) == pytest.approx((30, 40), abs=1e-6)


def test_a_cube_with_a_proj_string_of_two_lines_has_a_position(tmp_path):
    keywords = (
        'ProjectionName = IProj\nProjStr = "+proj=eqc +lat_ts=0 +lon_0=30 +x_0=0\n'
        '               +R=3396190 +units=m +no_defs +type=crs"'
    )
    cube = write_cube(tmp_path / "a.cub", 0, MARS_M * np.radians(40), keywords)
    assert corner_of(cube) == pytest.approx((30, 40), abs=1e-6)


def test_a_rotated_cube_gives_no_position(tmp_path):
    keywords = "ProjectionName = Sinusoidal\nCenterLongitude = 30.0\nRotation = 12.0"
    assert "rotated" in corner_of(write_cube(tmp_path / "a.cub", 0, 0, keywords))


def test_a_world_file_and_an_esri_prj_place_a_tiff(tmp_path):
    path = write_raster(tmp_path / "a.tif", tile(), None)
    path.with_suffix(".tfw").write_text(f"1\n0\n0\n-1\n0.5\n{NAC_Y - 0.5}\n")
    assert "such as a .prj file" in corner_of(path)
    path.with_suffix(".prj").write_text(pyproj.CRS("IAU_2015:30110").to_wkt("WKT1_ESRI"))
    assert corner_of(path) == pytest.approx((0, NAC_LAT), abs=1e-7)


def test_degrees_that_claim_to_be_the_earths_need_their_body_named(tmp_path):
    grid = Affine.scale(np.degrees(1 / MOON_M)) @ Affine(1, 0, 0, 0, -1, 0)
    tagged = write_raster(tmp_path / "a.tif", slope(), "EPSG:4326", grid)
    with pytest.raises(InputError, match="--body moon"):
        detect(tagged, tmp_path, force=True)
    named = layer(detect(tagged, tmp_path, body="moon")[0])
    true = layer(detect(write_raster(tmp_path / "b.tif", slope()), tmp_path)[0])
    assert named["diameter_m"].tolist() == pytest.approx(true["diameter_m"].tolist(), rel=1e-3)
