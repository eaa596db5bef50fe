"""Whether a fine-tuning helped, in figures and in words."""

from pathlib import Path
from typing import Any

from models.checkpoint import Model
from pipeline.evaluation.metrics import HIT
from pipeline.labels.patches import Patch
from pipeline.training.validation import lowest_safe_threshold, other_terrain, validate

TUNED_NAME = "fine-tuned.safetensors"


def judge(original: Model, model: Model, patches: list[Patch], other_tiles: int) -> dict[str, Any]:
    """How both models do, and at which thresholds."""
    is_mapped, elsewhere = all(patch.is_mapped for patch in patches), other_terrain(other_tiles)
    before, after = (validate(network, patches) for network in (original, model))
    other_before, other_after = (validate(network, elsewhere) for network in (original, model))
    old = original.card.threshold
    best = after.best_threshold(HIT) if is_mapped else None
    new = round(max(best or old, lowest_safe_threshold(other_before, old, other_after)), 3)
    start, tuned = before.summary(old), after.summary(new)
    is_better = tuned["ap50"] > start["ap50"]
    return {
        "start": start | {"threshold": old},
        "fine_tuned": tuned | {"threshold": new},
        "threshold": new if is_better else old,
        "validation_labels": after.labels,
        "validation_is_mapped": is_mapped,
        "other_terrain": {
            "start": other_before.summary(old),
            "fine_tuned": other_after.summary(new),
        },
        "improved": is_better,
    }


def in_words(report: dict[str, Any], planned_steps: int, out: Path) -> str:
    """What to tell the user about a report, once its steps have been added to it."""
    steps = report["steps"]
    lines = [
        f"Of {planned_steps} steps each, the scanner took {steps['scanner']} and the detector"
        f" {steps['detector']}.",
        f"On {report['validation_labels']} validation labels: AP50"
        f" {report['start']['ap50']:.3f} before, {report['fine_tuned']['ap50']:.3f} after.",
    ]
    if not report["validation_is_mapped"]:
        lines.append(
            "Validation covers little but its own boxes. Where those are a model's finds, it cannot"
            " show that more is found, nor new false alarms. For that, map some plots in"
            " `rockfall review`, or give --areas around completely mapped ground."
        )
    if report["improved"]:
        lines.append(
            f"The fine-tuned model beats the starting one, and is in {out} with threshold"
            f" {report['threshold']}."
        )
    else:
        lines.append(
            f"The fine-tuned model ({TUNED_NAME}) does not beat the starting one,"
            f" so {out} holds the starting one."
        )
        if min(steps.values()) < planned_steps:
            lines.append("The time limit cut the training short, so the labels may yet help.")
    return "\n".join(lines)
