"""Tables 2 and 3 and the paper's figures, from the results of the trainings."""

import json
from pathlib import Path
from typing import Any

import numpy as np

from catalogs.files import write_whole
from pipeline.evaluation.metrics import Matches
from pipeline.paper.experiment import SHOWN_SAMPLES, score_blind
from pipeline.paper.plan import BLIND, CROP_PX, RUNS, TABLES
from pipeline.paper.samples import Sample, load_splits
from pipeline.reporting.figures.curves import draw_histories, draw_quality
from pipeline.reporting.figures.overlays import LEGEND, hits_and_misses, show
from pipeline.reporting.figures.page import panels

COLUMNS = (
    "Model | Split | Precision | Recall | F1 | mAP50 (95%) | mAP50-95"
    " | Whole-image mAP50 (95%) | Epochs"
)


def write_tables(prepared: Path, runs: Path, out: Path, seed: int = 0) -> Path:
    """Write tables.md and the figures to `out` from `runs`/NAME.json, and return tables.md."""
    results = {name: json.loads((runs / f"{name}.json").read_text()) for name in RUNS}
    splits = load_splits(prepared, on_crops=True, seed=seed)
    on_crops = {name: results[name] for name, run in RUNS.items() if run.on_crops}
    draw_histories(
        {name: result["history"] for name, result in on_crops.items()}, out / "training-curves.png"
    )
    draw_quality(
        {name: _matches(**result["curve"]) for name, result in on_crops.items()},
        out / "f1-and-precision.png",
    )
    _draw_receptive_fields(on_crops, out / "receptive-field.png")
    _draw_overlays(on_crops, splits.test[:SHOWN_SAMPLES], out / "overlays.png")

    first, results = next(iter(results.values())), results | {BLIND: score_blind(splits)}
    lines = [
        f"{len(splits.train)} training, {len(splits.validation)} validation and {len(splits.test)}"
        " test crops;"
        f" {len(splits.test_images)} whole test images."
        f" Batch {first['batch']}, on {first['hardware']}."
    ]
    for title, names in TABLES.items():
        lines += ["", f"### {title}", "", f"| {COLUMNS} |", "|---" * (COLUMNS.count("|") + 1) + "|"]
        lines += [
            _row(name, split, results[name]) for name in names for split in ("validation", "test")
        ]
    write_whole(out / "tables.md", "\n".join(lines) + "\n")
    return out / "tables.md"


def _row(name: str, split: str, result: dict[str, Any]) -> str:
    def with_interval(scores: dict[str, Any]) -> str:
        return "{:.3f} ({:.2f} to {:.2f})".format(scores["ap50"], *scores["intervals"]["ap50"])

    scores = result[split]
    cells = [
        name,
        split,
        *(f"{scores[key]:.3f}" for key in ("precision", "recall", "f1")),
        with_interval(scores),
    ]
    cells += [
        f"{scores['ap50_95']:.3f}",
        with_interval(result["whole"]) if split == "test" and "whole" in result else "",
    ]
    return (
        f"| {' | '.join(cells)} | {format(result['epochs'], '.1f') if 'epochs' in result else ''} |"
    )


def _matches(scores: list[float], correct: list[list[bool]], labels: int) -> Matches:
    return Matches(np.array(scores), np.array(correct, bool), labels)


def _draw_receptive_fields(results: dict[str, Any], path: Path) -> None:
    fields = {
        name: result["receptive_field"]
        for name, result in results.items()
        if "receptive_field" in result
    }
    with panels(
        path,
        len(fields),
        inches=(3.2, 3.4),
        title="Effective receptive field of the backbone's last layer",
    ) as axes:
        for axis, (name, field) in zip(axes, fields.items(), strict=True):
            axis.imshow(np.sqrt(field), extent=(0, CROP_PX, CROP_PX, 0))
            axis.set_title(name)


def _draw_overlays(results: dict[str, Any], samples: list[Sample], path: Path) -> None:
    cases = [
        (name, sample, boxes)
        for name, result in results.items()
        for sample, boxes in zip(samples, result["shown"], strict=True)
    ]
    with panels(path, len(cases), len(samples), (1.9, 2.0), title=LEGEND) as axes:
        for axis, (name, sample, boxes) in zip(axes, cases, strict=True):
            show(axis, sample.resized(CROP_PX), name)
            hits_and_misses(axis, np.reshape(boxes, (-1, 4)) * CROP_PX, sample.boxes * CROP_PX)
