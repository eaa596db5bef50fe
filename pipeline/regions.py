"""Counts and densities in each of your polygons, or in each class of slope."""

import argparse
from pathlib import Path
from typing import Any

import pandas as pd

from catalogs.own_files import REGION_TABLE, write_own
from catalogs.spreadsheet import to_csv
from pipeline import arguments, cli
from pipeline.reporting.regions import figures_by_region


def regions(
    inventory: str | Path,
    polygons: Path | None = None,
    *,
    layer: str | None = None,
    dem: Path | None = None,
    completeness: float | None = None,
) -> pd.DataFrame:
    """Return one row per polygon, then one per slope class, each over the area surveyed in it."""
    return figures_by_region(Path(inventory), polygons, layer, dem, completeness)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument("polygons", type=Path, nargs="?", help="any vector file that QGIS saves")
    parser.add_argument("--layer", help="of a file with several")
    parser.add_argument(
        "--dem", type=Path, help="an elevation model or a folder of them, for slope classes"
    )
    arguments.add_completeness(parser)
    parser.add_argument("-o", "--out", type=Path, default=Path("regions.csv"))


def main(out: Path, **options: Any) -> None:
    arguments.check_output(out, ".csv", options["inventory"])
    table = regions(**options)
    write_own(out, REGION_TABLE, to_csv(table))
    print(
        table.filter(regex="^(?!.*(_low|_high|confirmed|size_slope|azimuth))").to_string(
            index=False, na_rep="", max_rows=40
        )
    )
    print(f"All figures, with their intervals, are in {out}")


if __name__ == "__main__":
    cli.run_module(__name__)
