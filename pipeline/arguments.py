"""The command-line arguments that several commands share."""

import argparse
import math
from collections.abc import Callable
from pathlib import Path
from typing import Any

from pipeline.errors import InputError
from pipeline.mapping.settings import BODIES


def number(kind: Callable[[str], Any], low: float, high: float = math.inf) -> Callable[[str], Any]:
    """An argument type for a number within bounds."""

    def parse(text: str) -> Any:
        if not (low <= (value := kind(text)) <= high and math.isfinite(value)):
            bounds = f"a number of {low} or more" if high == math.inf else f"from {low} to {high}"
            raise argparse.ArgumentTypeError(f"{text} is not {bounds}")
        return value

    parse.__name__ = "whole number" if kind is int else "number"
    return parse


def check_output(out: Path, suffix: str, *inputs: Path) -> None:
    """Refuse an output file that lacks the suffix, or that is one of the inputs."""
    if out.suffix.lower() != suffix or out.resolve() in {path.resolve() for path in inputs}:
        raise InputError(
            f"{out}: cannot be the output. Name a {suffix} file that is not one of the inputs."
        )


def add_scenes(parser: argparse.ArgumentParser) -> None:
    """Add the images to work on."""
    parser.add_argument(
        "scenes", nargs="+", type=Path, metavar="SCENE", help="images, or folders of them"
    )


def add_band(parser: argparse.ArgumentParser) -> None:
    """Add `--band`."""
    parser.add_argument(
        "--band",
        type=number(int, 1),
        help="counted from 1 (default: the luminance of RGB, the middle of three, or the first)",
    )


def add_body(parser: argparse.ArgumentParser) -> None:
    """Add `--body`."""
    parser.add_argument(
        "--body",
        type=str.lower,
        choices=BODIES,
        help="of images whose coordinate system claims to be the Earth's, such as EPSG:4326",
    )


def add_moved_scenes(parser: argparse.ArgumentParser) -> None:
    """Add `--scenes`, for a command that looks at an inventory's images."""
    parser.add_argument(
        "--scenes", type=Path, metavar="DIR", help="where the images are now, if they were moved"
    )


def add_device(parser: argparse.ArgumentParser) -> None:
    """Add `--device`."""
    parser.add_argument(
        "--device", default="auto", help="cpu, cuda or cuda:N (default: a GPU if one works)"
    )


def add_model(parser: argparse.ArgumentParser) -> None:
    """Add `--model` and `--device`."""
    parser.add_argument(
        "--model", help="a folder or file that `train` wrote (default: the shipped model)"
    )
    add_device(parser)


def add_search(parser: argparse.ArgumentParser) -> None:
    """Add the options of a search, which `detect` and `inventory` both take."""
    add_model(parser)
    parser.add_argument(
        "--min-score",
        type=number(float, 0, 1),
        help="0 keeps every candidate (default: the model's)",
    )
    parser.add_argument("--dem", type=Path, help="an elevation model, or a folder of them")
    parser.add_argument(
        "--downhill",
        action="store_true",
        help="lower the score of what would have run uphill on --dem, which must be in register",
    )
    parser.add_argument(
        "--exhaustive", action="store_true", help="slide the KANC3 detector over every window"
    )
    add_band(parser)
    add_body(parser)
    parser.add_argument(
        "--force", action="store_true", help="search what seems too coarse, or an elevation model"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="spread the work over this Dask cluster"
    )


def add_training_length(parser: argparse.ArgumentParser, prefix: str = "") -> None:
    """Add `--steps` and `--minutes`, with `prefix` before each name."""
    parser.add_argument(
        f"--{prefix}steps",
        type=number(int, 1),
        help="of each stage (default: 300 on a CPU, 1500 on a GPU)",
    )
    parser.add_argument(
        f"--{prefix}minutes", type=number(float, 0.01), help="a limit on the training itself"
    )


def add_seed(parser: argparse.ArgumentParser) -> None:
    """Add `--seed`."""
    parser.add_argument("--seed", type=number(int, 0), default=0, help="of random choices")


def add_areas(parser: argparse.ArgumentParser) -> None:
    """Add `--areas`."""
    parser.add_argument(
        "--areas", type=Path, help="polygons around the ground that was labelled completely"
    )


def add_labels(parser: argparse.ArgumentParser) -> None:
    """Add a label set, and the options that say how to read it."""
    parser.add_argument(
        "labels",
        type=Path,
        metavar="LABELS",
        help="a label file, or a folder with one and its images",
    )
    parser.add_argument(
        "--scenes", type=Path, help="where the images are (default: beside the labels)"
    )
    add_areas(parser)
    add_band(parser)


def add_completeness(parser: argparse.ArgumentParser) -> None:
    """Add `--completeness`."""
    parser.add_argument(
        "--completeness",
        type=number(float, 0.01, 10_000),
        metavar="METRES",
        help="fit sizes above this (default: 8 of the coarsest pixels)",
    )
