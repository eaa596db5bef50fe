"""Telling which sightings in overlapping, misregistered scenes are one rockfall."""

from collections.abc import Iterator, Mapping
from typing import TypeAlias

import numpy as np
import scipy  # which loads each subpackage at its first use, so a first search pays for none
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from catalogs.frames import lonlat_of

Tree: TypeAlias = "scipy.spatial.KDTree"

USUAL_OFFSET_M = 45.0  # at most; within this, even a lone pair of sightings is one rockfall
FARTHEST_OFFSET_M = 500.0
FAR_SEARCH_BELOW = 0.7  # the share of the sightings on common ground that the usual offsets paired
FAR_CELL_M = 4.0
FEWEST_FAR_VOTES = 3
TOLERANCE_M = (3.0, 8.0)  # once the offset is taken out; within these it follows the scatter
VOTE_CELL_M = 1.5
MOST_VOTERS = 150
BLOCK_SIGHTINGS = (30, 400)
BLOCK_M = 1500.0  # the offset drifts along a strip, so it is estimated block by block
LEAST_AGREEMENT = 0.3


def link(
    points: NDArray, scenes: NDArray, footprints: Mapping[str, Geometry] | None = None
) -> NDArray:
    """A rockfall number for each (x, y, z) sighting; no rockfall has two sightings in one scene.

    `footprints` give each scene's ground in longitude and latitude. Without them, all scenes are
    taken to show the same ground.
    """
    keys, codes = np.unique(scenes, return_inverse=True)
    if len(keys) < 2:
        return np.arange(len(scenes))
    members = np.split(np.argsort(codes, kind="stable"), np.bincount(codes).cumsum()[:-1])
    trees = [scipy.spatial.KDTree(points[index]) for index in members]
    low, high = (np.array([getattr(tree, end) for tree in trees]) for end in ("mins", "maxes"))

    def is_covered(ours: int, by: int) -> NDArray:
        if footprints is None:
            return np.ones(trees[ours].n, bool)
        return shapely.intersects_xy(footprints.get(keys[by]), *lonlat_of(trees[ours].data))

    pairs = [np.empty((0, 3))]
    for a in range(len(keys)):
        near = ((low[a] - FARTHEST_OFFSET_M <= high) & (low - FARTHEST_OFFSET_M <= high[a])).all(1)
        for b in np.flatnonzero(near[:a]).tolist():
            here, there, residual = _link_two(
                trees[a], trees[b], is_covered(a, b), is_covered(b, a)
            )
            pairs.append(np.column_stack([members[a][here], members[b][there], residual]))
    ranked = np.concatenate(pairs)
    return _join(ranked[np.argsort(ranked[:, 2], kind="stable"), :2].astype(int), codes)


def _link_two(
    ours: Tree, theirs: Tree, ours_covered: NDArray, theirs_covered: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """The pairs of two scenes. A sighting is covered if the other scene shows its ground too."""
    here, there, residual = map(np.concatenate, zip(*_pairs(ours, theirs), strict=True))
    # Out of register, one of a pair may lie beyond the other scene's edge. Both can only where
    # they are one boulder on the seam between two tiles.
    apart = np.linalg.norm(ours.data[here] - theirs.data[there], axis=1)
    kept = ours_covered[here] | theirs_covered[there] | (apart < TOLERANCE_M[0])
    here, there, residual = here[kept], there[kept], residual[kept]

    shared = min(ours_covered.sum(), theirs_covered.sum()) or max(
        ours_covered.sum(), theirs_covered.sum()
    )
    if shared >= FEWEST_FAR_VOTES and len(here) < FAR_SEARCH_BELOW * shared:
        voters = ours.data[ours_covered] if ours_covered.any() else ours.data
        if (offset := _far_offset(voters, theirs)) is not None:
            far = _pairs(scipy.spatial.KDTree(ours.data + offset), theirs)
            far_here, far_there, far_residual = map(np.concatenate, zip(*far, strict=True))
            if len(far_here) > len(here):
                return far_here, far_there, far_residual
    return here, there, residual


def _far_offset(points: NDArray, theirs: Tree) -> NDArray | None:
    """An offset past the usual ones, if the pattern of the rockfalls leaves no doubt of it."""
    voters = points[:: -(-len(points) // MOST_VOTERS)]
    reach = theirs.query_ball_point(voters, FARTHEST_OFFSET_M)
    displacements = theirs.data[np.concatenate(reach).astype(int)] - voters.repeat(
        [len(within) for within in reach], axis=0
    )
    ground = _ground_axes(points[0])
    edges = np.arange(-FARTHEST_OFFSET_M, FARTHEST_OFFSET_M + 1, FAR_CELL_M)
    along, across = ground @ displacements.T
    counts = np.histogram2d(along, across, edges)[0]
    votes = np.rint(9 * scipy.ndimage.uniform_filter(counts, 3, mode="constant"))
    peak = np.array(np.unravel_index(votes.argmax(), votes.shape))
    is_elsewhere = np.abs(np.indices(votes.shape) - peak[:, None, None]).max(axis=0) > 4
    if votes.max() < max(FEWEST_FAR_VOTES, 2 * votes[is_elsewhere].max()):
        return None
    return (edges[peak] + FAR_CELL_M / 2) @ ground


def _ground_axes(position: NDArray) -> NDArray:
    """Two perpendicular unit vectors along the ground."""
    return np.linalg.svd(position[None])[2][1:]


def _pairs(ours: Tree, theirs: Tree) -> Iterator[tuple[NDArray, NDArray, NDArray]]:
    distance, nearest = theirs.query(ours.data, k=2, distance_upper_bound=USUAL_OFFSET_M)
    shared = np.flatnonzero(np.isfinite(distance[:, 0]))
    # Where nothing else lies within reach, there is no doubt and no need for an offset.
    alone = shared[np.isinf(distance[shared, 1])]
    alone = alone[
        ours.query_ball_point(theirs.data[nearest[alone, 0]], USUAL_OFFSET_M, return_length=True)
        == 1
    ]
    yield alone, nearest[alone, 0], distance[alone, 0]
    is_alone = np.zeros(ours.n, bool)
    is_alone[alone] = True
    for block in _blocks(ours.data, shared):
        if not is_alone[block].all():
            here, there, residual = _register(ours.data[block], theirs)
            yield block[here], there, residual


def _blocks(points: NDArray, index: NDArray) -> Iterator[NDArray]:
    if not len(index):
        return
    extent = np.ptp(points[index], axis=0)
    if len(index) <= BLOCK_SIGHTINGS[int(extent.max() < BLOCK_M)]:
        yield index
        return
    for half in np.array_split(index[np.argsort(points[index, extent.argmax()])], 2):
        yield from _blocks(points, half)


def _register(points: NDArray, theirs: Tree) -> tuple[NDArray, NDArray, NDArray]:
    """The best one-to-one pairs of a block, after the offset that most of it agrees on."""
    voters = points[:: -(-len(points) // MOST_VOTERS)]
    reach = theirs.query_ball_point(voters, USUAL_OFFSET_M)
    seen = np.concatenate(reach).astype(int)
    shifted = points + _commonest(
        theirs.data[seen] - voters.repeat([len(r) for r in reach], axis=0), points[0]
    )
    for radius in (TOLERANCE_M[1], TOLERANCE_M[0]):
        distance, nearest = theirs.query(shifted)
        if (close := distance < radius).any():
            shifted = shifted + np.median(theirs.data[nearest[close]] - shifted[close], axis=0)
    distance, nearest = theirs.query(shifted, k=4, distance_upper_bound=TOLERANCE_M[1])
    found = np.isfinite(distance[:, 0])
    if found.sum() < LEAST_AGREEMENT * min(len(points), len(np.unique(seen))):
        return np.empty(0, int), np.empty(0, int), np.empty(0)
    tolerance = np.clip(4 * np.median(distance[found, 0]), *TOLERANCE_M)
    partners, column = np.unique(nearest, return_inverse=True)
    apart = np.full((len(points), len(partners)), np.inf)
    np.put_along_axis(apart, column.reshape(nearest.shape), distance, axis=1)
    here, there = scipy.optimize.linear_sum_assignment(np.minimum(apart, tolerance) ** 2)
    linked = apart[here, there] < tolerance
    return here[linked], partners[there[linked]], apart[here, there][linked]


def _commonest(displacements: NDArray, position: NDArray) -> NDArray:
    """The densest spot among displacements along the ground there; of equals, the shortest."""
    flat = displacements @ _ground_axes(position).T
    cells = ((flat + USUAL_OFFSET_M) / VOTE_CELL_M).astype(int)
    votes = np.zeros((int(2 * USUAL_OFFSET_M / VOTE_CELL_M) + 1,) * 2)
    np.add.at(votes, tuple(cells.T), 1)
    support = scipy.ndimage.gaussian_filter(votes, 1.2, mode="constant")[tuple(cells.T)]
    return displacements[np.argmax(support * (1 - 1e-3 * np.linalg.norm(flat, axis=1)))]


def _join(pairs: NDArray, scenes: NDArray) -> NDArray:
    """Merge pairs in order, passing over those that would put one scene twice in a group."""
    parent = list(range(len(scenes)))
    seen_in: list[tuple[int, ...]] = [(scene,) for scene in scenes.tolist()]

    def root(index: int) -> int:
        while parent[index] != index:
            index = parent[index]
        return index

    for a, b in pairs.tolist():
        a, b = root(a), root(b)
        if set(seen_in[a]).isdisjoint(seen_in[b]):
            parent[b] = a
            seen_in[a] += seen_in[b]
    return np.unique([root(index) for index in range(len(parent))], return_inverse=True)[1]


def nearest_indices(ours: NDArray, theirs: NDArray) -> NDArray:
    """For each of our points, the index of the nearest of theirs."""
    return scipy.spatial.KDTree(theirs).query(ours)[1]


def nearest_pairs(ours: NDArray, theirs: NDArray, tolerance: NDArray | float) -> dict[int, int]:
    """One-to-one pairs of indices, closest first, each within the tolerance of ours."""
    if not (len(ours) and len(theirs)):
        return {}
    distance, nearest = scipy.spatial.KDTree(theirs).query(ours, k=8)
    here, rank = np.nonzero(distance <= np.reshape(tolerance, (-1, 1)))
    order = np.argsort(distance[here, rank], kind="stable")
    pairs: dict[int, int] = {}
    taken: set[int] = set()
    for a, b in zip(here[order].tolist(), nearest[here, rank][order].tolist(), strict=True):
        if a not in pairs and b not in taken:
            pairs[a] = b
            taken.add(b)
    return pairs
