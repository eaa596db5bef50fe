"""Draw a random sample of candidates and random plots, to measure precision and recall."""

import argparse
from pathlib import Path
from typing import Any

from catalogs.audit import draw
from catalogs.stored import StoredCatalog
from pipeline import arguments, cli


def audit(
    inventory: str | Path,
    sample: int = 200,
    plots: int = 20,
    plot_size: float | None = None,
    seed: int = 0,
) -> tuple[int, int]:
    """Draw an audit into the inventory, and return the numbers of candidates and plots."""
    return draw(StoredCatalog.read(Path(inventory)), sample, plots, plot_size, seed)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("inventory", type=Path)
    parser.add_argument(
        "--sample", type=arguments.number(int, 5), default=200, help="candidates (default: 200)"
    )
    parser.add_argument(
        "--plots",
        type=arguments.number(int, 0, 10_000),
        default=20,
        help="in all; earlier ones stay (default: 20)",
    )
    parser.add_argument(
        "--plot-size",
        type=arguments.number(float, 1, 1e5),
        metavar="METRES",
        help="a plot's side (default: 500 pixels)",
    )
    arguments.add_seed(parser)


def main(**options: Any) -> None:
    sampled, plots = audit(**options)
    print(f"{sampled} candidates and {plots} plots drawn. Go on with `rockfall review --audit`.")


if __name__ == "__main__":
    cli.run_module(__name__)
