"""Reading a large JPEG 2000 file of one tile, as HiRISE products are.

GDAL (3.10 to 3.12) reads such a file anew for each megapixel, so its time grows with the square of
the size. A decoder that stays open reads it once.
"""

import math
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from itertools import count, product

import numpy as np
from cachetools import Cache, FIFOCache, LRUCache
from numpy.typing import NDArray
from rasterio import DatasetReader

from pipeline.scenes import openjpeg
from pipeline.scenes.openjpeg import Decoder, DecodingError

SMALLEST_PX = 16e6
BLOCK_PX = 2048  # large, since each call walks through all of the file's packet headers
CACHED_ROWS_OF_BLOCKS = 2.5  # a row of windows touches two
STRIP_PX = 12e6
STRIP_ROWS_MULTIPLE = 128
SMALL_READ_PX = 500_000  # a chip or a sample is not worth a block
CALLS_PER_DECODER = 30  # each call leaves 4 MB behind per gigapixel, until the decoder is closed


class SingleTileJp2Reader:
    """A reader of windows from a JPEG 2000 file of one tile. It is not thread-safe."""

    _blocks: Cache[tuple[int, ...], Future[NDArray]]  # by their top-left corners

    def __init__(self, dataset: DatasetReader) -> None:
        self.path, self._shape, self._dtype = dataset.name, dataset.shape, dataset.dtypes[0]
        self._calls = count()
        self._thread = ThreadPoolExecutor(1)  # each thread that decodes keeps a large heap
        self._use_squares()

    @classmethod
    def of(cls, dataset: DatasetReader) -> "SingleTileJp2Reader | None":
        """A reader for the dataset's file, or None if that is best left to GDAL."""
        is_large = dataset.width * dataset.height >= SMALLEST_PX
        if dataset.driver != "JP2OpenJPEG" or not is_large or not openjpeg.is_available():
            return None
        try:
            return cls(dataset) if Decoder(dataset.name).is_one_plain_tile() else None
        except DecodingError:  # a bare codestream, without the boxes of a JP2 file
            return None

    @contextmanager
    def swept(self, cached_rows: int) -> Iterator[None]:
        """Decode whole strips, one ahead of the reads, while the image is read from top to bottom.

        OpenJPEG keeps what one call shares with the next, so that no code block is decoded twice.
        """
        width = self._shape[1]
        rows = STRIP_ROWS_MULTIPLE * math.ceil(STRIP_PX / width / STRIP_ROWS_MULTIPLE)
        self._block_shape, self._reads_ahead = (rows, width), True
        self._blocks = FIFOCache(cached_rows // rows + 2)
        try:
            yield
        finally:
            self._use_squares()

    def _use_squares(self) -> None:
        self._block_shape, self._reads_ahead = (BLOCK_PX, BLOCK_PX), False
        self._blocks = LRUCache(CACHED_ROWS_OF_BLOCKS * (self._shape[1] // BLOCK_PX + 2))

    def read(self, rows: slice, cols: slice) -> NDArray:
        """Read the stored values of a window, as (bands, rows, columns)."""
        tops, lefts = (
            range(span.start // side * side, span.stop, side)
            for span, side in zip((rows, cols), self._block_shape, strict=True)
        )
        is_small = (rows.stop - rows.start) * (cols.stop - cols.start) < SMALL_READ_PX
        is_passed = self._reads_ahead and tops[0] < min(self._blocks, default=(0,))[0]
        is_cached = all(corner in self._blocks for corner in product(tops, lefts))
        if (is_small or is_passed) and not is_cached:
            return self._decoded(rows, cols).result()
        blocks = {corner: self._block(*corner) for corner in product(tops, lefts)}
        if self._reads_ahead and (below := tops[-1] + tops.step) < self._shape[0]:
            self._block(below, 0)
        return np.block(
            [
                [
                    blocks[top, left].result()[:, _from(rows, top), _from(cols, left)]
                    for left in lefts
                ]
                for top in tops
            ]
        )

    def _block(self, *corner: int) -> Future[NDArray]:
        if corner not in self._blocks:
            rows, cols = (
                slice(start, min(start + side, end))
                for start, side, end in zip(corner, self._block_shape, self._shape, strict=True)
            )
            self._blocks[corner] = self._decoded(rows, cols)
        return self._blocks[corner]

    def _decoded(self, rows: slice, cols: slice) -> Future[NDArray]:
        def decode() -> NDArray:
            decoder = _decoder(self, next(self._calls) // CALLS_PER_DECODER)
            return decoder.decode(rows, cols, self._dtype)

        return self._thread.submit(decode)

    def release(self) -> None:
        """Free the memory; the next read takes it again."""
        self._blocks.clear()
        self._thread.submit(_decoder.cache_clear).result()  # after any strip that is under way


@lru_cache(maxsize=1)  # each holds a whole file, and a review can have many scenes open
def _decoder(image: SingleTileJp2Reader, _generation: int) -> Decoder:
    return Decoder(image.path)


def _from(span: slice, origin: int) -> slice:
    return slice(max(span.start - origin, 0), span.stop - origin)
