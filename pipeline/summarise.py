"""Summarise a label set, with its area-ratio box plot and a preview of its dynamic crops."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import cli


def summarise(
    labels: str | Path,
    out: Path | None = None,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
) -> list[dict[str, Any]]:
    """One row per group and split. With `out`, the figures go to that folder."""
    import numpy as np

    from pipeline.labels.reading import read_labels

    images, rows = read_labels(Path(labels), scenes, areas), []
    for group, split in sorted({(image.group, image.split) for image in images}):
        own = [image for image in images if (image.group, image.split) == (group, split)]
        boxes = np.concatenate([image.boxes for image in own])
        sides = boxes[:, 2:] - boxes[:, :2]
        rows.append(
            {
                "set": f"{group}/{split}",
                "images": len(own),
                "negative images": sum(not image.corners for image in own),
                "boxes": len(boxes),
                "box side in px (least, median, most)": np.quantile(sides, [0, 0.5, 1])
                .round(1)
                .tolist()
                if len(boxes)
                else None,
                "labelled Mpx": round(sum(image.known.area for image in own) / 1e6, 2),
            }
        )
    if out:
        from pipeline.figures.labels import draw_area_ratios, draw_crops

        draw_area_ratios(images, out / "area-ratio.png")
        draw_crops(images, out / "crops.png")
    return rows


def add_arguments(parser: argparse.ArgumentParser) -> None:
    cli.add_label_arguments(parser)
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
