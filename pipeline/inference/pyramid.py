"""An image at half its size and less, where large boulders look like the usual ones."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray

from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import Held, Source, read_padded
from pipeline.inference.windows import MARGIN_PX, Window

SMALLEST_LEVEL_PX = 64  # a narrower image cannot show a boulder with its track
WIDEST_MARGIN_PX = 8 * MARGIN_PX  # what the last of four levels reads around a core
BOX_BASE_PX = 12  # a box grows in step with its boulder's diameter plus this


@dataclass(frozen=True)
class Halved:
    """A `Source` with one pixel for each two by two of another."""

    source: Source

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        rows, cols = self.source.shape
        return (rows + 1) // 2, (cols + 1) // 2

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32, with NaN where all four pixels are nodata."""
        return read_padded(self._averaged, self.shape, col, row, width, height)

    def _averaged(self, rows: slice, cols: slice) -> NDArray:
        size = (cols.stop - cols.start, rows.stop - rows.start)
        pixels = self.source.read(2 * cols.start, 2 * rows.start, 2 * size[0], 2 * size[1])
        means = cv2.resize(pixels, size, interpolation=cv2.INTER_AREA)
        if not np.isnan(means).any():
            return means
        # Scattered nodata, such as clipped shadows, would otherwise grow with each level.
        missing = np.isnan(pixels)
        if missing.all():
            return means
        sums, cover = (
            cv2.resize(values, size, interpolation=cv2.INTER_AREA)
            for values in (np.where(missing, 0, pixels), (~missing).astype(np.float32))
        )
        return sums / np.where(cover > 0, cover, np.nan)


def count_levels(shape: tuple[int, int], most: int) -> int:
    """How many levels are searched in an image, counting the image itself."""
    return max(1, min(most, (min(shape) // SMALLEST_LEVEL_PX).bit_length()))


def level_of(source: Source, level: int) -> Source:
    """The image, halved `level` times."""
    return Halved(level_of(source, level - 1)) if level else source


def halved_core(held: Held, core: Window) -> Held:
    """Level 1 of a core, from the pixels that are held of it."""
    return Held(Halved(held.source), core.halved(), Halved(held).read(*core.halved()))


def halved_run(halves: list[Held], levels: int) -> Held:
    """Level 1 around a run of cores, with the margin that the last level needs.

    `halves` holds the cores themselves, so that only the margin is read again.
    """
    half, run = halves[0].source, Window.around(part.window for part in halves)
    window = run.with_margin(half.shape, MARGIN_PX * 2**levels // 4)
    pixels = np.empty((window.height, window.width), np.float32)
    for part in [*halves, *(Held.of(half, strip) for strip in window.without(run))]:
        pixels[part.window.slices_in(window)] = part.pixels
    return Held(half, window, pixels)


def coarser_levels(half: Held, run: Window, levels: int) -> Iterator[tuple[int, Source, Window]]:
    """From level 1 on: each level, the image at that level, and the run in its pixels."""
    for level in range(1, levels):
        if level > 1:
            half = Held.of(Halved(half), half.window.halved())
        run = run.halved()
        yield level, half, run


def in_image(rockfalls: Rockfalls, level: int) -> Rockfalls:
    """A level's rockfalls in the image's pixels, with the boxes that they would have had there."""
    found = rockfalls.enlarged(2**level)
    share = (found.diameter + BOX_BASE_PX) / (found.diameter + 2**level * BOX_BASE_PX)
    boulder = np.tile(found.boulder, 2)
    return replace(found, box=boulder + share[:, None] * (found.box - boulder))
