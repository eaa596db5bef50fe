"""Between a catalogue's coordinates, a scene's pixels, and those of its view."""

import numpy as np
from numpy.typing import NDArray

from catalogs.frames import Frame
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points


def in_pixels(scene: Scene, points: NDArray, frame: Frame | None) -> NDArray:
    """(points, 2) in a catalogue's frame, as columns and rows of the scene's file."""
    if frame and scene.georeference:
        return np.column_stack(scene.georeference.pixels(*frame.to_lonlat(*points.T)))
    return np.column_stack(transform_points(~scene.pixels_to_map, *points.T))


def in_view(scene: Scene, points: NDArray, frame: Frame | None) -> NDArray:
    """The same points in the pixels of the scene's view, as column + 1j * row."""
    cols, rows = transform_points(~scene.view_to_pixels, *in_pixels(scene, points, frame).T)
    return cols + 1j * rows


def pixel_sizes_m(scene: Scene, pixels: NDArray) -> NDArray:
    """The side of a view's pixel at (points, 2) pixels of the file; NaN with no georeferencing."""
    if not scene.georeference:
        return np.full(len(pixels), np.nan)
    area_m2 = np.linalg.det(scene.georeference.ground_steps(pixels))
    return np.sqrt(np.abs(area_m2 * scene.view_to_pixels.determinant))
