import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.linking import sightings
from catalogs.inventory import merge_scenes
from catalogs.linking import link
from catalogs.schema import BOXES, OBSERVATIONS, ROCKFALLS
from tests.support import MOON_M, catalog


@pytest.mark.parametrize(("rockfalls", "spacing_m"), [(3000, 10), (60, 12), (400, 300)])
def test_a_field_seen_20_m_out_of_register_is_linked_right(rockfalls, spacing_m):
    points, scenes, truth = sightings(rockfalls, spacing_m)
    groups = link(points, scenes)
    linked = np.flatnonzero(np.bincount(groups) == 2)
    right = sum(len(set(truth[groups == group])) == 1 for group in linked)
    assert right >= 0.98 * len(linked)
    assert right >= 0.98 * (np.bincount(truth) == 2).sum()


@given(
    st.lists(st.tuples(st.floats(0, 120), st.floats(0, 120), st.sampled_from("abcd")), max_size=25)
)
def test_no_rockfall_is_seen_twice_in_one_scene(seen):
    scenes = np.array([scene for *_, scene in seen])
    groups = link(np.reshape([(MOON_M, x, y) for x, y, _ in seen], (-1, 3)), scenes)
    assert len(set(zip(groups, scenes, strict=True))) == len(seen)


def test_the_inventory_tells_new_falls_from_unwatched_ground():
    old = catalog([(100, 100)], "old", 0.7, date="2010-05-01", bounds=(0, 0, 600, 1000))
    new = catalog([(115, 110), (400, 400), (900, 900)], "new", 0.9, date="2020-01-01")
    inventory = merge_scenes([old, new])
    rows = inventory[ROCKFALLS].sort_values("lon").fillna({"last_absent": ""})
    assert rows[
        ["scene", "scenes_covering", "scenes_seen", "first_seen", "last_absent"]
    ].to_numpy().tolist() == [
        ["new", 2, 2, "2010-05-01", ""],
        ["new", 2, 1, "2020-01-01", "2010-05-01"],
        ["new", 1, 1, "2020-01-01", ""],
    ]
    assert (len(inventory[OBSERVATIONS]), len(inventory[BOXES])) == (4, 3)


@pytest.mark.parametrize(("apart_m", "rockfalls"), [(31, 2), (1, 1)])
def test_tiles_that_only_touch_share_no_rockfall_but_one_on_their_seam(apart_m, rockfalls):
    west = catalog([(1000 - apart_m / 2, 500)], "west")
    east = catalog([(1000 + apart_m / 2, 500)], "east", bounds=(1000, 0, 2000, 1000))
    assert len(merge_scenes([west, east])[ROCKFALLS]) == rockfalls


@pytest.mark.parametrize("offset", [(60, 0), (-150, 200)])
def test_scenes_far_out_of_register_are_linked_by_their_pattern(offset):
    points = np.random.default_rng(0).uniform(300, 700, (30, 2))
    linked = merge_scenes([catalog(points, "a"), catalog(points + offset, "b")])
    assert linked[ROCKFALLS]["scenes_seen"].tolist() == [2] * 30
