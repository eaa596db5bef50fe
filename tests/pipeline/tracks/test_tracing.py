"""The shipped tracer, on tracks that are drawn here and not by the simulator that trained it."""

import cv2
import numpy as np
import pytest

from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import ArraySource
from pipeline.tracks.tracing import measure_lines, trace_tracks
from pipeline.training.loop import Schedule
from pipeline.training.tracer_recipe import make_tracer

SIDE = 640


def ground(seed=0):
    return 3 * cv2.GaussianBlur(np.random.default_rng(seed).normal(size=(SIDE, SIDE)), None, 2.5)


def lit(height):
    noise = np.random.default_rng(9).normal(0, 0.7, height.shape)
    return (100 + 60 * np.tanh(np.gradient(height, axis=0)) + noise).astype(np.float32)


def scene(*lines, width=8.0, every=1, fades_by_col=np.inf, scar=None):
    """A ball of the track's width is pressed into the ground along each line, and rests there."""
    rows, cols = np.mgrid[:SIDE, :SIDE] + 0.5
    places, relief = cols + 1j * rows, np.zeros((SIDE, SIDE))
    for line in lines:
        pressed = np.ones((SIDE, SIDE), np.uint8)
        points = line[::every][(line[::every].real < SIDE) & (line[::every].imag < SIDE)]
        pressed[points.imag.astype(int), points.real.astype(int)] = 0
        apart = cv2.distanceTransform(pressed, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
        relief = np.minimum(relief, -0.2 * width * (1 - (2 * apart / width) ** 2))
    relief *= ((fades_by_col - cols) / 80).clip(0, 1)
    if scar:
        relief = np.minimum(
            relief, -0.7 * width * (1 - np.abs(places - scar) ** 2 / (1.2 * width) ** 2)
        )
    for line in lines:
        relief += np.sqrt(((0.6 * width) ** 2 - np.abs(places - line[0]) ** 2).clip(min=0))
    return lit(ground() + cv2.GaussianBlur(relief, None, 0.7))


def straight(start, end):
    return np.linspace(start, end, int(abs(end - start))) + 0.5 + 0.5j


def traced(pixels, *lines, diameter=10.0):
    starts = np.array([line[0] for line in lines])
    headings = np.exp(1j * np.angle(starts - [line[30] for line in lines]))
    boulder, heading = (np.column_stack([v.real, v.imag]) for v in (starts, headings))
    ones = np.ones(len(lines))
    rockfalls = Rockfalls(np.tile(boulder, 2), boulder, diameter * ones, heading, ones)
    return trace_tracks(ArraySource(pixels), rockfalls)


def apart(track, line):
    return np.abs(track.line[:, None] - line).min(axis=1).max()


def test_a_curve_is_followed_across_a_gap_to_where_it_ends():
    arc = 320 + 700j + 450 * np.exp(1j * np.linspace(-2.1, -1.1, 450))
    (track,) = traced(scene(np.delete(arc, np.s_[200:240])), arc)
    assert apart(track, arc) < 2.5
    assert track.length_px == pytest.approx(450, abs=25)
    assert (track.profile.motion()[0], track.confidence > 0.5) == ("rolling", True)


def test_a_scar_is_a_source_and_a_fading_is_not():
    line = straight(60 + 300j, 400 + 340j)
    assert traced(scene(line, width=6, scar=line[-1]), line)[0].end == "source"
    assert traced(scene(line, fades_by_col=400), line)[0].end == "lost"


@pytest.mark.parametrize(("width", "diameter"), [(6, 8), (10, 8), (14, 20), (30, 40)])
def test_the_width_is_that_of_the_track_and_not_of_its_boulder(width, diameter):
    line = straight(60 + 300j, 639 + 380j)
    (track,) = traced(scene(line, width=width), line, diameter=diameter)
    assert track.profile.width_near_boulder(diameter)[0] == pytest.approx(width, rel=0.2)
    assert (track.end, track.line[-1].real > 625) == ("edge", True)


def test_bounces_are_told_and_their_spacing_measured():
    line = straight(60 + 300j, 600 + 340j)
    (track,) = traced(scene(line, width=10, every=22), line)
    assert track.profile.motion() == ("bouncing", pytest.approx(22, rel=0.2))


def test_crossing_tracks_each_keep_their_own_way():
    lines = straight(60 + 220j, 639 + 420j), straight(60 + 400j, 639 + 240j)
    for track, line in zip(traced(scene(*lines), *lines), lines, strict=True):
        assert apart(track, line) < 4
        assert track.length_px > 500


def test_a_trace_stops_at_a_seam_and_at_nodata():
    line, other = straight(60 + 300j, 630 + 300j), straight(20 + 290j, 630 + 340j)
    mosaic = np.hstack([scene(line)[:, :320], 0.6 * scene(other)[:, 320:]])
    assert traced(mosaic, line)[0].line[-1].real == pytest.approx(320, abs=20)
    mosaic[:, 320:] = np.nan
    assert traced(mosaic, line)[0].end == "edge"


def test_bare_ground_gives_no_trusted_track_and_no_width():
    line = straight(60 + 300j, 600 + 300j)
    (track,) = traced(scene(line[:1]), line)
    assert not track.confidence >= 0.5
    (drawn,) = measure_lines(ArraySource(lit(ground())), [line[[0, -1]]], np.array([10.0]))
    assert np.isnan(drawn.profile.width_near_boulder(10)).all()


@pytest.mark.parametrize("width", [7, 24])
def test_a_roughly_drawn_line_is_measured_with_no_diameter_given(width):
    line = straight(60 + 300j, 500 + 380j)
    image = ArraySource(scene(line, width=width))
    (track,) = measure_lines(image, [line[[0, -1]] + 2j], np.array([np.nan]))
    assert track.profile.width_near_boulder(np.nan)[0] == pytest.approx(width, rel=0.25)
    assert track.end == "lost"


def test_the_recipe_makes_a_tracer(tmp_path):
    made = make_tracer(tmp_path, None, tiles=8, schedule=Schedule(3, 8, 1e-3, 3))
    assert made.with_suffix(".bin").stat().st_size > 500_000
