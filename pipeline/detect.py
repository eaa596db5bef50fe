"""Find the rockfalls in orbital images, and write a GeoPackage for each."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.errors import InputError
from pipeline.mapping.scene_files import detect_each
from pipeline.wording import counted


def detect(
    scenes: str | Path | Iterable[str | Path], out: str | Path = ".", **options: Any
) -> list[Path]:
    """Search scenes and return their files. Takes the command's options; stops at a failure."""
    files = []
    for outcome in detect_each(scenes, out, **options):
        if outcome.file is None:
            raise InputError(outcome.problem)
        files.append(outcome.file)
    return files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_scenes(parser)
    parser.add_argument(
        "-o", "--out", type=Path, default=Path(), help="a folder; or, for one scene, a .gpkg file"
    )
    arguments.add_search(parser)


def main(**options: Any) -> int:
    failures = 0
    for outcome in detect_each(**options):
        if outcome.file is None:
            failures += 1
            print(outcome.problem, file=sys.stderr)
        else:
            print(f"{counted(outcome.rockfalls, 'rockfall')} in {outcome.file}", flush=True)
    return int(failures > 0)


if __name__ == "__main__":
    cli.run_module(__name__)
