"""Counts and densities in each of your polygons, or in each class of slope."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pipeline import cli
from pipeline.errors import InputError
from pipeline.files import write_whole
from pipeline.report import add_completeness_argument

if TYPE_CHECKING:
    import pandas as pd


def regions(
    inventory: str | Path,
    polygons: Path | None = None,
    *,
    layer: str | None = None,
    dem: Path | None = None,
    completeness: float | None = None,
) -> "pd.DataFrame":
    """One row per polygon, then one per slope class, each over the area surveyed in it."""
    import pandas as pd

    from catalogs.statistics import Statistics
    from catalogs.survey import Survey
    from pipeline.reporting.regions import by_polygon, by_slope

    if not (polygons or dem):
        raise InputError(
            f"{inventory}: nothing to divide it by. Give a polygon layer, --dem, or both."
        )
    survey = Survey.read(Path(inventory))
    if not survey.area_km2(survey.ground):
        raise InputError(f"{inventory}: has no lit, surveyed ground. Search more scenes.")
    statistics = Statistics(survey, completeness)
    tables = [by_polygon(statistics, polygons, layer)] if polygons else []
    return pd.concat([*tables, *([by_slope(statistics, dem)] if dem else [])], ignore_index=True)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument("polygons", type=Path, nargs="?", help="any vector file that QGIS saves")
    parser.add_argument("--layer", help="of a file with several")
    parser.add_argument(
        "--dem", type=Path, help="an elevation model or a folder of them, for slope classes"
    )
    add_completeness_argument(parser)
    parser.add_argument("-o", "--out", type=Path, default=Path("regions.csv"))


def main(out: Path, **options: Any) -> None:
    from catalogs.spreadsheet import to_csv

    cli.check_output(out, ".csv", options["inventory"])
    table = regions(**options)
    write_whole(out, to_csv(table))
    print(
        table.filter(regex="^(?!.*(_low|_high|confirmed|size_slope|azimuth))").to_string(
            index=False, na_rep="", max_rows=40
        )
    )
    print(f"All figures, with their intervals, are in {out}")


if __name__ == "__main__":
    cli.run_module(__name__)
