"""Export a snapshot of an inventory's reviews as labels for `train`."""

import argparse
import json
from pathlib import Path
from typing import Any

from pipeline import cli
from pipeline.errors import InputError
from pipeline.files import write_whole


def export(inventory: str | Path, out: str | Path) -> dict[str, Any]:
    """Write labels.json to the folder `out`, and return its content.

    It points at the scenes where they are.
    """
    from catalogs.survey import Survey
    from pipeline.labels.exporting import as_coco

    coco = as_coco(Survey.read(Path(inventory)))
    if not coco["images"]:
        raise InputError(
            f"{inventory}: has no confirmed or rejected row outside its audit. Review some first."
        )
    write_whole(Path(out) / "labels.json", json.dumps(coco))
    return coco


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument(
        "-o", "--out", type=Path, required=True, metavar="DIR", help="give it to `train` as LABELS"
    )


def main(inventory: Path, out: Path) -> None:
    coco = export(inventory, out)
    print(
        f"{len(coco['annotations'])} rockfalls and {coco['info']['negatives']} hard negatives in"
        f" {out}"
    )


if __name__ == "__main__":
    cli.run_module(__name__)
