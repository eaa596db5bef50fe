"""Giving fresh detections the ids of the rows that they continue."""

import hashlib

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs.frames import Frame, cartesian
from catalogs.same_boulder import same_boulder_within_px

USER_AIM_PX = 10.0  # how far from a boulder someone may click


def assign_ids(
    fresh: pd.DataFrame,
    known: pd.DataFrame,
    added: pd.DataFrame,
    frame: Frame | None,
    taken: set[str],
) -> dict[int, str]:
    """The lasting id for each provisional number in `fresh`.

    The tables hold sightings with rockfall_id, scene, geometry and diameters. `known` are those of
    earlier runs, and `added` the user's own points.
    """
    ids: dict[int, str] = {}
    used: set[str] = set()
    pairs = (
        _continuations(fresh, known, added, frame) if len(fresh) and len(known) + len(added) else []
    )
    for number, old_id in pairs:
        if number not in ids and old_id not in used:
            ids[number] = old_id
            used.add(old_id)
    for number, scene, col, row in fresh[["rockfall_id", "scene", "col", "row"]].itertuples(
        index=False
    ):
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


def _continuations(
    fresh: pd.DataFrame, known: pd.DataFrame, added: pd.DataFrame, frame: Frame | None
) -> list[tuple[int, str]]:
    """Pairs of provisional number and earlier id, the surest first."""
    from catalogs.linking import link, nearest_pairs  # scipy would slow every first run's start

    here, there = _positions(fresh, frame), _positions(known, frame)
    numbers, old_ids = fresh["rockfall_id"].to_numpy(), known["rockfall_id"].to_numpy()
    pixel = (fresh["diameter_m"] / fresh["diameter_px"]).to_numpy(float) if frame else 1.0
    diameter_px = fresh["diameter_px"].to_numpy(float)
    tolerance = same_boulder_within_px(diameter_px) * pixel
    pairs = []
    earlier = known.groupby("scene").indices
    for scene, ours in fresh.groupby("scene").indices.items():
        theirs = earlier.get(scene, np.empty(0, int))
        matches = nearest_pairs(here[ours], there[theirs], tolerance[ours])
        pairs += [(numbers[ours[a]], old_ids[theirs[b]]) for a, b in matches.items()]

    # A rockfall last seen in other scenes, perhaps since removed, may now show out of register.
    if frame and not set(old_ids) <= {old_id for _, old_id in pairs}:
        scenes = np.concatenate([fresh["scene"], known["scene"]])
        same_scene = {old_id for _, old_id in pairs}
        lost = np.flatnonzero([old_id not in same_scene for old_id in old_ids])
        index = np.concatenate([np.arange(len(fresh)), len(fresh) + lost])
        groups = link(np.concatenate([here, there])[index], scenes[index])
        number_of = dict(zip(groups[: len(fresh)], numbers, strict=True))
        pairs += [
            (number_of[g], old)
            for g, old in zip(groups[len(fresh) :], old_ids[lost], strict=True)
            if g in number_of
        ]

    continued = {number for number, _ in pairs}
    free = np.flatnonzero([number not in continued for number in numbers])
    user_tolerance = same_boulder_within_px(diameter_px, USER_AIM_PX) * pixel
    matches = nearest_pairs(here[free], _positions(added, frame), user_tolerance[free])
    return pairs + [(numbers[free[a]], added["rockfall_id"].iloc[b]) for a, b in matches.items()]


def _positions(sightings: pd.DataFrame, frame: Frame | None) -> NDArray:
    points = shapely.get_coordinates(sightings["geometry"].to_numpy(object))
    return cartesian(*frame.to_lonlat(*points.T), frame.radius_m) if frame else points
