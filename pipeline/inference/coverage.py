"""Which ground a window held, and how it was lit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pipeline.inference.source import Held
from pipeline.inference.windows import Window

LIGHT_BLOCK_PX = 32
SAMPLE_STEP_PX = 8
EXACT_UP_TO_PX = 1_000_000
COARSE_STEP_PX = 4


@dataclass(frozen=True)
class Coverage:
    """A compact record of where one window's core held data, and how bright it was."""

    core: Window
    valid_bits: NDArray | None  # None when every pixel is valid
    darkest: NDArray  # per block of LIGHT_BLOCK_PX; NaN on nodata
    brightest: NDArray

    @classmethod
    def of(cls, core: Window, held: Held) -> "Coverage | None":
        """Make the record from a window that covers the core; None if the core has no data."""
        pixels = held.pixels[core.row - held.window.row :, core.col - held.window.col :]
        own = pixels[: core.height, : core.width]
        has_gaps = np.isnan(own.min())
        if has_gaps and np.isnan(own).all():
            return None
        per_block = LIGHT_BLOCK_PX // SAMPLE_STEP_PX
        rows, cols = (-(-length // LIGHT_BLOCK_PX) for length in (core.height, core.width))
        samples = pixels[::SAMPLE_STEP_PX, ::SAMPLE_STEP_PX][: rows * per_block, : cols * per_block]
        blocks = (
            samples.reshape(rows, per_block, cols, per_block)
            .transpose(1, 3, 0, 2)
            .reshape(-1, rows, cols)
        )
        bits = None
        if has_gaps:
            step = cls.step_px(core)
            bits = np.packbits(~np.isnan(own[::step, ::step]))
        return cls(core, bits, np.fmin.reduce(blocks), np.fmax.reduce(blocks))

    @staticmethod
    def step_px(core: Window) -> int:
        """The spacing at which a core's valid pixels are recorded."""
        return 1 if core.width * core.height <= EXACT_UP_TO_PX else COARSE_STEP_PX

    def valid(self) -> NDArray:
        """A mask that is True where the core held data, every `step_px` pixels."""
        step = self.step_px(self.core)
        shape = (-(-self.core.height // step), -(-self.core.width // step))
        if self.valid_bits is None:
            return np.ones(shape, bool)
        return np.unpackbits(self.valid_bits, count=shape[0] * shape[1]).reshape(shape).view(bool)
