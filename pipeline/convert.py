"""Convert a model for the CPU, so that it runs where torch is not installed."""

import argparse
from pathlib import Path

from models.card import locate
from pipeline import cli
from pipeline.inference.runtimes.converted import convert_beside


def convert(model: str | Path) -> Path:
    """Convert a checkpoint, or all in a model's folder, and return the first one's networks."""
    folder = convert_beside(locate(model))
    for checkpoint in sorted(Path(model).glob("*.safetensors")):
        convert_beside(checkpoint)
    return folder


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("model", type=Path, help="a checkpoint, or the folder that holds one")


def main(model: Path) -> None:
    print(f"Converted networks in {convert(model)}")


if __name__ == "__main__":
    cli.run_module(__name__)
