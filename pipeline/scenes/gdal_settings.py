"""The settings that GDAL reads scenes under. They hold only while a scene is being read."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

import rasterio
from rasterio.env import get_gdal_config, set_gdal_config

# GDAL has one block cache for the whole process, so searches that overlap in time share it.
_CACHE_LOCK = threading.RLock()
_cache_sizes: list[int] = []  # the caller's own, then that of each search under way


def strict_reading() -> rasterio.Env:
    """A context in which a truncated raw, JPEG or PNG file fails; GDAL would fill it in silence."""
    return rasterio.Env(
        GDAL_ONE_BIG_READ="NO",
        GDAL_ERROR_ON_LIBJPEG_WARNING="TRUE",
        GDAL_PNG_WHOLE_IMAGE_OPTIM="NO",
    )


@contextmanager
def block_cache(size_bytes: int) -> Iterator[None]:
    """Size GDAL's block cache for a search, and put the caller's size back after the last one."""
    with _CACHE_LOCK:
        if len(_cache_sizes) <= 1:
            _cache_sizes[:] = [get_gdal_config("GDAL_CACHEMAX")]
        _cache_sizes.append(size_bytes)
        _resize_cache()
    try:
        yield
    finally:
        with _CACHE_LOCK:
            del _cache_sizes[_cache_sizes.index(size_bytes, 1)]
            _resize_cache()


def _resize_cache() -> None:
    callers, *searches = _cache_sizes
    set_gdal_config("GDAL_CACHEMAX", max(searches, default=callers))
