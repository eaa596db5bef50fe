"""Overlap of boxes, and the removal of repeated detections."""

import numpy as np
from numpy.typing import NDArray

from models import layout

SAME_BOULDER_PX = 4.0  # plus most of a diameter
SAME_BOX_OVERLAP = 0.5
NEIGHBOURHOOD_PX = 64


def overlap(a: NDArray, b: NDArray) -> NDArray:
    """Intersection over union of broadcast corner boxes."""
    sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = sides.clip(min=0).prod(axis=-1)
    areas = (a[..., 2:] - a[..., :2]).prod(axis=-1) + (b[..., 2:] - b[..., :2]).prod(axis=-1)
    return shared / (areas - shared + 1e-9)


def centres(boxes: NDArray) -> NDArray:
    return (boxes[..., :2] + boxes[..., 2:4]) / 2


def same_rockfall(a: NDArray, b: NDArray) -> NDArray:
    """Whether broadcast rockfall rows describe one boulder, or pieces of one."""
    apart = np.linalg.norm(a[..., layout.BOULDER] - b[..., layout.BOULDER], axis=-1)
    reach = SAME_BOULDER_PX + 0.7 * np.maximum(a[..., layout.DIAMETER], b[..., layout.DIAMETER])
    return (apart < reach) | (overlap(a[..., layout.BOX], b[..., layout.BOX]) > SAME_BOX_OVERLAP)


def without_repeats(rockfalls: NDArray) -> NDArray:
    """The best row of each rockfall, best first, in time linear in their number."""
    rockfalls = rockfalls[np.argsort(-rockfalls[:, layout.SCORE], kind="stable")]
    kept: list[int] = []
    kept_near: dict[tuple[int, int], list[int]] = {}
    for index, (x, y) in enumerate((rockfalls[:, layout.BOULDER] // NEIGHBOURHOOD_PX).tolist()):
        rivals = kept_near.get((x, y))
        if rivals and same_rockfall(rockfalls[index], rockfalls[rivals]).any():
            continue
        kept.append(index)
        for cell in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            kept_near.setdefault(cell, []).append(index)
    return rockfalls[kept]


def placed(rockfalls: NDArray, origin: NDArray, scale: NDArray | float = 1.0) -> NDArray:
    """Rows moved from the pixels of a window or crop to those of its scene."""
    moved = rockfalls.astype(np.float64)
    moved[..., : layout.DIAMETER + 1] *= scale
    moved[..., : layout.DIAMETER] += np.tile(origin, 3)
    return moved
