"""A view of a raster in which ground pixels are square, so that boulders are round."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from affine import Affine
from numpy.typing import NDArray

from pipeline.inference.source import Source, read_padded
from pipeline.scenes.transforms import transform_points

TOLERATED_STRETCH = 1.15
GREATEST_STRETCH = 16


def stretch(ground_steps: NDArray) -> float:
    """How many times as long as wide a pixel is on the ground."""
    return float(np.linalg.cond(ground_steps))


@dataclass(frozen=True)
class SquarePixelView:
    """A `Source` that resamples another so that its pixels are square on the ground."""

    raster: Source
    to_raster: Affine
    shape: tuple[int, int]

    @classmethod
    def of(cls, raster: Source, ground_steps: NDArray) -> "SquarePixelView":
        """Make the view from the raster's ground steps.

        Rows stay rows. The finer axis is averaged down, since map projection only oversampled it.
        """
        (a, b), (_, e) = np.linalg.cholesky(ground_steps.T @ ground_steps).T
        forward = Affine(a, b, 0, 0, e, 0) @ Affine.scale(1 / max(a, e))
        height, width = raster.shape
        x, y = transform_points(forward, [0, width, 0, width], [0, 0, height, height])
        to_raster = ~(Affine.translation(-x.min(), 0) @ forward)
        return cls(raster, to_raster, (math.ceil(y.max() - 1e-3), math.ceil(np.ptp(x) - 1e-3)))

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window of the view as float32, with NaN for nodata and beyond the edge."""
        return read_padded(self._resampled, self.shape, col, row, width, height)

    def _resampled(self, rows: slice, cols: slice) -> NDArray:
        x, y = transform_points(
            self.to_raster, [cols.start, cols.stop] * 2, [rows.start] * 2 + [rows.stop] * 2
        )
        left, top = math.floor(x.min()) - GREATEST_STRETCH, math.floor(y.min()) - GREATEST_STRETCH
        pixels = self.raster.read(
            left, top, *(math.ceil(np.ptp(v)) + 2 * GREATEST_STRETCH + 1 for v in (x, y))
        )
        missing = np.isnan(pixels)
        to_pixels = (
            Affine.translation(-left - 0.5, -top - 0.5)
            @ self.to_raster
            @ Affine.translation(cols.start + 0.5, rows.start + 0.5)
        )
        kernels = (_box(self.to_raster.a), _box(self.to_raster.e))

        def averaged(values: NDArray) -> NDArray:
            return cv2.warpAffine(
                cv2.sepFilter2D(values, -1, *kernels),
                np.reshape(to_pixels[:6], (2, 3)),
                (cols.stop - cols.start, rows.stop - rows.start),
                flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            )

        if not missing.any():
            return averaged(pixels)
        cover = averaged((~missing).astype(np.float32))
        return averaged(np.where(missing, 0, pixels)) / np.where(cover > 0.5, cover, np.nan)


def _box(width_px: float) -> NDArray:
    offsets = np.arange(
        -math.ceil(width_px / 2 - 0.5 - 1e-6), math.ceil(width_px / 2 - 0.5 - 1e-6) + 1
    )
    weights = np.clip(width_px / 2 + 0.5 - np.abs(offsets), 0, 1)
    return weights / weights.sum()
