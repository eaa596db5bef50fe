"""Affine transforms, applied to arrays of points and to shapes."""

from typing import Any

import numpy as np
import shapely
from affine import Affine
from numpy.typing import ArrayLike, NDArray


def transform_points(transform: Affine, x: ArrayLike, y: ArrayLike) -> tuple[NDArray, NDArray]:
    """The points' x and y after the transform."""
    x, y = np.asarray(x, float), np.asarray(y, float)
    return (
        transform.a * x + transform.b * y + transform.c,
        transform.d * x + transform.e * y + transform.f,
    )


def transform_shapes(shapes: Any, transform: Affine) -> Any:
    """A shapely geometry, or an array of them, after the transform."""
    return shapely.transform(
        shapes, lambda x, y: transform_points(transform, x, y), interleaved=False
    )
