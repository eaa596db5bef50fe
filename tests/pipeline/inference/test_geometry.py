import math
from itertools import product

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from models import layout
from models.card import Card, Preprocessing
from models.search_plan import View
from pipeline.inference.crops import SquareCrops, cut, dynamic_crop, square_crops
from pipeline.inference.looking import look
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import ArraySource
from pipeline.inference.windows import USUAL_WINDOW_PX, even_windows, plan_windows
from pipeline.scenes.square_pixels import SquarePixelView
from pipeline.scenes.transforms import transform_points
from pipeline.training.rendered_tiles import rendered_tiles
from pipeline.training.tiles import Tiles, cut_batch

sides = st.integers(1, 3000)


@st.composite
def boxes(draw):
    x, y, width, height = (draw(st.floats(low, 400)) for low in (0, 0, 2, 2))
    return np.array([x, y, x + width, y + height])


@pytest.mark.parametrize("plan", [plan_windows, even_windows])
@given(shape=st.tuples(sides, sides), core=st.integers(64, 2000))
def test_window_cores_cover_each_pixel_once(plan, shape, core):
    covered = np.zeros(shape, np.uint8)
    for window in plan(shape, core):
        covered[
            window.row : window.row + window.height, window.col : window.col + window.width
        ] += 1
        wide = window.with_margin(shape)
        assert wide.width % 32 == wide.height % 32 == 0
        assert (np.subtract(wide.bounds, window.bounds) * (-1, -1, 1, 1) >= 0).all()
    assert (covered == 1).all()


@given(shape=st.tuples(st.integers(1, 50_000), st.integers(1, 50_000)))
def test_windows_off_the_far_edges_have_the_usual_shape(shape):
    inner = [core for core in plan_windows(shape) if all(np.less(core.bounds[2:], shape[::-1]))]
    assert {core.with_margin(shape)[2:] for core in inner} <= {(USUAL_WINDOW_PX,) * 2}


def test_even_a_small_pool_has_tiles_without_tracks():
    has_tracks = Tiles.joined(rendered_tiles(4, 1, "cpu")).on_track.flatten(1).any(1)
    assert not has_tracks[2]
    assert has_tracks.any()


def test_dynamic_crop_follows_equations_2_and_3():
    margin = 0.35 * math.log(1 + 400**2 / (40 * 100)) / 2
    expected = [200 - 40 * margin, 0, 240 + 40 * margin, 110 + 100 * margin]
    assert dynamic_crop(np.array([200.0, 10, 240, 110]), 1000, 1000) == pytest.approx(expected)


@given(box=boxes())
def test_crops_hold_their_box(box):
    crop = dynamic_crop(box, 800, 800)
    (x, y), side = square_crops(box, Preprocessing(crop_margin=1))
    for outer, inner in (
        (crop, box),
        ([0, 0, 800, 800], crop),
        (np.add([x, y] * 2, np.repeat([-side / 2, side / 2], 2)), crop),
    ):
        assert (np.subtract(outer, inner) * (-1, -1, 1, 1) >= -1e-9).all()


@given(x=st.floats(200, 300), y=st.floats(200, 300), side=st.floats(60, 380))
def test_a_cut_samples_where_it_says(x, y, side):
    rows, cols = np.mgrid[:500, :500] + 0.5
    steps = ((np.arange(32) + 0.5) / 32 - 0.5) * side
    np.testing.assert_allclose(
        cut(ArraySource(cols), np.array([x, y]), side, 32)[5], x + steps, atol=0.05
    )
    np.testing.assert_allclose(
        cut(ArraySource(rows), np.array([x, y]), side, 32)[:, 5], y + steps, atol=0.05
    )


class EchoEngine:
    """Keeps the crops that it is shown, and answers with the brightest spot of each."""

    card = Card()

    def detect(self, crops):
        self.crops, rows = crops, np.zeros((len(crops), 1, layout.ROW_LENGTH))
        rows[:, 0, layout.BOULDER] = [bright_spot(crop) for crop in crops]
        rows[:, 0, layout.HEADING] = (0.8, 0.6)
        return Rockfalls.from_rows(rows)


def bright_spot(image):
    return np.argwhere(image > 500).mean(axis=0)[::-1] + 0.5


def test_training_and_search_mirror_a_crop_alike_and_turn_its_rockfall_with_it():
    (tiles,), engine, spot = rendered_tiles(1, 3, "cpu"), EchoEngine(), (300.5, 200.5)
    tiles.pixels.nan_to_num_(1.0)
    tiles.pixels[0, 198:203, 298:303] = 1000
    tiles.geometry[0, 0, layout.BOULDER], tiles.present[0] = torch.tensor(spot), False
    tiles.present[0, 0] = True
    headings = np.array([*product((0.8, -0.8), (0.6, -0.6)), *product((0.6, -0.6), (0.8, -0.8))])
    squares = np.tile([250.3, 261.7, 191.0], (8, 1))

    source, crops = ArraySource(tiles.pixels[0].numpy()), SquareCrops(squares[:, :2], squares[:, 2])
    seen = look(source, crops, headings, [View()], engine)[0][:, 0]
    np.testing.assert_allclose(seen.boulder, np.tile(spot, (8, 1)), atol=1)
    np.testing.assert_allclose(seen.heading, headings)

    given = (torch.tensor(values).float() for values in (squares, headings))
    pixels, targets = cut_batch(tiles, torch.zeros(8).long(), *given, 128, resample=True)
    assert np.abs(pixels[:, 0].numpy() - engine.crops).mean() < 0.01
    boulders = targets.geometry[targets.present][:, layout.BOULDER]
    np.testing.assert_allclose(boulders, [bright_spot(crop) for crop in engine.crops], atol=0.6)


@given(width=st.floats(0.1, 3), shear=st.floats(-0.8, 0.8))
def test_a_squared_view_has_square_ground_pixels_in_the_right_place(width, shear):
    steps, cols = np.array([[width, shear], [0, -1]]), np.mgrid[:200, :300][1] + 0.5
    view = SquarePixelView.of(ArraySource(cols), steps)
    assert np.linalg.cond(steps @ np.reshape(view.to_raster[:6], (2, 3))[:, :2]) == pytest.approx(1)
    row, col = (length // 2 for length in view.shape)
    assert view.read(col, row, 1, 1).item() == pytest.approx(
        transform_points(view.to_raster, col + 0.5, row + 0.5)[0], abs=0.1
    )
