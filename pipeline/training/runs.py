"""The folder and the device that a training run works in."""

import hashlib
import json
import logging
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
from torch import nn

from catalogs.files import write_whole
from pipeline.training import loop
from pipeline.training.loop import Progress

LOG_NAME = "training.log"


def on_device(network: nn.Module, device: str) -> None:
    """Move a network to a device, in the memory layout that trains fastest."""
    torch.backends.cudnn.benchmark = True
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]


@contextmanager
def logged_in(out: Path) -> Iterator[None]:
    """Write the training's progress to a log in its folder; and print it, if no bar can show it."""
    out.mkdir(parents=True, exist_ok=True)
    handlers: list[logging.Handler] = [logging.FileHandler(out / LOG_NAME, encoding="utf-8")]
    if not sys.stderr.isatty():
        handlers.append(logging.StreamHandler())
    level = loop.logger.level
    loop.logger.setLevel(logging.INFO)
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))
        loop.logger.addHandler(handler)
    try:
        yield
    finally:
        loop.logger.setLevel(level)
        for handler in handlers:
            loop.logger.removeHandler(handler)
            handler.close()


class RunFolder:
    """The folder of a training run. Only a run with the same inputs resumes from it."""

    def __init__(self, out: Path, inputs: object) -> None:
        self.out = out
        digest = hashlib.sha256(
            json.dumps(inputs, sort_keys=True, default=str).encode()
        ).hexdigest()
        self._states = out / "unfinished" / digest[:12]

    def state(self, stage: str) -> Path:
        """The file that a stage's unfinished state is kept in."""
        return self._states / f"{stage}.safetensors"

    def record(self, progress: dict[str, Progress], device: str) -> dict[str, Any]:
        """Write each stage's losses to losses.json, and return what the run took."""
        losses = {stage: done.losses for stage, done in progress.items()}
        write_whole(self.out / "losses.json", json.dumps(losses))
        return {
            "hardware": "CPU" if device == "cpu" else torch.cuda.get_device_name(device),
            "steps": {stage: len(done.losses) for stage, done in progress.items()},
            "seconds": {stage: round(done.seconds) for stage, done in progress.items()},
        }

    def finish(self) -> None:
        """Remove the unfinished state."""
        shutil.rmtree(self._states.parent, ignore_errors=True)
