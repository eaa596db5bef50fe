"""Render a survey with known rockfalls: GeoTIFFs, labels and truth."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import cli


def simulate(
    out: str | Path,
    count: int = 6,
    size: int = 768,
    body: str = "Moon",
    seed: int = 0,
    hard: bool = False,
) -> Path:
    """Returns the label file."""
    from pipeline.inference.windows import round_up
    from pipeline.scenes.simulated import write_survey
    from pipeline.simulation.conditions import CLEAR, Conditions

    return write_survey(
        Path(out), count, round_up(size), body, seed, Conditions() if hard else CLEAR
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--count", type=cli.number(int, 1, 10_000), default=6, help="scenes")
    parser.add_argument(
        "--size", type=cli.number(int, 128, 2048), default=768, help="of a scene's side, in pixels"
    )
    parser.add_argument("--body", type=str.capitalize, choices=("Moon", "Mars"), default="Moon")
    cli.add_seed_argument(parser)
    parser.add_argument(
        "--hard", action="store_true", help="all sizes, suns and clutter, in place of clear slopes"
    )


def main(**options: Any) -> None:
    print(f"{options['count']} simulated scenes, labelled in {simulate(**options)}")


if __name__ == "__main__":
    cli.run_module(__name__)
