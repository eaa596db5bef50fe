"""Reading a large JPEG 2000 file of one tile, as HiRISE products are.

GDAL (3.10 to 3.12) reads such a file anew for each megapixel, so its time grows with the square of
the size. A decoder that stays open reads it once.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import count, product

import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray
from rasterio import DatasetReader

from pipeline.scenes import openjpeg
from pipeline.scenes.openjpeg import Decoder, DecodingError

SMALLEST_PX = 16e6
BLOCK_PX = 2048  # large, since each call walks through all of the file's packet headers
CACHED_ROWS_OF_BLOCKS = 2.5  # a row of windows touches two
SMALL_READ_PX = 500_000  # a chip or a sample is not worth a block
CALLS_PER_DECODER = 30  # each call leaves 4 MB behind per gigapixel, until the decoder is closed


class SingleTileJp2Reader:
    """A reader of windows from a JPEG 2000 file of one tile. It is not thread-safe."""

    def __init__(self, dataset: DatasetReader) -> None:
        self.path, self._shape, self._dtype = dataset.name, dataset.shape, dataset.dtypes[0]
        self._calls = count()
        self._thread = ThreadPoolExecutor(1)  # each thread that decodes keeps a large heap
        self._blocks: LRUCache[tuple[int, ...], NDArray] = LRUCache(
            CACHED_ROWS_OF_BLOCKS * (dataset.width // BLOCK_PX + 2)
        )

    @classmethod
    def of(cls, dataset: DatasetReader) -> "SingleTileJp2Reader | None":
        """A reader for the dataset's file, or None if that is best left to GDAL."""
        is_large = dataset.width * dataset.height >= SMALLEST_PX
        if dataset.driver != "JP2OpenJPEG" or not is_large or not openjpeg.IS_AVAILABLE:
            return None
        try:
            return cls(dataset) if Decoder(dataset.name).is_one_plain_tile() else None
        except DecodingError:  # a bare codestream, without the boxes of a JP2 file
            return None

    def read(self, rows: slice, cols: slice) -> NDArray:
        """Read the stored values of a window, as (bands, rows, columns)."""
        tops, lefts = (
            range(span.start // BLOCK_PX * BLOCK_PX, span.stop, BLOCK_PX) for span in (rows, cols)
        )
        is_small = (rows.stop - rows.start) * (cols.stop - cols.start) < SMALL_READ_PX
        if is_small and not all(corner in self._blocks for corner in product(tops, lefts)):
            return self._decoded(rows, cols)
        return np.block(
            [
                [self._block(top, left)[:, _from(rows, top), _from(cols, left)] for left in lefts]
                for top in tops
            ]
        )

    def _block(self, *corner: int) -> NDArray:
        if corner not in self._blocks:
            rows, cols = (
                slice(start, min(start + BLOCK_PX, end))
                for start, end in zip(corner, self._shape, strict=True)
            )
            self._blocks[corner] = self._decoded(rows, cols)
        return self._blocks[corner]

    def _decoded(self, rows: slice, cols: slice) -> NDArray:
        decoder = _decoder(self, next(self._calls) // CALLS_PER_DECODER)
        return self._thread.submit(decoder.decode, rows, cols, self._dtype).result()

    def release(self) -> None:
        """Free the memory; the next read takes it again."""
        self._blocks.clear()
        _decoder.cache_clear()


@lru_cache(maxsize=1)  # each holds a whole file, and a review can have many scenes open
def _decoder(image: SingleTileJp2Reader, _generation: int) -> Decoder:
    return Decoder(image.path)


def _from(span: slice, origin: int) -> slice:
    return slice(max(span.start - origin, 0), span.stop - origin)
