"""Where two traces run on the same ground, the one with the better claim keeps it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from catalogs.track_terms import MERGED
from pipeline.tracks.ribbons import level_for, sample_px
from pipeline.tracks.track import Track

STEP_PX = 3.0  # between the points that are compared, at the level of their track
SAME_GROUND_PX = 6.5  # likewise
LONGEST_CROSSING_PX = 45.0  # two traces that share no more have only crossed

# What counts against a claim. Each is the departure that costs one unit.
WIDTH_CHANGE = 0.2  # in its logarithm
TURN_RAD = 0.2
DOUBT = 0.15
USUAL_WIDTH_IN_DIAMETERS = 0.8
BYSTANDER_COST = 1.5  # a boulder on a track that goes on below it may only have been passed
SIZE_RATIO = 0.15  # in its logarithm: the larger of two boulders is the less likely bystander
COMPARED_SAMPLES = 48  # the length of track that is looked at, to either side of a junction


class Contest(NamedTuple):
    """Two tracks by their indices, and the distances along each at which the other is near."""

    tracks: tuple[int, int]
    shared_px: tuple[NDArray, NDArray]


def settle(tracks: list[Track]) -> list[Track]:
    """The tracks, given best first, each cut as `merged` where it joins one of a better claim."""
    tracks = list(tracks)
    for contest in sorted(_contests(tracks), key=lambda c: min(d.min() for d in c.shared_px)):
        rivals = [tracks[index] for index in contest.tracks]
        remains = np.logical_and(
            *(d <= track.length_px for d, track in zip(contest.shared_px, rivals, strict=True))
        )
        shared = [np.unique(distances[remains]) for distances in contest.shared_px]
        if max(map(_shared_length_px, shared, rivals)) <= LONGEST_CROSSING_PX:
            continue
        junctions = [_junction_px(*pair) for pair in zip(shared, rivals, strict=True)]
        if np.cov([distances[remains] for distances in contest.shared_px])[0, 1] < 0:
            loser = int(np.argmax(contest.tracks))  # head-on, so the weaker detection is reversed
        else:
            loser = int(np.argmax(list(map(_cost, rivals, junctions, rivals[::-1]))))
        tracks[contest.tracks[loser]] = rivals[loser].cut(junctions[loser], MERGED)
    return tracks


def _scale(track: Track) -> int:
    return 2 ** level_for(sample_px(track.diameter_px))


def _shared_length_px(distances_px: NDArray, track: Track) -> float:
    return len(distances_px) * STEP_PX * _scale(track)


def _junction_px(distances_px: NDArray, track: Track) -> float:
    """Where a track starts to share its ground for good, after any short crossings."""
    step_px = STEP_PX * _scale(track)
    runs = np.split(distances_px, np.flatnonzero(np.diff(distances_px) > 2 * step_px) + 1)
    so_far = np.cumsum([_shared_length_px(run, track) for run in runs])
    return float(runs[int(np.argmax(so_far > LONGEST_CROSSING_PX))][0])


def _contests(tracks: list[Track]) -> Iterator[Contest]:
    """Found in a tree of points, so that the time grows in step with the number of tracks."""
    if sum(len(track.line) > 1 for track in tracks) < 2:
        return
    scales = np.array([_scale(track) for track in tracks])
    along = [np.arange(0, t.length_px, STEP_PX * s) for t, s in zip(tracks, scales, strict=True)]
    points = np.concatenate([t.at(d) for t, d in zip(tracks, along, strict=True)])
    points, distances = points.view(float).reshape(-1, 2), np.concatenate(along)
    owner = np.repeat(np.arange(len(tracks)), list(map(len, along)))
    everywhere = scipy.spatial.KDTree(points, balanced_tree=False)
    for scale in np.unique(scales[owner]):  # a pair is found at the level of its broader track
        own = np.flatnonzero(scales[owner] == scale)
        near = scipy.spatial.KDTree(points[own], balanced_tree=False).sparse_distance_matrix(
            everywhere, SAME_GROUND_PX * scale**0.75, output_type="ndarray"
        )
        pairs = np.column_stack([own[near["i"]], near["j"]])
        first, second = owner[pairs].T
        pairs = pairs[(scales[second] < scale) | ((scales[second] == scale) & (first < second))]
        pairs = pairs[np.argsort(owner[pairs] @ [len(tracks), 1], kind="stable")]
        starts = np.flatnonzero(np.diff(owner[pairs], axis=0).any(axis=1)) + 1
        for group in np.split(pairs, starts) if len(pairs) else ():
            yield Contest(tuple(owner[group[0]]), tuple(distances[group].T))


def _cost(track: Track, junction_px: float, rival: Track) -> float:
    """How ill the ground past a junction continues the track before it."""
    span_px = COMPARED_SAMPLES * sample_px(track.diameter_px)
    before = track.profile.between(junction_px - 2 * span_px, junction_px)
    after = track.profile.between(junction_px + span_px / 4, junction_px + 2 * span_px)
    usual_px = USUAL_WIDTH_IN_DIAMETERS * track.diameter_px
    width_px = np.sqrt(usual_px * np.nan_to_num(before.width()[0], nan=usual_px))
    cost = np.nan_to_num(abs(np.log(after.width()[0] / width_px)) / WIDTH_CHANGE, nan=3)

    is_near = np.abs(track.profile.distance_px - junction_px) < span_px
    cost += (1 - track.profile.certainty[is_near].mean()) / DOUBT if is_near.any() else 0
    if junction_px < span_px / 3:
        return float(
            cost + BYSTANDER_COST + np.log(rival.diameter_px / track.diameter_px) / SIZE_RATIO
        )
    lower, junction, upper = track.at([junction_px - span_px, junction_px, junction_px + span_px])
    return float(cost + abs(np.angle((upper - junction) / (junction - lower))) / TURN_RAD)
