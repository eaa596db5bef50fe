"""Curves of training and of detection quality."""

import json
from pathlib import Path

import numpy as np

from pipeline.evaluation.metrics import AT_50, Matches
from pipeline.reporting.figures.page import panels


def draw_losses(training_folder: Path) -> None:
    """Draw the losses.json that a training left in its folder, as curves.png beside it."""
    losses = json.loads((training_folder / "losses.json").read_text())
    with panels(training_folder / "curves.png", len(losses)) as axes:
        for axis, (stage, values) in zip(axes, losses.items(), strict=True):
            span = max(1, len(values) // 100)
            means = np.reshape(values[: len(values) // span * span], (-1, span)).mean(axis=1)
            axis.plot(span * np.arange(1, len(means) + 1), means)
            axis.set(title=stage, xlabel="step", ylabel="loss")


def draw_quality(models: dict[str, Matches], path: Path) -> None:
    """Draw each model's F1 against confidence, and its precision against recall."""
    with panels(path, 2) as (f1, precision):
        for name, matches in models.items():
            f1.plot(matches.scores, matches.f1_curve(AT_50), label=name)
            precision.plot(*matches.curve(AT_50)[::-1])
        f1.set(xlabel="confidence", ylabel="F1 at an overlap of 0.5", xlim=(0, 1), ylim=(0, 1.02))
        precision.set(xlabel="recall", ylabel="precision", xlim=(0, 1), ylim=(0, 1.02))
        f1.legend(fontsize=7)


def draw_histories(histories: dict[str, list[dict[str, float]]], path: Path) -> None:
    """Draw each model's validation scores by epoch."""
    names = {"precision": "precision", "recall": "recall", "ap50": "mAP50", "ap50_95": "mAP50-95"}
    with panels(path, len(names), columns=2) as axes:
        for axis, (key, title) in zip(axes, names.items(), strict=True):
            for model, history in histories.items():
                axis.plot(
                    [point["epoch"] for point in history],
                    [point[key] for point in history],
                    ".-",
                    label=model,
                )
            axis.set(title=title, xlabel="epoch", ylim=(0, 1.02))
        axes[0].legend(fontsize=7)
