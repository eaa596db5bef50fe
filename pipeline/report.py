"""Write an inventory's report, statistics, density grid and CSV."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.reporting.report import write_report


def report(
    inventory: str | Path,
    out: str | Path | None = None,
    completeness: float | None = None,
    cell_size: float | None = None,
    scenes: Path | None = None,
) -> dict[str, Any]:
    """Write the report to the folder `out`, or beside the inventory, and return its statistics."""
    return write_report(
        Path(inventory), Path(out or Path(inventory).parent), completeness, cell_size, scenes
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument(
        "-o", "--out", type=Path, metavar="DIR", help="(default: beside the inventory)"
    )
    arguments.add_moved_scenes(parser)
    arguments.add_completeness(parser)
    parser.add_argument(
        "--cell-size",
        type=arguments.number(float, 50, 1e7),
        metavar="METRES",
        help="of the density grid, 50 or more (default: to suit the count)",
    )


def main(**options: Any) -> None:
    numbers = report(**options)
    for kind in ("raw", "confirmed", "corrected"):
        if numbers.get(f"{kind}_per_km2") is not None:
            density = (numbers[f"{kind}_per_km2{end}"] for end in ("", "_low", "_high"))
            print("{:10} {:.4g} per km² (95%: {:.4g} to {:.4g})".format(kind, *density))
    if numbers.get("audit_note"):
        print(numbers["audit_note"])
    print(f"Report in {(options['out'] or options['inventory'].parent) / 'report.html'}")


if __name__ == "__main__":
    cli.run_module(__name__)
