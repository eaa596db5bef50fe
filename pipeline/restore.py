"""Bring back the rockfalls that were deleted from a GeoPackage."""

import argparse
from pathlib import Path

from catalogs import store
from pipeline import cli
from pipeline.wording import counted


def restore(inventory: str | Path) -> int:
    """Restore the deleted rockfalls that the last run found, unreviewed, and return how many."""
    return store.restore(Path(inventory))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)


def main(inventory: Path) -> None:
    print(f"{counted(restore(inventory), 'rockfall')} restored in {inventory}")


if __name__ == "__main__":
    cli.run_module(__name__)
