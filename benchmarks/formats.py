"""Time and peak memory for images as archives store them, through the command and the workflow.

Encoding the largest JPEG 2000 file takes several gigabytes of memory.
"""

import argparse
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import rasterio.shutil
from affine import Affine
from numpy.typing import NDArray

from benchmarks.commands import show, timed, timed_workflow, write_scene
from benchmarks.terrain import image_paths
from pipeline.scenes.openjpeg import Decoder

SHAPES = ((10_000, 5_000), (31_600, 15_800))
VALID_SHARE = 0.7
SHADOW_LEVEL = 30
LATITUDE_45_M = 1_737_400 * np.radians(45)
ISIS_NULL = np.float32(-3.4028226550889045e38)
LOSSLESS = {"QUALITY": 100, "REVERSIBLE": "YES"}


def variants(plain: Path) -> Iterator[tuple[str, Path]]:
    """One slanted strip of terrain, stored in each way in turn."""
    with rasterio.open(plain) as file:
        pixels, profile = file.read(1), dict(file.profile)

    def tiff(values: NDArray, **changes: Any) -> Path:
        path = plain.with_name("variant.tif")
        with rasterio.open(path, "w", **profile | {"dtype": values.dtype} | changes) as file:
            file.write(values, 1)
        return path

    def jp2(source: Path, **options: Any) -> Path:
        path = plain.with_name("encoded.jp2")
        rasterio.shutil.copy(source, path, "JP2OpenJPEG", **LOSSLESS | options)
        return path

    yield "8-bit GeoTIFF", plain
    yield "Border not declared as nodata", tiff(pixels, nodata=None)
    yield "Shadows clipped to nodata", tiff(pixels * (pixels >= SHADOW_LEVEL))
    yield "Stretched, at 45°", tiff(pixels, transform=Affine(1, 0, 0, 0, -1, LATITUDE_45_M))
    floats = np.where(pixels > 0, pixels / np.float32(900), ISIS_NULL)
    yield "Float reflectance", tiff(floats, nodata=ISIS_NULL)
    deep = tiff(4 * pixels.astype(np.uint16), compress="deflate", predictor=2)
    yield "16-bit, deflated", deep
    yield "JPEG 2000, tiled", jp2(plain)
    one_tile = {"BLOCKYSIZE": pixels.shape[0], "BLOCKXSIZE": pixels.shape[1], "PROGRESSION": "PCRL"}
    wide = tiff(pixels.astype(np.uint16))
    yield "JPEG 2000 of one tile, as HiRISE", jp2(wide, NBITS=10, **one_tile)


def bare_decoding_s(path: Path) -> float:
    with rasterio.open(path) as file:
        rows, cols = (slice(0, side) for side in file.shape)
    started = time.perf_counter()
    Decoder(str(path)).decode(rows, cols, "uint16")
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    images = image_paths(parser.parse_args().terrain)
    for shape in SHAPES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            plain = write_scene(folder / "plain.tif", images, shape, VALID_SHARE, seed=7)
            for index, (title, path) in enumerate(variants(plain)):
                alone = timed("detect", path, "-o", folder / f"alone{index}")
                whole = timed_workflow("inventory", 4, folder, scenes=path, out=f"whole{index}")
                show(f"{title}, {np.prod(shape) / 1e6:.0f} Mpx", f"{alone} | {whole}")
            show("The last, only decoded by OpenJPEG", f"{bare_decoding_s(path):.1f} s")
            show("info", timed("info", path))


if __name__ == "__main__":
    main()
