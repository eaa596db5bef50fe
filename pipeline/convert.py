"""Convert a model for the CPU, so that it runs where torch is not installed."""

import argparse
from pathlib import Path

from models.card import locate
from pipeline import cli
from pipeline.inference.runtimes.converted import convert_beside


def convert(model: str | Path) -> Path:
    """Write the model's converted networks beside its checkpoint, and return their folder."""
    return convert_beside(locate(model))


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, help="a checkpoint, or the folder that holds one")


def main(model: Path) -> None:
    print(f"Converted networks in {convert(model)}")


if __name__ == "__main__":
    cli.run_module(__name__)
