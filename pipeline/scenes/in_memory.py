"""Scenes that a notebook holds: open rasterio datasets, and arrays."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import ArrayLike, NDArray
from rasterio.errors import CRSError, NotGeoreferencedWarning
from rasterio.io import DatasetReaderBase, MemoryFile

from pipeline.errors import InputError
from pipeline.scenes.opening import open_scene, scene_of_dataset
from pipeline.scenes.raster import default_band, usual_fill_values
from pipeline.scenes.scene import Scene

ImageSource: TypeAlias = str | Path | DatasetReaderBase | ArrayLike
MOST_CHANNELS = 4
STORABLE_TYPES = {"uint8", "int8", "uint16", "int16", "uint32", "int32", "float32", "float64"}


@contextmanager
def open_source(
    source: ImageSource,
    band: int | None = None,
    transform: Affine | None = None,
    crs: Any = None,
    nodata: float | None = None,
    body: str | None = None,
) -> Iterator[Scene]:
    """Open a path, a rasterio dataset or an array as a scene. A dataset is left open.

    `transform`, `crs` and `nodata` describe an array.
    """
    is_array = not isinstance(source, str | Path | DatasetReaderBase)
    if not is_array and any(given is not None for given in (transform, crs, nodata)):
        raise InputError(
            "`transform`, `crs` and `nodata` describe an array; a file or dataset has its own."
            " Leave them out, or give `dataset.read()`."
        )
    if isinstance(source, str | Path):
        with open_scene(Path(source).expanduser(), band, body) as scene:
            yield scene
    elif isinstance(source, DatasetReaderBase):
        with _open_dataset_as_scene(source, band, body) as scene:
            yield scene
    else:
        with (
            _array_as_dataset(_bands_first(source), band, transform, crs, nodata) as dataset,
            scene_of_dataset(dataset, Path("array"), band, body) as scene,
        ):
            yield scene


def _open_dataset_as_scene(dataset: DatasetReaderBase, band: int | None, body: str | None) -> Scene:
    if dataset.closed or dataset.mode == "w":
        raise InputError(
            f"{dataset.name}: the dataset is not open for reading."
            " Use it inside its `with rasterio.open(...)` block, or give the path."
        )
    path = Path(dataset.name)
    is_plain_file = type(dataset) is rasterio.DatasetReader and not dataset.options
    if is_plain_file and path.is_file():  # by its path, so that its archive label is heeded
        return open_scene(path, band, body)
    return scene_of_dataset(dataset, path, band, body)


def _bands_first(source: Any) -> NDArray:
    """(bands, rows, columns), of a type that GDAL stores."""
    if isinstance(source, list | tuple) and any(isinstance(item, str | Path) for item in source):
        raise InputError("Give one image at a time. For many, run `rockfall inventory`.")
    pixels = np.asanyarray(source)
    if pixels.ndim not in {2, 3} or pixels.dtype.kind not in "buif" or not pixels.size:
        raise InputError(
            f"An array of shape {pixels.shape} and type {pixels.dtype} is no image. Give a path,"
            " an open rasterio dataset, or numbers as (rows, columns) or (bands, rows, columns)."
        )
    if pixels.ndim == 2:
        pixels = pixels[None]
    elif pixels.shape[2] <= MOST_CHANNELS < pixels.shape[0]:  # as picture libraries read them
        pixels = np.moveaxis(pixels, 2, 0)
    return pixels.astype(
        pixels.dtype.name if pixels.dtype.name in STORABLE_TYPES else np.float32, copy=False
    )


def _undeclared_nodata(bands: NDArray) -> float | None:
    """The fill value that an unmasked `dataset.read()` has left in, if no image would hold it."""
    if bands.dtype.itemsize == 1 or np.ma.is_masked(bands):
        return None
    fills = (value for value in usual_fill_values(bands.dtype) if value)
    return next((value for value in fills if (bands == value).any()), None)


@contextmanager
def _array_as_dataset(
    bands: NDArray, band: int | None, transform: Affine | None, crs: Any, nodata: float | None
) -> Iterator[DatasetReaderBase]:
    """A GeoTIFF in memory, so that an array is read by the same rules as a file."""
    if (transform is None) != (crs is None):
        raise InputError("An array needs both `transform` and `crs` for positions, or neither.")
    if not isinstance(transform, Affine | None):
        raise InputError(
            "`transform` must be an Affine, as `dataset.transform` is."
            " `Affine.from_gdal(*numbers)` makes one of GDAL's six numbers."
        )
    if band and band > len(bands):
        raise InputError(f"The array has no band {band}, only {len(bands)}.")
    if nodata is None:
        nodata = _undeclared_nodata(bands)
    try:
        crs = None if crs is None else rasterio.CRS.from_user_input(crs)
    except CRSError as error:
        raise InputError(f"`crs` is not understood ({error}). Give `dataset.crs`.") from error
    count, height, width = bands.shape
    with MemoryFile() as memory:
        with warnings.catch_warnings(action="ignore", category=NotGeoreferencedWarning):
            profile = ("GTiff", width, height, count, crs, transform, bands.dtype, nodata)
            with rasterio.Env(GDAL_TIFF_INTERNAL_MASK=True), memory.open(*profile) as file:
                file.write(np.ma.getdata(bands))
                if np.ma.is_masked(bands):
                    searched = np.clip(band or default_band(file), 1, count)
                    file.write_mask(~np.ma.getmaskarray(bands)[searched - 1])
            dataset = memory.open()
        with dataset:
            yield dataset
