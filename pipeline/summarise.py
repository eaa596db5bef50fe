"""Summarise a label set, with its area-ratio box plot and a preview of its dynamic crops."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.labels.reading import read_labels
from pipeline.labels.summary import count_labels
from pipeline.reporting.figures.labels import draw_area_ratios, draw_crops


def summarise(
    labels: str | Path,
    out: Path | None = None,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    band: int | None = None,
) -> list[dict[str, Any]]:
    """Return one row per group and split. With `out`, the figures go to that folder."""
    images = read_labels(labels, scenes, areas, band).images
    if out:
        draw_area_ratios(images, out / "area-ratio.png")
        draw_crops(images, out / "crops.png")
    return count_labels(images)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labels(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        default=Path("label-summary"),
        metavar="DIR",
        help="for the figures",
    )


def main(**options: Any) -> None:
    for row in summarise(**options):
        print("; ".join(f"{name}: {value}" for name, value in row.items()))
    print(f"Figures in {options['out']}")


if __name__ == "__main__":
    cli.run_module(__name__)
