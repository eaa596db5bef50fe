"""Giving fresh detections the ids of the rows that they continue."""

import hashlib
from collections.abc import Mapping

import numpy as np
import shapely

from catalogs.linking import link, nearest_indices, nearest_pairs
from catalogs.sightings import Sightings

USER_AIM_PX = 10.0  # how far from a boulder someone may click


def assign_ids(
    fresh: Sightings,
    earlier: Sightings,
    added: Sightings,
    footprints: Mapping[str, shapely.Geometry] | None,
    preferred: set[str],
    taken: set[str],
) -> dict[int, str]:
    """The lasting id for each provisional number in `fresh`.

    `added` are the user's own points. `footprints` are those of an inventory's scenes, old and
    new. Where two earlier rows prove to be one rockfall, an id in `preferred` goes on.
    """
    pairs = sorted(_in_the_same_scene(fresh, earlier), key=lambda pair: pair[1] not in preferred)
    if footprints is not None:
        continued = {old_id for _, old_id in pairs}
        lost = np.array([old_id not in continued for old_id in earlier.rockfall], bool)
        pairs += _in_other_scenes(fresh, earlier[lost], footprints)
    pairs += _at_added_points(fresh, added, {number for number, _ in pairs})

    ids: dict[int, str] = {}
    used: set[str] = set()
    for number, old_id in pairs:
        if number not in ids and old_id not in used:
            ids[number] = old_id
            used.add(old_id)
    for number, scene, (col, row) in zip(fresh.rockfall, fresh.scene, fresh.pixel, strict=True):
        if number not in ids:
            ids[number] = new_id(f"{scene} {col:.0f} {row:.0f}", taken)
    return ids


def new_id(seed: str, taken: set[str]) -> str:
    """Make an id that is not in `taken`, and add it there.

    A seed always gives the same id, so that a file made anew has the same ids.
    """
    # The letter keeps spreadsheets from reading an id as a number.
    while (candidate := "r" + hashlib.sha256(seed.encode()).hexdigest()[:11]) in taken:
        seed += "+"
    taken.add(candidate)
    return candidate


def seen_again(fresh: Sightings, unmatched: Sightings) -> set[str]:
    """The ids of unmatched rows whose boulder the run did find, under another row's id."""
    ids: set[str] = set()
    fresh_index = fresh.by_scene()
    for scene, index in unmatched.by_scene().items():
        if scene in fresh_index:
            before, now = unmatched[index], fresh[fresh_index[scene]]
            now = now[nearest_indices(before.position, now.position)]
            apart_m = np.linalg.norm(now.position - before.position, axis=1)
            ids.update(before.rockfall[apart_m <= now.reach_m()])
    return ids


def _in_the_same_scene(fresh: Sightings, earlier: Sightings) -> list[tuple[int, str]]:
    pairs = []
    earlier_index = earlier.by_scene()
    for scene, index in fresh.by_scene().items():
        if scene in earlier_index:
            now, before = fresh[index], earlier[earlier_index[scene]]
            matches = now.pairs_on_the_ground(before)
            pairs += [(now.rockfall[a], before.rockfall[b]) for a, b in matches.items()]
    return pairs


def _in_other_scenes(
    fresh: Sightings, lost: Sightings, footprints: Mapping[str, shapely.Geometry]
) -> list[tuple[int, str]]:
    """A rockfall last seen in other scenes, perhaps since removed, may now show out of register."""
    if not (len(fresh) and len(lost)):
        return []
    positions = np.concatenate([fresh.position, lost.position])
    groups = link(positions, np.concatenate([fresh.scene, lost.scene]), footprints)
    number_of = dict(zip(groups[: len(fresh)], fresh.rockfall, strict=True))
    found = zip(groups[len(fresh) :], lost.rockfall, strict=True)
    return [(number_of[group], old_id) for group, old_id in found if group in number_of]


def _at_added_points(
    fresh: Sightings, added: Sightings, continued: set[int]
) -> list[tuple[int, str]]:
    free = fresh[np.array([number not in continued for number in fresh.rockfall], bool)]
    matches = nearest_pairs(free.position, added.position, free.reach_m(USER_AIM_PX))
    return [(free.rockfall[a], added.rockfall[b]) for a, b in matches.items()]
