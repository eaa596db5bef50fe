"""Fine-tune a model on your own labels."""

import argparse
import logging
from pathlib import Path
from typing import Any

from models.card import ARCHITECTURES, locate
from pipeline import arguments, cli
from pipeline.extras import require_train_extra
from pipeline.labels.preparing import prepare
from pipeline.labels.reading import read_labels
from pipeline.reporting.figures.curves import draw_losses
from pipeline.training.earlier_models import copy_aside

logger = logging.getLogger(__name__)


def train(
    labels: str | Path,
    out: str | Path,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    band: int | None = None,
    model: str | Path | None = None,
    device: str = "auto",
    **tuning: Any,
) -> dict[str, Any]:
    """Write a model to the folder `out`, and return how it did.

    `tuning` sets fields of `Tuning`.
    """
    require_train_extra("Training")
    from pipeline.training.finetuning import Tuning, finetune
    from pipeline.training.runs import logged_in

    start, settings, out = locate(model), Tuning(**tuning), Path(out)
    prepared = out / "unfinished" / "patches"
    prepare(read_labels(labels, scenes, areas, band).images, prepared, settings.seed)
    if copy := copy_aside(out):
        logger.warning("The model that was in %s is kept in %s.", out, copy)
    with logged_in(out):
        report = finetune(prepared, out, start, settings, device)
    draw_losses(out)
    return report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labels(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="the same command resumes there",
    )
    arguments.add_model(parser)
    arguments.add_training_length(parser)
    parser.add_argument("--learning-rate", type=arguments.number(float, 1e-9, 1), default=4e-4)
    arguments.add_seed(parser)
    parser.add_argument(
        "--architecture",
        choices=ARCHITECTURES,
        help="of the detector (default: the starting model's)",
    )
    parser.add_argument(
        "--crop-margin",
        type=arguments.number(float, 0.5, 4),
        help="crop side over that of the paper's crop",
    )
    parser.add_argument("--crop-by", choices=("box", "diameter"), help="what sizes a crop")
    parser.add_argument(
        "--enhance",
        action=argparse.BooleanOptionalAction,
        help="wavelet denoising and Retinex on crops",
    )


def main(**options: Any) -> None:
    print(train(**options)["verdict"])


if __name__ == "__main__":
    cli.run_module(__name__)
