"""Pixels as eight bits of grey, stretched so that a boulder shows even in shadow."""

import cv2
import numpy as np
from numpy.typing import NDArray

from pipeline.scenes.grey import as_grey

SPREADS_IN_VIEW = 2.2  # half the 10 to 90% range of the ground, this many times, nears white
EVEN_BLOCK_PX = 8


def stretched_about(pixels: NDArray, focus: complex, radius_px: float) -> NDArray:
    """Stretched for the ground near `focus`. Brighter and darker ground saturates gently."""
    top, left = (max(int(at - radius_px), 0) for at in (focus.imag, focus.real))
    near = pixels[top : int(focus.imag + radius_px), left : int(focus.real + radius_px)]
    if not len(near := near[np.isfinite(near)]):
        return as_grey(pixels)
    low, middle, high = np.percentile(near, [10, 50, 90])
    # At a shadow's edge, the side that holds most of the ground sets the stretch.
    spread = min((high - low) / 2, 3 * min(high - middle, middle - low)) or np.ptp(near) / 2 or 1
    return _softly((pixels - middle) / (SPREADS_IN_VIEW * spread))


def evened(pixels: NDArray) -> NDArray:
    """Each part stretched for itself, so that lit and shadowed ground both show."""
    has_data = np.isfinite(pixels).astype(np.float32)
    if not has_data.any():
        return as_grey(pixels)
    cover = _blurred(has_data) + 1e-6
    detail = np.nan_to_num(pixels - _blurred(np.nan_to_num(pixels)) / cover)
    spread = _blurred(np.abs(detail)) / cover
    return _softly(detail / (5.5 * spread + 0.02 * spread.mean() + 1e-30))


def _blurred(values: NDArray) -> NDArray:
    size = tuple(-(-side // EVEN_BLOCK_PX) for side in values.shape[::-1])
    small = cv2.GaussianBlur(cv2.resize(values, size, interpolation=cv2.INTER_AREA), (0, 0), 2)
    return cv2.resize(small, values.shape[::-1], interpolation=cv2.INTER_LINEAR)


def _softly(values: NDArray) -> NDArray:
    values = np.nan_to_num(values).astype(np.float32)
    return (127.5 + 127.5 * values / np.sqrt(1 + values**2)).astype(np.uint8)
