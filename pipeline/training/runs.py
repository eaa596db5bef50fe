"""The folder and the device that a training run works in."""

import hashlib
import json
import shutil
from pathlib import Path
from typing import Any

import torch
from torch import nn

from pipeline.figures.curves import draw_losses
from pipeline.training.loop import Progress


def on_device(network: nn.Module, device: str) -> None:
    torch.backends.cudnn.benchmark = True
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]


class RunFolder:
    """Keeps the state of an unfinished run, which only a run with the same inputs takes up."""

    def __init__(self, out: Path, inputs: object) -> None:
        self.out = out
        digest = hashlib.sha256(
            json.dumps(inputs, sort_keys=True, default=str).encode()
        ).hexdigest()
        self._states = out / "unfinished" / digest[:12]

    def state(self, stage: str) -> Path:
        return self._states / f"{stage}.safetensors"

    def record(self, progress: dict[str, Progress], device: str) -> dict[str, Any]:
        """Draw the curves, and say what the run took."""
        draw_losses(
            {stage: done.losses for stage, done in progress.items()}, self.out / "curves.png"
        )
        return {
            "hardware": "CPU" if device == "cpu" else torch.cuda.get_device_name(device),
            "steps": {stage: len(done.losses) for stage, done in progress.items()},
            "seconds": {stage: round(done.seconds) for stage, done in progress.items()},
        }

    def finish(self) -> None:
        shutil.rmtree(self._states.parent, ignore_errors=True)
