"""One band of a raster file as an array source."""

import math
import threading
import warnings
import weakref
from contextlib import AbstractContextManager, ExitStack, nullcontext
from pathlib import Path

import numpy as np
import rasterio
from numpy.typing import NDArray
from rasterio import DatasetReader
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.windows import Window as RasterioWindow

from pipeline.cores import usable_cores
from pipeline.errors import SceneError
from pipeline.inference.pyramid import WIDEST_MARGIN_PX
from pipeline.inference.source import read_padded
from pipeline.inference.windows import WINDOWS_PER_BATCH, Window, plan_windows
from pipeline.scenes.collar import Collar
from pipeline.scenes.gdal_settings import block_cache, strict_reading
from pipeline.scenes.openjpeg import DecodingError
from pipeline.scenes.single_tile_jp2 import SingleTileJp2Reader
from pipeline.scenes.spikes import level_spikes

LARGEST_SCENE_PX = 25e9
LONGEST_SIDE_PX = 500_000
LARGEST_BLOCK_BYTES = 2**30
SMALLEST_CACHE_BYTES = 64 * 2**20
LARGEST_VALUE = 1e30  # ISIS keeps its special floats near -3.4e38, declared or not
UNDECLARED_NODATA = (-9999, -32767, -32768)
LAST_SPECIAL_INT16 = -32764
RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)
LUMINANCE = np.array([0.299, 0.587, 0.114], np.float32)


def open_dataset(path: Path) -> DatasetReader:
    """Open a raster with rasterio, or raise an error that says what to do."""
    try:
        with (
            strict_reading(),
            warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning),
        ):
            dataset = rasterio.open(path)
    except RasterioError as error:
        path.open("rb").close()  # a file that we may not read is not at fault; this says so
        raise SceneError(
            f"{path}: not a raster that GDAL can open, or truncated."
            " Give a whole GeoTIFF, JPEG 2000, PDS or ISIS image."
        ) from error
    if not dataset.count:
        raise SceneError(f"{path}: holds no image band. Give an image.")
    return dataset


class Raster:
    """A `Source` over one band of a dataset, or over the luminance of a colour image."""

    def __init__(
        self, dataset: DatasetReader, band: int | None = None, nodata: float | None = None
    ) -> None:
        self.is_colour = band is None and dataset.colorinterp[:3] == RGB
        self.dataset, self.band = dataset, default_band(dataset) if band is None else band
        if not 1 <= self.band <= dataset.count:
            raise SceneError(
                f"{dataset.name}: has no band {band}. Choose one from 1 to {dataset.count}."
            )
        _check_size(dataset, self.band)
        index = self.band - 1
        self.nodata = dataset.nodatavals[index] if nodata is None else nodata
        self._has_mask = not {MaskFlags.all_valid, MaskFlags.nodata} & set(
            dataset.mask_flag_enums[index]
        )
        self._palette = (
            _grey_palette(dataset, self.band)
            if dataset.colorinterp[index] == ColorInterp.palette
            else None
        )
        self._jp2_reader = SingleTileJp2Reader.of(dataset)
        self._lock = threading.Lock()
        self.collar: Collar | None = None
        self._held = ExitStack()
        weakref.finalize(self, self._held.close)  # a Dask worker drops its scenes unclosed

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        return self.dataset.shape

    @property
    def dtype(self) -> np.dtype:
        """The type that the band's values are stored in."""
        return np.dtype(self.dataset.dtypes[self.band - 1])

    @property
    def is_jp2(self) -> bool:
        """Whether it is JPEG 2000, which is slow to decode but holds its own overviews."""
        return self.dataset.driver == "JP2OpenJPEG"

    @property
    def fill_values(self) -> list[float]:
        """The values that this band's border may be filled with."""
        return usual_fill_values(self.dtype) + ([] if self.dtype == np.uint8 else [1, -1])

    def release(self) -> None:
        """Give back the memory and the GDAL cache that reading took. The dataset stays open."""
        self._release_jp2_reader()
        self._held.close()

    def _release_jp2_reader(self) -> None:
        if self._jp2_reader:
            with self._lock:
                self._jp2_reader.release()

    def prepare_search(self) -> None:
        """Find any undeclared border, and size GDAL's cache so that each block is decoded once."""
        self._held.enter_context(block_cache(self._cache_bytes()))
        if self.is_jp2:  # its overviews can be read to their end even if it is cut short
            height, width = self.shape
            self.values(slice(height - 1, height), slice(width - 1, width))
        if self.nodata != 0 and self._palette is None:
            self._release_jp2_reader()  # GDAL is about to hold the file too
            try:
                with strict_reading():
                    self.collar = Collar.find(self.dataset, self.band, self.fill_values)
            except RasterioError as error:
                raise self._damaged() from error

    def swept(self) -> AbstractContextManager[None]:
        """A context in which the whole raster is read once, in rows of windows from the top."""
        if not self._jp2_reader:
            return nullcontext()
        return self._jp2_reader.swept(self._rows_in_use(is_striped=True))

    def _rows_in_use(self, is_striped: bool) -> int:
        """Those of a row of windows with their margins, and of all other windows under way."""
        core = plan_windows(self.shape)[0]
        rows_ahead = (2 + WINDOWS_PER_BATCH) * usable_cores() * core.width / self.shape[1]
        rows_ahead = math.ceil(rows_ahead) if is_striped else rows_ahead
        return math.ceil((1 + rows_ahead) * core.height) + 2 * WIDEST_MARGIN_PX

    def _cache_bytes(self) -> int:
        block_rows, block_cols = self.dataset.block_shapes[self.band - 1]
        rows = self._rows_in_use(is_striped=block_cols >= self.shape[1]) + min(2 * block_rows, 2048)
        bands = min(self.dataset.count, 4)
        pixel_bytes = np.dtype(self.dataset.dtypes[0]).itemsize * bands + self._has_mask
        return max(SMALLEST_CACHE_BYTES, int(1.1 * rows * self.shape[1] * pixel_bytes))

    def read(self, col: int, row: int, width: int, height: int) -> NDArray:
        """Read a window as float32, with NaN for nodata and with hot and dead pixels levelled."""
        return read_padded(self._levelled, self.shape, col, row, width, height)

    def _levelled(self, rows: slice, cols: slice) -> NDArray:
        pixels = self._narrow_values(rows, cols, np.float32)
        level_spikes(pixels)
        return pixels

    def overview(self, window: Window, longest_side_px: int) -> NDArray:
        """The pixels of a window inside the raster, reduced if it is longer than the limit."""
        step = math.ceil(max(window.width, window.height) / longest_side_px)
        if step == 1:
            return self.read(*window)
        with self._lock, strict_reading():
            stored = self.dataset.read(
                self.band,
                window=RasterioWindow(*window),
                out_shape=(math.ceil(window.height / step), math.ceil(window.width / step)),
                resampling=Resampling.average,
                masked=True,
            )
        pixels = stored.astype(np.float32).filled(np.nan)
        return np.where(np.abs(pixels) > LARGEST_VALUE, np.nan, pixels)

    def values(self, rows: slice, cols: slice, dtype: type = np.float32) -> NDArray:
        """Read the stored values of a window inside the raster, with NaN for nodata."""
        return self._narrow_values(rows, cols, dtype).astype(dtype, copy=False)

    def _narrow_values(self, rows: slice, cols: slice, dtype: type) -> NDArray:
        """Whole numbers with no nodata among them stay as they are stored, which is faster."""
        window = RasterioWindow.from_slices(rows, cols)
        wanted = range(1, 4) if self.is_colour else range(self.band, self.band + 1)
        try:
            with self._lock, strict_reading():
                if self._jp2_reader:
                    bands = self._jp2_reader.read(rows, cols)[wanted.start - 1 : wanted.stop - 1]
                else:
                    bands = self.dataset.read(list(wanted), window=window)
                masks = (
                    [self.dataset.read_masks(self.band, window=window) == 0]
                    if self._has_mask
                    else []
                )
        except (RasterioError, DecodingError) as error:
            raise self._damaged() from error
        stored = bands[len(bands) // 2]
        if stored.dtype.kind == "f":
            masks.append(np.abs(stored) > LARGEST_VALUE)
        if self.nodata is not None:
            is_isis = stored.dtype == np.int16 and self.nodata == np.iinfo(np.int16).min
            masks.append(stored <= LAST_SPECIAL_INT16 if is_isis else _equals(stored, self.nodata))
        if self.collar and (black := self.collar.missing(stored, rows, cols)) is not None:
            masks.append(black)
        masks = [mask for mask in masks if mask.any()]
        if any(mask.all() for mask in masks):
            return np.full(stored.shape, np.nan, dtype)
        if self._palette is not None:
            values = self._palette[stored]
        elif not (masks or self.is_colour) and stored.dtype.kind in "iu":
            return stored
        else:
            with np.errstate(over="ignore"):
                values = (
                    np.einsum("b,brc->rc", LUMINANCE, bands) if self.is_colour else stored
                ).astype(dtype)
        for mask in masks:
            np.copyto(values, np.nan, where=mask)
        return values

    def _damaged(self) -> SceneError:
        return SceneError(
            f"{self.dataset.name}: cannot be read to its end; it is truncated or damaged."
            " Download it again."
        )


def _equals(stored: NDArray, nodata: float) -> NDArray:
    # Compared with a float, every integer pixel would first be widened to 64 bits.
    return stored == (
        int(nodata) if stored.dtype.kind != "f" and float(nodata).is_integer() else nodata
    )


def usual_fill_values(dtype: np.dtype) -> list[float]:
    """The values that programs fill a border with, whether or not they declare them."""
    brightest = [np.iinfo(dtype).max] if dtype.kind == "u" else []
    return [0, *UNDECLARED_NODATA, *brightest]


def default_band(dataset: DatasetReader) -> int:
    """The band to read: the first, or the middle of three, which in HiRISE is the sharp RED."""
    return 2 if sum(kind != ColorInterp.alpha for kind in dataset.colorinterp) == 3 else 1


def _check_size(dataset: DatasetReader, band: int) -> None:
    if dataset.width * dataset.height > LARGEST_SCENE_PX or max(dataset.shape) > LONGEST_SIDE_PX:
        raise SceneError(
            f"{dataset.name}: {dataset.width} x {dataset.height} px is past the limit of"
            f" {LARGEST_SCENE_PX / 1e9:.0f} Gpx"
            f" and {LONGEST_SIDE_PX} px a side. Cut it into pieces with gdal_retile."
        )
    if "complex" in dataset.dtypes[band - 1]:
        raise SceneError(
            f"{dataset.name}: holds complex numbers, not an optical image. Give an image."
        )
    if (
        np.prod(dataset.block_shapes[band - 1]) * np.dtype(dataset.dtypes[band - 1]).itemsize
        > LARGEST_BLOCK_BYTES
    ):
        raise SceneError(
            f"{dataset.name}: is stored in blocks over 1 GB."
            " Rewrite it with gdal_translate -co TILED=YES."
        )


def _grey_palette(dataset: DatasetReader, band: int) -> NDArray:
    grey = np.full(2**16, np.nan, np.float32)
    for index, (*colour, alpha) in dataset.colormap(band).items():
        grey[index] = LUMINANCE @ colour if alpha else np.nan
    return grey
