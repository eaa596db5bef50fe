"""Measure the points and tracks that you have edited or drawn, and export track profiles."""

import argparse
from pathlib import Path

from catalogs.own_files import PROFILE_TABLE, check_replaceable
from pipeline import arguments, cli
from pipeline.mapping.edited_files import measure_file
from pipeline.mapping.profile_table import write_profiles
from pipeline.wording import counted


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path, help="or the GeoPackage of one scene")
    parser.add_argument(
        "--dem", type=Path, help="an elevation model, or a folder of them (default: the last used)"
    )
    arguments.add_body(parser)
    arguments.add_moved_scenes(parser)
    parser.add_argument(
        "--profiles",
        type=Path,
        metavar="CSV",
        help="write each track's distance, elevation and width, step by step",
    )


def main(
    inventory: Path, dem: Path | None, body: str | None, scenes: Path | None, profiles: Path | None
) -> None:
    if profiles:
        arguments.check_output(profiles, ".csv")
        check_replaceable(profiles, PROFILE_TABLE)
    count = measure_file(inventory, dem, body, scenes)
    print(f"{counted(count, 'rockfall')} measured in {inventory}")
    if profiles:
        print(f"{counted(write_profiles(inventory, profiles, scenes), 'profile')} in {profiles}")


if __name__ == "__main__":
    cli.run_module(__name__)
