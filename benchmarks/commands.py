"""Timing the product's commands as users run them."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from rasterio.windows import Window

from benchmarks.terrain import PIECE_PX, strips

MOON = "+proj=eqc +R=1737400"
ROOT = Path(__file__).parents[1]


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_gb: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_gb:.2f} GB"


def timed_module(module: str, *arguments: object) -> Cost:
    started = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    )
    errors = process.stderr.read().decode() if process.stderr else ""
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(errors)
    return Cost(time.perf_counter() - started, usage.ru_maxrss * 1024 / 1e9)


def timed(command: str, *arguments: object) -> Cost:
    return timed_module(f"pipeline.{command}", *arguments)


def timed_workflow(target: str, jobs: int, folder: Path, **config: object) -> Cost:
    settings = [f"{key}={value}" for key, value in config.items()]
    return timed_module(
        "snakemake",
        "-s",
        ROOT / "Snakefile",
        "-d",
        folder,
        f"-j{jobs}",
        target,
        "--config",
        *settings,
    )


def write_scene(
    path: Path,
    images: list[Path],
    shape: tuple[int, int],
    valid_share: float = 1.0,
    seed: int = 0,
    **layout: Any,
) -> Path:
    """A lunar GeoTIFF of 1 m pixels. With `valid_share` under 1, a slanted strip in nodata."""
    profile = {
        "width": shape[1],
        "height": shape[0],
        "count": 1,
        "dtype": "uint8",
        "nodata": 0,
        "BIGTIFF": "IF_SAFER",
    }
    place = Affine(1, 0, seed * shape[1], 0, -1, 0)
    with (
        rasterio.Env(GDAL_CACHEMAX=2**26),
        rasterio.open(path, "w", "GTiff", crs=MOON, transform=place, **profile | layout) as file,
    ):
        for index, strip in enumerate(strips(images, shape, seed)):
            for offset, line in enumerate(strip if valid_share < 1 else ()):
                left = int((index * PIECE_PX + offset) / shape[0] * (1 - valid_share) * shape[1])
                line[:left] = line[left + int(valid_share * shape[1]) :] = 0
            file.write(
                np.ascontiguousarray(strip),
                1,
                window=Window(0, index * PIECE_PX, shape[1], len(strip)),
            )
    return path
