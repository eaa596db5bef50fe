"""Export a snapshot of an inventory's reviews as labels for `train`."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.labels.exporting import export_labels
from pipeline.wording import counted


def export(inventory: str | Path, out: str | Path, scenes: Path | None = None) -> dict[str, Any]:
    """Write labels.json to the folder `out`, and return its content.

    It points at the scenes where they are.
    """
    return export_labels(Path(inventory), Path(out), scenes)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="DIR", help="give it to `train` as LABELS"
    )
    arguments.add_moved_scenes(parser)


def main(inventory: Path, out: Path, scenes: Path | None) -> None:
    coco = export(inventory, out, scenes)
    found, info = counted(len(coco["annotations"]), "rockfall"), coco["info"]
    negatives, plots = counted(info["negatives"], "hard negative"), counted(info["plots"], "plot")
    print(f"{found}, {negatives} and {plots} in {out}")


if __name__ == "__main__":
    cli.run_module(__name__)
