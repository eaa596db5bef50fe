"""How right and how fast sightings are linked, on two simulated views of one dense field."""

import time

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from catalogs.frames import IAU_SPHERES
from catalogs.linking import link

OFFSET_M = (16.0, 12.0)
SCATTER_M = 0.7
SEEN_SHARE = 0.85
CLOSEST_M = 4.0


def sightings(rockfalls: int, spacing_m: float) -> tuple[NDArray, NDArray, NDArray]:
    """Points, their scenes, and the rockfall that each one really is."""
    generator = np.random.default_rng(0)
    field = generator.uniform(0, spacing_m * np.sqrt(rockfalls), (rockfalls, 2))
    field = np.delete(
        field, KDTree(field).query_pairs(CLOSEST_M, output_type="ndarray")[:, 0], axis=0
    )
    scenes, truth = np.nonzero(generator.random((2, len(field))) < SEEN_SHARE)
    seen = (
        field[truth] + np.outer(scenes, OFFSET_M) + generator.normal(0, SCATTER_M, (len(truth), 2))
    )
    return np.column_stack([np.full(len(seen), IAU_SPHERES["Moon"][2]), seen]), scenes, truth


def main() -> None:
    for rockfalls in (76_000, 760_000):
        points, scenes, truth = sightings(rockfalls, 10)
        started = time.perf_counter()
        groups = link(points, scenes)
        seconds = time.perf_counter() - started
        links, true_links = ((np.bincount(labels) == 2).sum() for labels in (groups, truth))
        right = len(truth) - len(np.unique(groups * (truth.max() + 1) + truth))
        print(
            f"{len(points)} sightings in {seconds:.1f} s:"
            f" {right / links:.2%} of links right, {right / true_links:.2%} of true ones found"
        )


if __name__ == "__main__":
    main()
