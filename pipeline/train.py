"""Fine-tune a model on your own labels."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import cli

ARCHITECTURES = ("kanc3-s", "kanc3-r18", "repc3-s", "repc3-r18")


def train(
    labels: str | Path,
    out: str | Path,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    model: str | Path | None = None,
    device: str = "auto",
    **tuning: Any,
) -> dict[str, Any]:
    """Write a model to the folder `out`, and return how it did.

    `tuning` sets fields of `Tuning`.
    """
    from models.card import locate
    from pipeline.labels.preparing import prepare
    from pipeline.labels.reading import read_labels
    from pipeline.training.finetuning import Tuning, finetune

    start, settings, prepared = (
        locate(model),
        Tuning(**tuning),
        Path(out) / "unfinished" / "patches",
    )
    images = read_labels(Path(labels), scenes, areas)
    prepare(images, prepared, settings.seed)
    return finetune(prepared, Path(out), start, settings, device)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    cli.add_label_arguments(parser)
    parser.add_argument(
        "-o",
        "--out",
        type=Path,
        required=True,
        metavar="DIR",
        help="the same command resumes there",
    )
    cli.add_model_arguments(parser)
    parser.add_argument(
        "--steps",
        type=cli.number(int, 1),
        help="of each stage (default: 300 on a CPU, 1500 on a GPU)",
    )
    parser.add_argument(
        "--minutes", type=cli.number(float, 0.01), help="a limit on the training itself"
    )
    parser.add_argument("--learning-rate", type=cli.number(float, 1e-9, 1), default=4e-4)
    cli.add_seed_argument(parser)
    parser.add_argument(
        "--architecture",
        choices=ARCHITECTURES,
        help="of the detector (default: the starting model's)",
    )
    parser.add_argument(
        "--crop-margin",
        type=cli.number(float, 0.5, 4),
        help="crop side over that of the paper's crop",
    )
    parser.add_argument("--crop-by", choices=("box", "diameter"), help="what sizes a crop")
    parser.add_argument(
        "--enhance",
        action=argparse.BooleanOptionalAction,
        help="wavelet denoising and Retinex on crops",
    )


def main(**options: Any) -> None:
    report = train(**options)
    from pipeline.training.finetuning import verdict

    print(verdict(report, options["out"]))


if __name__ == "__main__":
    cli.run_module(__name__)
