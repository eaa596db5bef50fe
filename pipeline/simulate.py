"""Render a survey with known rockfalls: GeoTIFFs, labels and truth."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.extras import require_train_extra


def simulate(
    out: str | Path,
    count: int = 6,
    size: int = 768,
    body: str = "Moon",
    seed: int = 0,
    hard: bool = False,
) -> Path:
    """Write the scenes, labels and truth to the folder `out`, and return the label file."""
    require_train_extra("Simulating scenes")
    from pipeline.labels.simulated import write_simulated_scenes

    return write_simulated_scenes(Path(out), count, size, body, seed, hard)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--count", type=arguments.number(int, 1, 10_000), default=6, help="scenes")
    parser.add_argument(
        "--size",
        type=arguments.number(int, 128, 2048),
        default=768,
        help="of a scene's side, in pixels",
    )
    parser.add_argument("--body", type=str.capitalize, choices=("Moon", "Mars"), default="Moon")
    arguments.add_seed(parser)
    parser.add_argument(
        "--hard", action="store_true", help="all sizes, suns and clutter, in place of clear slopes"
    )


def main(**options: Any) -> None:
    print(f"{options['count']} simulated scenes, labelled in {simulate(**options)}")


if __name__ == "__main__":
    cli.run_module(__name__)
