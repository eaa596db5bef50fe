"""One training of the paper, and its scores."""

import json
import math
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torchvision.ops import nms

from catalogs.files import write_whole
from models.card import fingerprint
from models.compared_detectors import ComparedDetector, RtDetr, compared_detector
from pipeline.cores import usable_cores
from pipeline.evaluation.metrics import AT_50, Matches, intervals
from pipeline.inference.boxes import centres
from pipeline.inference.runtimes.devices import choose_device
from pipeline.inference.source import ArraySource
from pipeline.labels.patches import INDEX, Patch
from pipeline.paper.plan import RUNS, Protocol, Run
from pipeline.paper.samples import Sample, Splits, load_splits
from pipeline.training.gradients import Loss
from pipeline.training.loop import Schedule, fit
from pipeline.training.runs import RunFolder, on_device

SHORTEST_ROUND_STEPS = 100
CURVE_SAMPLES = 64
SHOWN_SAMPLES = 6
BLIND_BOX = np.array([[0.3, 0.3, 0.7, 0.7, 1.0]])

Predict = Callable[[list[Sample]], list[NDArray]]
"""Rows of box and score for each sample."""


def run_experiment(
    prepared: Path, name: str, protocol: Protocol, result_file: Path, device: str = "auto"
) -> None:
    """Train and score the run `name` of `RUNS`, and write its result as JSON."""
    run, device = RUNS[name], choose_device(device)
    splits = load_splits(prepared, run.on_crops, protocol.seed)
    torch.set_num_threads(usable_cores())
    torch.manual_seed(protocol.seed)
    network = compared_detector(run.network)
    on_device(network, device)
    folder = RunFolder(
        result_file.with_suffix(""), [fingerprint(prepared / INDEX), asdict(protocol)]
    )
    steps_per_epoch = math.ceil(len(splits.train) / protocol.batch)
    schedule = Schedule(
        steps=protocol.steps or protocol.epochs * steps_per_epoch,
        batch=protocol.batch,
        learning_rate=protocol.learning_rate,
        steps_per_round=max(steps_per_epoch, SHORTEST_ROUND_STEPS),
        seconds=60 * (protocol.minutes or math.inf),
        decay=False,
    )

    def validate(averaged: nn.Module, step: int) -> dict[str, float]:
        judged = _judge(
            _predictor(averaged, run, protocol.batch), splits.validation[:CURVE_SAMPLES]
        )
        return _best_summary(Matches.pooled(judged)) | {"epoch": step / steps_per_epoch}

    loss = Loss(training_loss(network, splits.train, run, protocol.batch))
    progress = fit(
        network, lambda _seed: [loss], schedule, protocol.seed, folder.state(name), validate
    )
    torch.backends.cudnn.benchmark = False
    predict = _predictor(network, run, protocol.batch)
    result = score(predict, splits, run) | folder.record({name: progress}, device)
    result |= {
        "history": progress.history,
        "epochs": len(progress.losses) / steps_per_epoch,
        "batch": protocol.batch,
    }
    if isinstance(network, RtDetr) and run.on_crops:
        field = network.receptive_field(_pixels(splits.test[: protocol.batch], run, device))
        result["receptive_field"] = (
            (field[::4, ::4] / field.max()).cpu().numpy().astype(float).round(4).tolist()
        )
    write_whole(result_file, json.dumps(result))
    folder.finish()


def score_blind(splits: Splits) -> dict[str, Any]:
    """The scores of one fixed box in the middle of every crop, with no pixel read."""
    return score(lambda samples: [BLIND_BOX] * len(samples), splits, None)


def score(predict: Predict, splits: Splits, run: Run | None) -> dict[str, Any]:
    """A detector's scores on each split, with what the figures need.

    Precision and recall are taken at the best F1, as ultralytics reports them.
    """
    judged = {
        "validation": _judge(predict, splits.validation),
        "test": _judge(predict, splits.test),
    }
    if run and run.on_crops:
        window_px = round(float(np.median([max(sample.pixels.shape) for sample in splits.test])))
        judged["whole"] = [_slide(predict, patch, window_px) for patch in splits.test_images]
    elif run:
        judged["whole"] = judged["test"]
    test = Matches.pooled(judged["test"])
    result: dict[str, Any] = {
        split: _best_summary(Matches.pooled(images))
        | {"intervals": intervals(images, 0.0, resamples=200)}
        for split, images in judged.items()
    }
    threshold = test.best_threshold(AT_50) or 1.0
    shown = [
        rows[rows[:, 4] >= threshold][:, :4].tolist()
        for rows in predict(splits.test[:SHOWN_SAMPLES])
    ]
    curve = {
        "scores": test.scores[:3000].tolist(),
        "correct": test.correct[:1, :3000].tolist(),
        "labels": test.labels,
    }
    return result | {"shown": shown, "curve": curve}


def _best_summary(matches: Matches) -> dict[str, float]:
    return matches.summary(matches.best_threshold(AT_50) or 1.0)


def _pixels(samples: list[Sample], run: Run, device: str | torch.device) -> Tensor:
    return torch.from_numpy(
        np.stack([sample.resized(run.size_px) for sample in samples])[:, None]
    ).to(device)


def training_loss(
    network: ComparedDetector, samples: list[Sample], run: Run, batch: int
) -> Callable[[], Tensor]:
    """A function that gives the network's loss on a fresh batch of randomly flipped samples."""
    device = next(network.parameters()).device

    def loss() -> Tensor:
        chosen = [samples[index] for index in torch.randint(len(samples), (batch,)).tolist()]
        rows = [
            torch.tensor(np.pad(sample.boxes, [(0, 0), (0, 1)], constant_values=1)).float()
            for sample in chosen
        ]
        padded = nn.utils.rnn.pad_sequence(rows, batch_first=True).to(device)
        pixels, boxes = _pixels(chosen, run, device), padded[..., :4]
        for xy in (0, 1):
            if torch.rand(()) < 0.5:
                pixels = pixels.flip(3 - xy)
                boxes[..., [xy, xy + 2]] = 1 - boxes[..., [xy + 2, xy]]
        return network.loss(pixels, boxes, padded[..., 4] > 0)

    return loss


def _predictor(network: nn.Module, run: Run, batch: int) -> Predict:
    device = next(network.parameters()).device

    @torch.no_grad()
    def predict(samples: list[Sample]) -> list[NDArray]:
        batches = (
            _pixels(samples[start : start + batch], run, device)
            for start in range(0, len(samples), batch)
        )
        return [rows.float().cpu().numpy() for pixels in batches for rows in network(pixels)]

    return predict


def _judge(predict: Predict, samples: list[Sample]) -> list[Matches]:
    return [
        Matches.of(rows[:, :4], rows[:, 4], sample.boxes)
        for rows, sample in zip(predict(samples), samples, strict=True)
    ]


def _slide(predict: Predict, patch: Patch, window_px: int) -> Matches:
    """A detector trained on crops, used as mapping would have to use it."""
    source, step = ArraySource(patch.pixels), window_px // 2
    rows, cols = (range(0, max(length - step, 1), step) for length in source.shape)
    corners = [(col, row) for row in rows for col in cols]
    windows = [
        Sample(source.read(*corner, window_px, window_px), np.empty((0, 4))) for corner in corners
    ]
    found = np.concatenate(
        [
            rows * (*[window_px] * 4, 1) + (*corner, *corner, 0)
            for rows, corner in zip(predict(windows), corners, strict=True)
        ]
    )
    found = found[patch.is_known(centres(found[:, :4]))]
    found = found[np.argsort(-found[:, 4])[:3000]]
    found = found[
        nms(torch.from_numpy(found[:, :4]), torch.from_numpy(found[:, 4]), 0.5)[:300].numpy()
    ]
    return Matches.of(found[:, :4], found[:, 4], patch.boxes)
