"""An image for many small reads, which are slow on a file."""

import threading
from itertools import product

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from pipeline.inference.pyramid import Halved
from pipeline.inference.source import Source

TILE_PX = 512  # of the image itself; a tile covers the same ground at the next few levels
SMALLEST_TILE_PX = 64
HELD_BYTES = 192 * 2**20  # at full size, and a third as much again at the other levels


class Tiled:
    """A `Source` that reads another in tiles, and keeps those last used."""

    def __init__(self, source: Source, tile_px: int) -> None:
        self.shape, self._side = source.shape, tile_px
        keep = cached(LRUCache(HELD_BYTES // (4 * TILE_PX**2)), lock=threading.Lock())
        self._tile = keep(lambda left, top: source.read(left, top, tile_px, tile_px))

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32, with NaN for nodata. What it returns must not be changed."""
        lefts, tops = (
            range(start // self._side * self._side, start + length, self._side)
            for start, length in ((col, width), (row, height))
        )
        pixels = np.empty((height, width), np.float32)
        for left, top in product(lefts, tops):
            skipped_cols, skipped_rows = max(col - left, 0), max(row - top, 0)
            part = self._tile(left, top)[
                skipped_rows : row + height - top, skipped_cols : col + width - left
            ]
            if part.shape == pixels.shape:
                return part
            at_row, at_col = max(top - row, 0), max(left - col, 0)
            pixels[at_row : at_row + part.shape[0], at_col : at_col + part.shape[1]] = part
        return pixels


def tiled_pyramid(source: Source, levels: int) -> list[Source]:
    """The image and its halvings, each read in tiles."""
    pyramid: list[Source] = [Tiled(source, TILE_PX)]
    for level in range(1, levels):
        pyramid.append(Tiled(Halved(pyramid[-1]), max(TILE_PX >> level, SMALLEST_TILE_PX)))
    return pyramid
