import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from catalogs.sphere import area_km2, on_sphere
from pipeline.inference.coverage import Coverage
from pipeline.inference.source import ArraySource, Held
from pipeline.inference.windows import plan_windows
from pipeline.mapping.footprint import searched_area

SHAPE = (1500, 1700)
gaps = st.tuples(st.integers(0, 40), st.integers(0, 45), st.integers(1, 9), st.integers(1, 9))


def searched(pixels, core_px):
    source, cores = ArraySource(pixels), plan_windows(SHAPE, core_px)
    coverage = [Coverage.of(core, Held.of(source, core.with_margin(SHAPE))) for core in cores]
    return searched_area([covered for covered in coverage if covered])


@given(gaps=st.lists(gaps, max_size=12), core_px=st.sampled_from([512, 1344]))
def test_the_searched_area_is_the_valid_ground(gaps, core_px):
    pixels = np.ones(SHAPE, np.float32)
    for row, col, height, width in 32 * np.array(gaps, int).reshape(-1, 4):
        pixels[row : row + height, col : col + width] = np.nan
    area, valid = searched(pixels, core_px), ~np.isnan(pixels)
    rows, cols = np.mgrid[16 : SHAPE[0] : 32, 16 : SHAPE[1] : 32]
    assert area.is_valid
    assert area.area == pytest.approx(valid.sum(), rel=1e-3)
    assert (shapely.intersects_xy(area, cols, rows) == valid[rows, cols]).all()


def test_specks_of_nodata_make_no_holes():
    pixels = np.ones(SHAPE, np.float32)
    pixels[::40, ::40] = pixels[600:640, 600:640] = np.nan
    (ground,) = searched(pixels, 1344).geoms
    assert len(ground.interiors) == 1


@given(west=st.floats(179.6, 180.1))
def test_small_holes_keep_their_place_and_area_across_180_degrees(west):
    x, y = np.mgrid[0.02:0.3:0.03, 0.02:0.3:0.03].reshape(2, -1)
    holes = shapely.MultiPolygon(list(shapely.box(x, y, x + 0.01, y + 0.01)))
    plain = shapely.MultiPolygon([shapely.box(0, 0, 0.33, 0.33) - holes, shapely.box(1, 0, 2, 1)])

    def to_lonlat(x, y):
        return (x + west + 180) % 360 - 180, y

    (moved,) = on_sphere(np.array([plain]), to_lonlat)
    assert moved.is_valid
    assert area_km2(moved, 1e6) == pytest.approx(area_km2(plain, 1e6))
    assert not shapely.intersects_xy(moved, *to_lonlat(x + 0.005, y + 0.005)).any()
