"""What `--downhill` gains and costs on rendered valley sides, by the kind of elevation model.

The valleys are sine waves, so a model that is out of register can put a scene on the wrong side.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import rasterio
from affine import Affine
from numpy.typing import NDArray

import rockfall
from benchmarks.commands import MOON, show
from pipeline.inference.rockfalls import Rockfalls
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.planted import plant

SIDE_M = 768  # at 1 m a pixel
GRID = Affine(1, 0, 0, 0, -1, 0)
AROUND_M = 600
STEEPEST_DEG = 25
VALLEY_WIDTHS_M = (1600, 4000)
MODELS = {  # pixel size, noise in height, and shift, all in metres
    "fine": (2, 0.3, 0),
    "coarse": (60, 3, 0),
    "fine, 300 m out of register": (2, 0.3, 300),
}


def write_dem(path: Path, upslope: NDArray, kind: tuple[float, float, float], seed: int) -> Path:
    pixel_m, noise_m, shift_m = kind
    generator = np.random.default_rng(seed)
    width_m, shift_angle = generator.uniform(*VALLEY_WIDTHS_M), generator.uniform(0, 2 * np.pi)
    steps = np.arange(-AROUND_M, SIDE_M + AROUND_M, pixel_m) + (pixel_m - SIDE_M) / 2
    along = np.add.outer(steps * upslope[1], steps * upslope[0]) + shift_m * np.cos(shift_angle)
    per_radian = width_m / (2 * np.pi)
    heights = np.tan(np.radians(STEEPEST_DEG)) * per_radian * np.sin(along / per_radian)
    heights += generator.normal(0, noise_m, heights.shape)
    grid = Affine(pixel_m, 0, -AROUND_M, 0, -pixel_m, AROUND_M)
    with rasterio.open(
        path, "w", "GTiff", len(steps), len(steps), 1, MOON, grid, "float32"
    ) as file:
        file.write(heights, 1)
        file.units = ("m",)
    return path


def count(pixels: NDArray, truths: Rockfalls, upslope: NDArray, dem: Path | None) -> Counter[str]:
    rows = rockfall.detect(pixels, transform=GRID, crs=MOON, dem=dem, downhill=bool(dem))
    apart = np.linalg.norm(truths.boulder[:, None] - rows[["col", "row"]].to_numpy(), axis=-1)
    is_match = apart < 6 + truths.diameter[:, None] / 2
    is_found, is_downhill = is_match.any(axis=1), truths.heading @ upslope < 0
    return Counter(
        {
            "rockfalls": int((is_found & is_downhill).sum()),
            "planted uphill": int((is_found & ~is_downhill).sum()),
            "false": int((~is_match.any(axis=0)).sum()),
        }
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenes", type=int, default=100)
    totals: dict[str, Counter[str]] = {title: Counter() for title in ("none", *MODELS)}
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(parser.parse_args().scenes):
            scene = plant(SIDE_M, seed, Conditions(rockfalls_per_mpx=(10, 30), gaps=0, mosaics=0))
            truths = Rockfalls.from_geometry(scene.geometry)
            for title, total in totals.items():
                path = Path(folder) / "dem.tif"
                dem = (
                    write_dem(path, scene.upslope, MODELS[title], seed) if title in MODELS else None
                )
                total.update(count(scene.pixels, truths, scene.upslope, dem))
    for title, total in totals.items():
        show(title, " | ".join(f"{number} {kind}" for kind, number in total.items()))


if __name__ == "__main__":
    main()
