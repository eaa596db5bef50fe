"""Match an inventory with a published point catalogue, inside the surveyed ground."""

import argparse
import logging
from pathlib import Path
from typing import Any

import pandas as pd

from catalogs import comparison
from catalogs.comparison import MATCHED, ONLY_OURS, ONLY_THEIRS
from catalogs.own_files import COMPARISON_TABLE, write_own
from catalogs.spreadsheet import to_csv
from catalogs.stored import StoredCatalog
from pipeline import arguments, cli
from pipeline.reporting.published import read_points

logger = logging.getLogger(__name__)


def compare(
    inventory: str | Path,
    published: str | Path,
    *,
    distance: float = 30.0,
    lon: str | None = None,
    lat: str | None = None,
    west_positive: bool = False,
) -> pd.DataFrame:
    """Return one row per rockfall, whose `match` is matched, only ours or only theirs."""
    points = read_points(Path(published), lon, lat, west_positive)
    table = comparison.compare(StoredCatalog.read(Path(inventory)), points, distance)
    if ignored := len(points) - table["published_line"].count():
        logger.warning(
            "%d of the %d published points lie off the lit, surveyed ground, and are left out.",
            ignored,
            len(points),
        )
    return table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument("published", type=Path, help="a CSV with longitudes in 0..360 or -180..180")
    parser.add_argument(
        "--distance",
        type=arguments.number(float, 0, comparison.FARTHEST_MATCH_M),
        default=30.0,
        metavar="METRES",
        help="of a match, at most (default: 30)",
    )
    parser.add_argument("--lon", metavar="COLUMN")
    parser.add_argument("--lat", metavar="COLUMN")
    parser.add_argument("--west-positive", action="store_true", help="its longitudes grow westward")
    parser.add_argument("-o", "--out", type=Path, default=Path("comparison.csv"))


def main(out: Path, **options: Any) -> None:
    arguments.check_output(out, ".csv", options["inventory"], options["published"])
    table = compare(**options)
    write_own(out, COMPARISON_TABLE, to_csv(table))
    print(
        ", ".join(
            f"{(table['match'] == kind).sum()} {kind}" for kind in (MATCHED, ONLY_OURS, ONLY_THEIRS)
        ),
        f"in {out}",
    )


if __name__ == "__main__":
    cli.run_module(__name__)
