"""Hot and dead pixels. The optics blur anything real into its neighbours."""

import numpy as np
from numpy.typing import NDArray

NEIGHBOURS = np.array([(y, x) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y])
SAMPLE_SIDE = 64


def level_spikes(pixels: NDArray) -> None:
    """Give each lone pixel that lies far outside the usual range a value of its neighbours."""
    step = max(1, int(np.sqrt(pixels.size) / SAMPLE_SIDE))
    sample = np.sort(pixels[::step, ::step], axis=None)
    sample = sample[: np.searchsorted(sample, np.nan)]
    if not len(sample):
        return
    low, high = sample[[len(sample) // 200, -1 - len(sample) // 200]].tolist()
    span = high - low
    # Limits of the pixels' own type spare widening each pixel for the comparison.
    limits = np.array([low - span, high + span])
    if pixels.dtype.kind != "f":
        limits = limits.clip(np.iinfo(pixels.dtype).min, np.iinfo(pixels.dtype).max)
    darkest, brightest = limits.astype(pixels.dtype)
    suspects = np.flatnonzero((pixels > brightest) | (pixels < darkest))
    if not len(suspects):
        return
    at = np.column_stack(np.unravel_index(suspects, pixels.shape))
    around = (at[:, None] + NEIGHBOURS).clip(0, np.array(pixels.shape) - 1)
    neighbours = np.sort(pixels[around[..., 0], around[..., 1]].astype(float), axis=1)
    _, lowest, _, middle, *_, highest, _ = neighbours.T
    values, allowed = pixels.flat[suspects], span + highest - lowest
    is_spike = (values > highest + allowed) | (values < lowest - allowed)
    pixels.flat[suspects[is_spike]] = middle[is_spike]
