"""Pixels of any range as eight bits of grey."""

import numpy as np
from numpy.typing import NDArray


def as_grey(pixels: NDArray) -> NDArray:
    """Eight bits, stretched between the 0.5th and 99.5th percentiles. Nodata is black."""
    valid = pixels[np.isfinite(pixels)].astype(np.float32)
    low, high = (
        np.percentile(valid[:: 1 + len(valid) // 200_000], [0.5, 99.5]) if len(valid) else (0, 1)
    )
    return (np.nan_to_num((pixels - low) / ((high - low) or 1)).clip(0, 1) * 255).astype(np.uint8)
