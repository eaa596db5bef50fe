"""The few calls of OpenJPEG that decode part of a file, on the library that GDAL has loaded."""

import ctypes
import os
import weakref
from contextlib import ExitStack
from ctypes import POINTER, byref, c_byte, c_char_p, c_int32, c_uint32, c_void_p
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasterio import _base

from pipeline.cores import usable_cores

JP2_CODEC = 2
STORED_CHANNELS = 1  # no palette is applied and no band is moved, as in GDAL

# Symbols are looked up in a library's dependencies too, except on Windows.
_LIBRARY = ctypes.CDLL(_base.__file__)
KNOWN_VERSION = "2.5."  # the structures below are laid out as there; others are left to GDAL


def is_available() -> bool:
    """Whether GDAL has loaded an OpenJPEG that these calls are known to fit."""
    return _version().startswith(KNOWN_VERSION)


def _version() -> str:
    if not hasattr(_LIBRARY, "opj_version"):
        return ""
    _LIBRARY.opj_version.restype = c_char_p
    return _LIBRARY.opj_version().decode()


class DecodingError(Exception):
    """Raised when OpenJPEG cannot read a file, or a part of it."""


class _Parameters(ctypes.Structure):
    _fields_ = (("_defaults", c_byte * 8248), ("flags", c_uint32))


class _Component(ctypes.Structure):
    _fields_ = (
        ("sampling", c_uint32 * 2),
        ("width", c_uint32),
        ("height", c_uint32),
        ("_description", c_uint32 * 7),
        ("values", POINTER(c_int32)),
        ("_alpha", ctypes.c_uint16),
    )


class _Image(ctypes.Structure):
    _fields_ = (
        ("bounds", c_uint32 * 4),
        ("count", c_uint32),
        ("_colours", c_int32),
        ("components", POINTER(_Component)),
    )


class _Tiling(ctypes.Structure):
    _fields_ = (("_grid", c_uint32 * 4), ("across", c_uint32), ("down", c_uint32))


class Decoder:
    """An open JP2 file, for one thread. Once used, it holds the compressed tile in memory."""

    def __init__(self, path: str) -> None:
        held = ExitStack()
        weakref.finalize(self, held.close)
        self._codec = _created(_LIBRARY.opj_create_decompress, JP2_CODEC)
        held.callback(_LIBRARY.opj_destroy_codec, self._codec)
        self._stream = _created(
            _LIBRARY.opj_stream_create_default_file_stream, c_char_p(os.fsencode(path)), True
        )
        held.callback(_LIBRARY.opj_stream_destroy, self._stream)
        parameters, self._image = _Parameters(), POINTER(_Image)()
        _LIBRARY.opj_set_default_decoder_parameters(byref(parameters))
        parameters.flags = STORED_CHANNELS
        _check(_LIBRARY.opj_setup_decoder(self._codec, byref(parameters)))
        _LIBRARY.opj_codec_set_threads(self._codec, usable_cores())
        _check(_LIBRARY.opj_read_header(self._stream, self._codec, byref(self._image)))
        held.callback(_LIBRARY.opj_image_destroy, self._image)
        self._left, self._top = self._image.contents.bounds[:2]
        self._has_failed = False

    def is_one_plain_tile(self) -> bool:
        """Whether the image is one tile, with all bands on one grid.

        Only then may `decode` be called more than once.
        """
        tiling = ctypes.cast(_created(_LIBRARY.opj_get_cstr_info, self._codec), POINTER(_Tiling))
        tiles = tiling.contents.across * tiling.contents.down
        _LIBRARY.opj_destroy_cstr_info(byref(tiling))
        return tiles == 1 and all(tuple(band.sampling) == (1, 1) for band in self._bands())

    def decode(self, rows: slice, cols: slice, dtype: str) -> NDArray:
        """Decode a window, as (bands, rows, columns)."""
        left, top = self._left, self._top
        area = (left + cols.start, top + rows.start, left + cols.stop, top + rows.stop)
        self._has_failed = self._has_failed or not (
            _LIBRARY.opj_set_decode_area(self._codec, self._image, *map(int, area))
            and _LIBRARY.opj_decode(self._codec, self._stream, self._image)
        )
        _check(not self._has_failed)
        views = [np.ctypeslib.as_array(b.values, (b.height, b.width)) for b in self._bands()]
        return np.stack(views, dtype=dtype, casting="unsafe")

    def _bands(self) -> list[_Component]:
        return self._image.contents.components[: self._image.contents.count]


def _created(function: Any, *arguments: object) -> c_void_p:
    function.restype = c_void_p
    _check(address := function(*arguments))
    return c_void_p(address)


def _check(success: object) -> None:
    if not success:
        raise DecodingError
