"""Score a model on whole labelled images."""

import argparse
import json
from pathlib import Path
from typing import Any

from pipeline import cli

SCORE_FLOOR = 0.01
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
    model: str | Path | None = None,
    device: str = "auto",
    min_score: float | None = None,
    exhaustive: bool = False,
    figures: Path | None = None,
) -> dict[str, Any]:
    """Scores with their 95% intervals. Of a set that has a test split, only that is scored."""
    from dataclasses import replace

    from tqdm import tqdm

    from pipeline.inference.metrics import Matches, intervals
    from pipeline.labels.reading import read_labels
    from pipeline.labels.scoring import judge
    from pipeline.scenes.surveying import Settings, Surveyor

    settings = Settings.of(model, min_score, exhaustive)
    images = read_labels(Path(labels), scenes, areas)
    images = [image for image in images if image.split == "test"] or images
    surveyor = Surveyor(replace(settings, min_score=min(SCORE_FLOOR, settings.min_score)), device)
    judged = [
        judge(image, surveyor) for image in tqdm(images, unit="image", leave=False, disable=None)
    ]
    matches = [image.matches for image in judged]
    pooled = Matches.pooled(matches)
    if figures:
        from pipeline.figures.curves import draw_quality
        from pipeline.figures.labels import draw_judged

        draw_quality({"model": pooled}, figures / "curves.png")
        draw_judged(judged, settings.min_score, figures / "overlays.png")
    return pooled.summary(settings.min_score) | {
        "intervals": intervals(matches, settings.min_score),
        "threshold": settings.min_score,
        "images": len(images),
        "labels": pooled.labels,
        "detections": int((pooled.scores >= settings.min_score).sum()),
        "model": settings.model_hash,
    }


def add_arguments(parser: argparse.ArgumentParser) -> None:
    cli.add_label_arguments(parser)
    cli.add_model_arguments(parser)
    parser.add_argument(
        "--min-score",
        type=cli.number(float, 0, 1),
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
