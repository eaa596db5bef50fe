"""Score a model on whole labelled images."""

import argparse
import json
import logging
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.evaluation.scoring import Evaluation
from pipeline.labels.reading import read_labels
from pipeline.mapping.settings import SearchSettings
from pipeline.reporting.figures.curves import draw_quality
from pipeline.reporting.figures.labels import draw_judged

logger = logging.getLogger(__name__)

SHOWN = (
    "ap50",
    "ap50_95",
    "hit_ap",
    "precision",
    "recall",
    "f1",
    "hit_precision",
    "hit_recall",
    "hit_f1",
)


def evaluate(
    labels: str | Path,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    band: int | None = None,
    model: str | Path | None = None,
    device: str = "auto",
    min_score: float | None = None,
    exhaustive: bool = False,
    figures: Path | None = None,
) -> dict[str, Any]:
    """Return the scores with their 95% intervals. Of a set with a test split, that is scored."""
    settings = SearchSettings.of(model, min_score, exhaustive)
    labelled = read_labels(labels, scenes, areas, band)
    if any(image.reviewed is not None for image in labelled.images):
        logger.warning(
            "%s: these labels are reviews of a model's own finds, so that model scores too well."
            " Score it on ground that was mapped by eye.",
            labels,
        )
    evaluation = Evaluation.of(labelled.test_images or labelled.images, settings, device)
    if figures:
        draw_quality({"model": evaluation.pooled}, figures / "curves.png")
        draw_judged(evaluation.images, settings.min_score, figures / "overlays.png")
    return evaluation.scores()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labels(parser)
    arguments.add_model(parser)
    parser.add_argument(
        "--min-score",
        type=arguments.number(float, 0, 1),
        help="for precision and recall (default: the model's)",
    )
    parser.add_argument("--exhaustive", action="store_true")
    parser.add_argument(
        "--figures", type=Path, metavar="DIR", help="draw curves, and hits and misses, there"
    )
    parser.add_argument("--json", dest="as_json", action="store_true")


def main(as_json: bool, **options: Any) -> None:
    scores = evaluate(**options)
    if as_json:
        print(json.dumps(scores, indent=2))
        return
    print(
        "{labels} labels in {images} images; {detections} detections at {threshold} or more".format(
            **scores
        )
    )
    for name in SHOWN:
        print(
            "{:14} {:.3f}  (95%: {:.3f} to {:.3f})".format(
                name, scores[name], *scores["intervals"][name]
            )
        )


if __name__ == "__main__":
    cli.run_module(__name__)
