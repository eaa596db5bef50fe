"""Where inference gets its pixels."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from pipeline.inference.windows import Window


class Source(Protocol):
    """A grey image that several threads may read at once."""

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32, with NaN for nodata and beyond the edge."""


def read_padded(
    read_inside: Callable[[slice, slice], NDArray],
    shape: tuple[int, int],
    col: int,
    row: int,
    width: int,
    height: int,
) -> NDArray:
    """Do `Source.read` with a function that reads only rows and columns inside the image."""
    rows = slice(max(row, 0), min(row + height, shape[0]))
    cols = slice(max(col, 0), min(col + width, shape[1]))
    if (rows.stop - rows.start, cols.stop - cols.start) == (height, width):
        return np.ascontiguousarray(read_inside(rows, cols), np.float32)
    padded = np.full((height, width), np.nan, np.float32)
    if rows.stop > rows.start and cols.stop > cols.start:
        inside = np.s_[rows.start - row : rows.stop - row, cols.start - col : cols.stop - col]
        padded[inside] = read_inside(rows, cols)
    return padded


@dataclass(frozen=True)
class ArraySource:
    """A `Source` whose pixels are in memory."""

    pixels: NDArray

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self.pixels.shape[0], self.pixels.shape[1]

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32, with NaN beyond the edge."""
        return read_padded(lambda *index: self.pixels[index], self.shape, col, row, width, height)


@dataclass(frozen=True)
class Held:
    """A `Source` with one window of it kept in memory. What it returns must not be changed."""

    source: Source
    window: Window
    pixels: NDArray

    @classmethod
    def of(cls, source: Source, window: Window) -> "Held":
        """Read the window, and hold it."""
        return cls(source, window, source.read(*window))

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self.source.shape

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32: from memory, unless it reaches beyond what is held."""
        wanted = Window(col, row, width, height)
        if self.window.covers(wanted):
            return self.pixels[wanted.slices_in(self.window)]
        return self.source.read(*wanted)
