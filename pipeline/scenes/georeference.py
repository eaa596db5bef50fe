"""Where a scene's pixels lie on its body."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from affine import Affine
from numpy.typing import ArrayLike, NDArray

from catalogs.frames import Frame
from pipeline.scenes.transforms import transform_points


class NotGeoreferenced(Exception):
    """Raised for a scene whose pixels have no usable position. The message gives the reason."""


@dataclass(frozen=True)
class Georeference:
    """Where each pixel of a raster lies: its frame, and its transform from pixels to the map."""

    frame: Frame
    transform: Affine
    shape: tuple[int, int]

    def lonlat(self, cols: ArrayLike, rows: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert pixel positions to planetocentric degrees."""
        return self.frame.to_lonlat(*transform_points(self.transform, cols, rows))

    def pixels(self, lon: ArrayLike, lat: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert planetocentric degrees to columns and rows."""
        x, y = self.frame.from_lonlat(lon, lat)
        if period := self.frame.period:
            middle, _ = transform_points(self.transform, self.shape[1] / 2, self.shape[0] / 2)
            x = x + period * np.round((middle - x) / period)
        return transform_points(~self.transform, x, y)

    def between(self, start: NDArray, end: NDArray) -> tuple[NDArray, NDArray]:
        """Azimuth in degrees and ground metres between (points, 2) pixel positions."""
        return self.frame.between(self.lonlat(*start.T), self.lonlat(*end.T))

    def ground_steps(self, points: NDArray) -> NDArray:
        """(points, 2, 2) matrices that turn a step in (column, row) into metres (east, north)."""
        steps = []
        for step in np.eye(2) / 4:
            azimuth, metres = self.between(points, points + step)
            steps.append(
                4 * metres * np.array([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])
            )
        return np.transpose(steps, (2, 1, 0))

    @cached_property
    def central_steps(self) -> NDArray:
        """The matrix of `ground_steps` at the raster's centre."""
        return self.ground_steps(np.array([self.shape[::-1]]) / 2)[0]

    @property
    def pixel_size_m(self) -> float:
        """The longer side of a ground pixel at the centre."""
        return float(np.linalg.norm(self.central_steps, axis=0).max())
