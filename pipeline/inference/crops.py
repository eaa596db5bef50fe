"""The paper's dynamic crop (Zang 2025, Eq. 2 and 3), for training and for inference."""

import cv2
import numpy as np
from numpy.typing import NDArray

from models import layout
from models.card import Preprocessing
from pipeline.inference.source import Source

BETA = 0.35
REFERENCE_AREA_PX = 400.0**2
EPSILON = 1e-5
SUPERSAMPLING = 2  # samples per crop pixel and axis, against aliasing in shrunken crops


def margin_ratio(box_area_px: NDArray) -> NDArray:
    """How far a crop extends past its box; smaller boxes get more context (Eq. 2)."""
    return BETA * np.log1p(REFERENCE_AREA_PX / (box_area_px + EPSILON))


def _grown(boxes: NDArray) -> NDArray:
    sides = boxes[..., 2:] - boxes[..., :2]
    margin = sides * margin_ratio(sides.prod(axis=-1, keepdims=True)) / 2
    return np.concatenate([boxes[..., :2] - margin, boxes[..., 2:] + margin], axis=-1)


def dynamic_crop(boxes: NDArray, width: float, height: float) -> NDArray:
    """The paper's crop around each corner box, clipped to the image (Eq. 3)."""
    return _grown(boxes).clip(0, [width, height, width, height])


def square_crops(rockfalls: NDArray, preprocessing: Preprocessing) -> NDArray:
    """Centre column, centre row and side. Square and unclipped, so that angles and sizes hold."""
    grown = _grown(rockfalls[..., layout.BOX])
    if preprocessing.crop_by == "diameter":
        side = 90 + 6 * rockfalls[..., layout.DIAMETER]  # as by box, for the usual 9 px boulder
    else:
        side = (grown[..., 2:] - grown[..., :2]).max(axis=-1)
    centre = (grown[..., :2] + grown[..., 2:]) / 2
    return np.concatenate([centre, preprocessing.crop_margin * side[..., None]], axis=-1)


def cut(source: Source, crop: NDArray, size_px: int) -> NDArray:
    """The pixels of one square crop, resized to `size_px`."""
    corner = crop[:2] - crop[2] / 2
    start = np.floor(corner).astype(int) - 1
    span = int(crop[2]) + 4
    pixels = source.read(int(start[0]), int(start[1]), span, span)
    step = crop[2] / (size_px * SUPERSAMPLING)
    column, row = corner - start + step / 2 - 0.5
    samples = cv2.warpAffine(
        pixels,
        np.array([[step, 0, column], [0, step, row]]),
        (size_px * SUPERSAMPLING,) * 2,
        flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
    )
    return cv2.resize(samples, (size_px, size_px), interpolation=cv2.INTER_AREA)
