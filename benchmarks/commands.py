"""Timing the product's commands as users run them."""

import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from rasterio.windows import Window

from benchmarks.terrain import STRIP_PX, strips

MOON = "+proj=eqc +R=1737400"
ROOT = Path(__file__).parents[1]
# A small go-between, because a child's peak memory starts at the size of its parent.
STOPWATCH = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
peak_kib = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - started, peak_kib * 1024 / 1e9)
"""


@dataclass(frozen=True)
class Cost:
    seconds: float
    peak_gb: float

    def __str__(self) -> str:
        return f"{self.seconds:.1f} s, {self.peak_gb:.2f} GB"


def show(name: str, cost: object) -> None:
    print(f"| {name} | {cost} |", flush=True)


def timed_module(module: str, *arguments: object, folder: Path | None = None) -> Cost:
    call = [sys.executable, "-c", STOPWATCH, sys.executable, "-m", module, *map(str, arguments)]
    os.sync()  # or writing the input to disk would compete with the command
    done = subprocess.run(call, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(done.stderr)
    return Cost(*map(float, done.stdout.split()))


def timed(command: str, *arguments: object) -> Cost:
    return timed_module(f"pipeline.{command}", *arguments)


def timed_workflow(target: str, jobs: int, folder: Path, **config: object) -> Cost:
    settings = [f"{key}={value}" for key, value in config.items()]
    return timed_module(
        "snakemake",
        "-s",
        ROOT / "Snakefile",
        f"-j{jobs}",
        target,
        "--config",
        *settings,
        folder=folder,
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
    grid = Affine(1, 0, (seed + 1) * shape[1], 0, -1, 0)
    with (
        rasterio.Env(GDAL_CACHEMAX=2**26),
        rasterio.open(path, "w", "GTiff", crs=MOON, transform=grid, **profile | layout) as file,
    ):
        for index, strip in enumerate(strips(images, shape, seed)):
            for offset, line in enumerate(strip if valid_share < 1 else ()):
                left = int((index * STRIP_PX + offset) / shape[0] * (1 - valid_share) * shape[1])
                line[:left] = line[left + int(valid_share * shape[1]) :] = 0
            file.write(
                np.ascontiguousarray(strip),
                1,
                window=Window(0, index * STRIP_PX, shape[1], len(strip)),
            )
    return path
