"""Geometry of boxes, each given as left, top, right and bottom along an array's last axis."""

import numpy as np
from numpy.typing import NDArray


def overlap(a: NDArray, b: NDArray) -> NDArray:
    """The intersection over union of broadcast boxes."""
    shared_sides = np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])
    shared = shared_sides.clip(min=0).prod(axis=-1)
    return shared / (areas(a) + areas(b) - shared + 1e-9)


def centres(boxes: NDArray) -> NDArray:
    """The column and row of each box's centre."""
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def sides(boxes: NDArray) -> NDArray:
    """The width and height of each box."""
    return boxes[..., 2:] - boxes[..., :2]


def areas(boxes: NDArray) -> NDArray:
    """The area of each box."""
    return sides(boxes).prod(axis=-1)
