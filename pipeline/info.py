"""Show what the product makes of scenes, before a long run."""

import argparse
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.scenes.finding import find_scenes
from pipeline.scenes.inspection import inspect

TABLE_COLUMNS = [
    "body",
    "projection",
    "width",
    "height",
    "ground_pixel_m",
    "centre_lon_lat",
    "valid_share",
]


def info(
    scenes: str | Path | Iterable[str | Path], band: int | None = None, body: str | None = None
) -> dict[str, dict[str, Any]]:
    """Return facts about each scene, by its key."""
    return {key: inspect(path, band, body) for key, path in find_scenes(scenes).items()}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_scenes(parser)
    arguments.add_band(parser)
    arguments.add_body(parser)
    parser.add_argument("--json", dest="as_json", action="store_true")


def main(scenes: list[Path], band: int | None, body: str | None, as_json: bool) -> int:
    found = info(scenes, band, body)
    if as_json:
        print(json.dumps(found, indent=2))
    elif len(found) == 1 and not scenes[0].is_dir():
        for name, value in next(iter(found.values())).items():
            if value is not None and value != []:
                print(f"{name.replace('_', ' '):18} {_text(value)}")
    else:
        _print_table(found)
    return int(all(facts["problem"] for facts in found.values()))


def _print_table(found: dict[str, dict[str, Any]]) -> None:
    rows = [["scene", *TABLE_COLUMNS, "remarks"]]
    for key, facts in found.items():
        remarks = (
            facts["problem"].removeprefix(f"{facts['path']}: ")
            if facts["problem"]
            else "; ".join(facts["notes"])
        )
        rows.append([key, *(_text(facts.get(name, "-")) for name in TABLE_COLUMNS), remarks])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        print(
            "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip()
        )


def _text(value: object) -> str:
    if isinstance(value, list):
        return (
            (", " if isinstance(value[0], float) else "; ").join(map(_text, value))
            if value
            else "-"
        )
    return str(value)


if __name__ == "__main__":
    cli.run_module(__name__)
