"""The paper's dynamic crop (Zang 2025, Eq. 2 and 3), for training and for inference."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from models.card import Preprocessing
from pipeline.inference.boxes import areas, centres, sides
from pipeline.inference.source import Source

BETA = 0.35
REFERENCE_AREA_PX = 400.0**2
EPSILON = 1e-5
SUPERSAMPLING = 2  # samples per crop pixel and axis, against aliasing in shrunken crops
# Sized by diameter, a crop is as large as by box for the usual boulder of 9 px.
BASE_SIDE_PX = 90
SIDE_IN_DIAMETERS = 6


class SquareCrops(NamedTuple):
    """Squares in the pixels of a scene. They are never clipped, so that angles and sizes hold."""

    centre: NDArray  # (..., 2): column and row
    side: NDArray  # (...)

    @property
    def corner(self) -> NDArray:
        """The column and row of each square's top-left corner."""
        return self.centre - self.side[..., None] / 2


def margin_ratio(box_area_px: NDArray) -> NDArray:
    """How far a crop extends past its box; smaller boxes get more context (Eq. 2)."""
    return BETA * np.log1p(REFERENCE_AREA_PX / (box_area_px + EPSILON))


def _with_margin(boxes: NDArray) -> NDArray:
    margin = sides(boxes) * margin_ratio(areas(boxes))[..., None] / 2
    return np.concatenate([boxes[..., :2] - margin, boxes[..., 2:] + margin], axis=-1)


def dynamic_crop(boxes: NDArray, width: float, height: float) -> NDArray:
    """The paper's crop around each box, clipped to the image (Eq. 3)."""
    return _with_margin(boxes).clip(0, [width, height, width, height])


def square_crops(
    boxes: NDArray, preprocessing: Preprocessing, diameters: NDArray | None = None
) -> SquareCrops:
    """The crop that the detector sees of each box: the paper's, made square and enlarged.

    `diameters` are needed where the model's crops are sized by them.
    """
    crops = _with_margin(boxes)
    if preprocessing.crop_by == "diameter":
        assert diameters is not None
        side = BASE_SIDE_PX + SIDE_IN_DIAMETERS * diameters
    else:
        side = sides(crops).max(axis=-1)
    return SquareCrops(centres(crops), preprocessing.crop_margin * side)


def cut(source: Source, centre: NDArray, side: float, size_px: int) -> NDArray:
    """The pixels of the square with this centre and side, resized to `size_px`."""
    corner = centre - side / 2
    start = np.floor(corner).astype(int) - 1
    span = int(side) + 4
    pixels = source.read(int(start[0]), int(start[1]), span, span)
    step = side / (size_px * SUPERSAMPLING)
    column, row = corner - start + step / 2 - 0.5
    samples = cv2.warpAffine(
        pixels,
        np.array([[step, 0, column], [0, step, row]]),
        (size_px * SUPERSAMPLING,) * 2,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    return cv2.resize(samples, (size_px, size_px), interpolation=cv2.INTER_AREA)
