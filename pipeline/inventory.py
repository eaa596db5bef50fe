"""Map many scenes into one inventory, with its QGIS project and report."""

import argparse
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.workflow.launch import run_workflow


def inventory(scenes: str | Path | Iterable[str | Path], out: str | Path, **options: Any) -> Path:
    """Run the workflow and return the inventory's file. Takes `jobs` and the config keys."""
    return run_workflow(scenes, out, **options).inventory


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_scenes(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        default=Path("results"),
        metavar="DIR",
        help="a second run there searches only what has changed (default: results)",
    )
    parser.add_argument(
        "-j",
        "--jobs",
        type=arguments.number(int, 1),
        help="threads of all running jobs together (default: twice the cores)",
    )
    arguments.add_search(parser)
    parser.add_argument("--labels", type=Path, help="fine-tune the model on these first")
    arguments.add_areas(parser)
    arguments.add_training_length(parser, prefix="train-")
    arguments.add_seed(parser)


def main(**options: Any) -> None:
    print(run_workflow(**options).stamp.read_text("utf-8"), end="")


if __name__ == "__main__":
    cli.run_module(__name__)
