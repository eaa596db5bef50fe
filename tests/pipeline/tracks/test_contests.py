from itertools import combinations

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from pipeline.tracks.contests import settle
from pipeline.tracks.profiles import Profile
from pipeline.tracks.ribbons import distances_along
from pipeline.tracks.track import Track


def track(*corners, diameter=8.0, width=lambda _: 6.4):
    """A clear trace through the corners, on a track whose width depends on the place."""
    corners = np.array(corners, complex)
    distances = np.linspace(0, length := distances_along(corners)[-1], int(length / 8) + 2)
    line, ones = np.interp(distances, distances_along(corners), corners), np.ones(len(distances))
    profile = Profile(distances, ones, width(line) * ones, 0.1 * ones, 0 * ones, ones)
    return Track(line, diameter, "lost", profile, ones)


def test_traces_that_cross_both_go_on():
    settled = settle([track(0, 400 + 200j), track(200j, 400)])
    assert [one.end for one in settled] == ["lost", "lost"]


def test_the_trace_that_turns_into_another_stops_at_the_junction():
    joining, straight = settle([track(100j, 200, 600), track(0, 600)])
    assert (joining.end, straight.end) == ("merged", "lost")
    assert abs(joining.line[-1] - 200) < 25
    assert straight.length_px == pytest.approx(600)


def test_a_boulder_keeps_the_broad_track_that_a_thin_one_runs_into():
    def width(line):
        return np.where(line.real < 300, 6.0, 14.0)

    thin, broad = settle([track(0, 700, width=width), track(300, 700, diameter=15, width=width)])
    assert (thin.end, broad.end) == ("merged", "lost")
    assert 270 < thin.length_px < 300


@pytest.mark.parametrize("heading_to", [700, 0])
def test_a_lump_on_a_track_does_not_take_it_over(heading_to):
    whole, lump = settle([track(0, 700), track(300, heading_to, diameter=5)])
    assert (whole.end, lump.end, len(lump.line)) == ("lost", "merged", 1)


places = st.builds(complex, *[st.sampled_from([0, 150, 300])] * 2)


@given(courses=st.lists(st.lists(places, min_size=2, max_size=3, unique=True), max_size=6))
def test_no_two_traces_share_much_ground_and_none_grows(courses):
    before = [track(*corners) for corners in courses]
    after = settle(before)
    for old, new in zip(before, after, strict=True):
        assert new.line.tolist() == old.line[: len(new.line)].tolist()
        assert (new.end == "merged") == (len(new.line) < len(old.line))
    lines = [shapely.LineString(one.points) for one in after if len(one.line) > 1]
    assert all((a & b.buffer(3)).length <= 50 for a, b in combinations(lines, 2))
