"""Images a second at 320 px and batch 16: our loop against ultralytics' RT-DETR trainer."""

import argparse
import contextlib
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

import cv2
import numpy as np
import torch

from benchmarks.paper import render_set
from models.compared_detectors import compared_detector
from models.offline import offline_imports
from pipeline.inference.runtimes.devices import choose_device
from pipeline.paper.experiment import training_loss
from pipeline.paper.plan import CROP_PX, Protocol, Run
from pipeline.paper.samples import Sample, load_splits
from pipeline.scenes.grey import as_grey
from pipeline.training.gradients import Loss
from pipeline.training.loop import Schedule, fit
from pipeline.training.runs import on_device

BATCH = Protocol().batch


class Enough(Exception):
    """Stops ultralytics' trainer."""


def rate(step_times: list[float]) -> float:
    """Over the second half of the steps, once the kernels are chosen."""
    return BATCH / float(np.diff(step_times[len(step_times) // 2 :]).mean())


def ours(name: str, samples: list[Sample], steps: int, device: str, folder: Path) -> str:
    network, times = compared_detector(name), []
    on_device(network, device)
    compute = training_loss(network, samples, Run(name), BATCH)

    def clocked() -> torch.Tensor:
        times.append(time.perf_counter())
        return compute()

    progress = fit(
        network, lambda _: [Loss(clocked)], Schedule(steps, BATCH, 1e-4, steps), 0, folder / name
    )
    return f"{rate(times):.0f} images/s; loss {progress.losses[0]:.1f} to {progress.losses[-1]:.1f}"


def theirs(samples: list[Sample], steps: int, device: str, folder: Path) -> str:
    with offline_imports():
        from ultralytics import RTDETR

    for index, sample in enumerate((samples * steps * BATCH)[: (steps + 1) * BATCH]):
        cv2.imwrite(str(folder / f"{index}.png"), as_grey(sample.resized(CROP_PX)))
        lines = (
            f"0 {(a + c) / 2} {(b + d) / 2} {c - a} {d - b}\n"
            for a, b, c, d in sample.boxes.clip(0, 1)
        )
        (folder / f"{index}.txt").write_text("".join(lines))
    (folder / "data.yaml").write_text(f"train: {folder}\nval: {folder}\nnames: [rockfall]\n")
    network, times = RTDETR(str(Path(__file__).with_name("rtdetr-r18.yaml"))), []

    def clock(_trainer: object) -> None:
        times.append(time.perf_counter())
        if len(times) == steps:
            raise Enough

    network.add_callback("on_train_batch_end", clock)
    # Both of these would download a file.
    offline = (
        patch("ultralytics.engine.trainer.check_amp", return_value=device != "cpu"),
        patch("ultralytics.data.utils.check_font"),
    )
    with contextlib.suppress(Enough), offline[0], offline[1]:
        settings = {
            "imgsz": CROP_PX,
            "batch": BATCH,
            "nbs": BATCH,
            "optimizer": "AdamW",
            "lr0": 1e-4,
            "deterministic": False,
        }
        network.train(
            data=folder / "data.yaml",
            project=folder,
            device=device,
            plots=False,
            val=False,
            workers=4,
            **settings,
        )
    return f"{rate(times):.0f} images/s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=40)
    steps, device = parser.parse_args().steps, choose_device("auto")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        render_set(folder / "patches", 2, device)
        samples = load_splits(folder / "patches", on_crops=True, seed=0).train
        for network in ("kanc3-r18", "repc3-r18"):
            print(network, ours(network, samples, steps, device, folder), flush=True)
        print("ultralytics RT-DETR-R18", theirs(samples, steps, device, folder), flush=True)


if __name__ == "__main__":
    main()
