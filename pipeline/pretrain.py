"""Train a model on rendered scenes, as the shipped model was."""

import argparse
from pathlib import Path
from typing import Any

from models.card import ARCHITECTURES
from pipeline import arguments, cli
from pipeline.extras import require_train_extra
from pipeline.reporting.figures.curves import draw_losses


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    parser.add_argument(
        "--backgrounds", type=Path, help="a folder of real terrain without rockfalls"
    )
    parser.add_argument(
        "--backbone",
        type=Path,
        help="ResNet-18 weights, as safetensors, to start a detector of size s or r18 from",
    )
    parser.add_argument("--start", type=Path, help="a model to go on from")
    arguments.add_device(parser)
    recipe = parser.add_argument_group("recipe", argument_default=argparse.SUPPRESS)
    recipe.add_argument("--architecture", choices=ARCHITECTURES)
    for count in ("--scanner-steps", "--detector-steps", "--gate-steps", "--seed"):
        recipe.add_argument(count, type=arguments.number(int, 0))
    recipe.add_argument(
        "--batch",
        type=arguments.number(int, 1),
        help="scanner windows (default: 128; try 4 on a CPU)",
    )
    recipe.add_argument(
        "--tiles",
        type=arguments.number(int, 1),
        help="render so many tiles once, as suits a CPU (default: fresh ones for each round)",
    )
    recipe.add_argument("--learning-rate", type=arguments.number(float, 1e-7, 1))
    recipe.add_argument(
        "--frozen-statistics",
        action="store_true",
        help="keep the batch norms of --start, which a small batch would unsettle",
    )
    recipe.add_argument("--minutes", type=arguments.number(float, 0.01))
    for score in ("--threshold", "--gate-threshold"):
        recipe.add_argument(score, type=arguments.number(float, 0, 1))


def main(
    out: Path,
    backgrounds: Path | None,
    backbone: Path | None,
    start: Path | None,
    device: str,
    **recipe: Any,
) -> None:
    require_train_extra("Training")
    from pipeline.training.pretraining import Recipe, pretrain
    from pipeline.training.runs import logged_in

    with logged_in(out):
        print(pretrain(out, Recipe(**recipe), backgrounds, backbone, start, device))
    draw_losses(out)


if __name__ == "__main__":
    cli.run_module(__name__)
