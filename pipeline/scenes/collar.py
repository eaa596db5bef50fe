"""Telling an undeclared black border from black shadows."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray
from rasterio import DatasetReader
from rasterio.windows import Window

OVERVIEW_PX = 768
BAY_DEPTH = 0.04  # of the footprint's width: how far its wavy edge may run inside its convex hull
LEAST_SHARE_OUTSIDE = 0.25
SPECK = np.ones((5, 5), np.uint8)


@dataclass(frozen=True)
class Collar:
    """The black border around an image's footprint, where no nodata value declares it.

    Any usual fill value counts as black here. A footprint is nearly convex, so black is nodata
    where it reaches in from outside that.
    """

    zone: NDArray  # an overview: where black means nodata
    shape: tuple[int, int]
    fill: float

    @classmethod
    def find(cls, dataset: DatasetReader, band: int, fill_values: list[float]) -> "Collar | None":
        """Find the collar on an overview of the image; None if there is none."""
        height, width = dataset.shape
        overview = cache(
            lambda: dataset.read(
                band, out_shape=(min(height, OVERVIEW_PX), min(width, OVERVIEW_PX))
            )
        )
        if dataset.driver == "JP2OpenJPEG":  # where one pixel costs as much as the overview
            at_corners = overview()[[0, 0, -1, -1], [0, -1, 0, -1]].tolist()
        else:
            corners = (Window(col, row, 1, 1) for row in (0, height - 1) for col in (0, width - 1))
            at_corners = [dataset.read(band, window=corner).item() for corner in corners]
        if (fill := next((value for value in fill_values if value in at_corners), None)) is None:
            return None
        black = overview() == fill
        ground = cv2.morphologyEx((~black).view(np.uint8), cv2.MORPH_OPEN, SPECK[:3, :3])
        if not ground.any():
            return None
        hull = cv2.convexHull(cv2.findNonZero(ground))
        inside = cv2.fillConvexPoly(np.zeros_like(ground), hull, (1,))
        _, region = cv2.connectedComponents(1 - ground)
        outside_share = np.bincount(region.ravel(), 1.0 - inside.ravel()) / np.bincount(
            region.ravel()
        ).clip(min=1)
        reaches_in = (outside_share >= LEAST_SHARE_OUTSIDE)[region] & (ground == 0)
        depth = cv2.distanceTransform(inside, cv2.DIST_L2, 3)
        near_edge = depth <= 2 + BAY_DEPTH * min(cv2.minAreaRect(hull)[1])
        zone = (inside == 0) | (reaches_in & near_edge)
        return (
            cls(cv2.dilate(zone.view(np.uint8), SPECK), (height, width), fill)
            if zone.any()
            else None
        )

    def missing(self, values: NDArray, rows: slice, cols: slice) -> NDArray | None:
        """Which of a window's values are collar; None if the window lies clear of it."""
        down, across = (
            np.arange(span.start, span.stop) * cells // length
            for span, cells, length in zip((rows, cols), self.zone.shape, self.shape, strict=True)
        )
        if not self.zone[down[0] : down[-1] + 1, across[0] : across[-1] + 1].any():
            return None
        # Lossy compression leaves specks in the black.
        black = cv2.morphologyEx((values == self.fill).view(np.uint8), cv2.MORPH_CLOSE, SPECK)
        return (black & self.zone[:, across][down]).view(bool)
