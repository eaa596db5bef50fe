import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from models.ribbon_layout import COLUMNS, ROWS
from pipeline.inference.pyramid import level_of
from pipeline.inference.source import ArraySource
from pipeline.tracks.ribbons import Ribbon, level_for
from pipeline.tracks.tiled import Tiled

angles = st.floats(-np.pi, np.pi)


@given(angle=angles, step=st.floats(0.8, 4.5))
def test_a_ribbon_samples_the_ground_that_it_names_at_any_level(angle, step):
    rows, cols = np.mgrid[:800, :800] + 0.5
    onward, level = np.exp(1j * angle), level_for(step)
    ribbon = Ribbon.along(np.array([400 + 400j]), onward, -ROWS * step / 2, step)
    x, y = (ribbon.cut(level_of(ArraySource(v), level), level) for v in (cols, rows))
    along, across = np.mgrid[:ROWS, :COLUMNS] + 0.5 - np.array([ROWS, COLUMNS])[:, None, None] / 2
    expected = 400 + 400j + step * onward * (along + 1j * across)
    assert np.abs(x + 1j * y - expected).max() < 0.1 * 2**level


def test_a_ribbon_straightens_a_curve():
    rows, cols = np.mgrid[:400, :400] + 0.5
    arc = 300 * np.exp(1j * np.linspace(0.3, 1.2, 40))
    radii = Ribbon.along(arc, 1j, 40, 1.0).cut(ArraySource(np.hypot(cols, rows)), 0)
    assert radii == pytest.approx(np.tile(331.5 - np.arange(COLUMNS), (ROWS, 1)), abs=0.1)


@given(
    corner=st.tuples(*[st.integers(-40, 90)] * 2),
    size=st.tuples(*[st.integers(1, 70)] * 2),
    tile_px=st.integers(8, 64),
)
def test_tiles_give_what_the_image_gives(corner, size, tile_px):
    image = ArraySource(np.arange(70 * 50).reshape(70, 50))
    np.testing.assert_equal(Tiled(image, tile_px).read(*corner, *size), image.read(*corner, *size))
