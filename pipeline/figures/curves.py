"""Curves of training and of detection quality."""

from pathlib import Path

import numpy as np

from pipeline.figures.page import panels


def draw_losses(losses: dict[str, list[float]], path: Path) -> None:
    with panels(path, len(losses)) as axes:
        for axis, (stage, values) in zip(axes, losses.items(), strict=True):
            span = max(1, len(values) // 100)
            means = np.reshape(values[: len(values) // span * span], (-1, span)).mean(axis=1)
            axis.plot(span * np.arange(1, len(means) + 1), means)
            axis.set(title=stage, xlabel="step", ylabel="loss")
