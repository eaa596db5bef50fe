"""Fine-tuning both stages on a prepared set, and keeping the better of the old and the new."""

import json
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from models import layout
from models.card import FILE_NAME, Architecture, Card, fingerprint
from models.checkpoint import Model
from pipeline import __version__
from pipeline.files import write_whole
from pipeline.inference.boxes import centres
from pipeline.inference.engine import usable_cores
from pipeline.inference.metrics import HIT, Matches
from pipeline.inference.source import ArraySource
from pipeline.inference.torch_engine import TorchEngine, choose_device
from pipeline.training.loop import Schedule
from pipeline.training.patches import INDEX, Patch, PatchSet
from pipeline.training.runs import RunFolder, on_device
from pipeline.training.stages import rendered_tiles, train_detector, train_scanner
from pipeline.training.tiles import TILE_PX, Tiles
from pipeline.training.validation import judge_patches

TUNED_NAME = "fine-tuned.safetensors"
REPORT_NAME = "training.json"
RENDERED_SHARE = 0.3  # keeps the boulder, heading and track outputs alive, which boxes cannot teach
AROUND_LABELS_SHARE = 0.7
VALIDATION_FLOOR = 0.25
LEAST_GROUND_PER_BOX = 4  # with less, validation shows no false alarm and cannot set a threshold


@dataclass(frozen=True)
class Budget:
    steps: int
    batch: int
    pool: int
    steps_per_round: int


BUDGETS = {"cpu": Budget(300, 12, 96, 60), "cuda": Budget(1500, 64, 1024, 250)}


@dataclass(frozen=True)
class Tuning:
    steps: int | None = None  # of each stage
    minutes: float | None = None
    learning_rate: float = 4e-4
    seed: int = 0
    architecture: str | None = None  # these four default to those of the starting model
    crop_margin: float | None = None
    crop_by: str | None = None
    enhance: bool | None = None


def finetune(
    prepared: Path, out: Path, start: Path, tuning: Tuning, device: str = "auto"
) -> dict[str, Any]:
    """Write the models and their report to the folder `out`, and return the report."""
    device = choose_device(device)
    torch.set_num_threads(usable_cores())
    torch.manual_seed(tuning.seed)
    training, validation = PatchSet(prepared, "train"), PatchSet(prepared, "validation")
    original = Model.load(start)
    model = Model(_new_card(original.card, tuning))
    model.take_over(original)
    for network in (original, model):
        on_device(network, device)
    provenance: dict[str, Any] = {
        "version": __version__,
        "data": fingerprint(prepared / INDEX),
        "tuning": asdict(tuning),
    }
    provenance |= {
        "started_from": fingerprint(start),
        "training_labels": int(training.box_counts.sum()),
    }
    run, budget = RunFolder(out, provenance), BUDGETS[device.split(":")[0]]
    steps = tuning.steps or budget.steps
    pool = min(budget.pool, max(8, steps * budget.batch // 4))
    rendered = round(RENDERED_SHARE * pool)

    def supply(seed: int) -> Tiles:
        fresh = rendered_tiles(rendered, seed, device)
        # Boxes are drawn the user's way from now on, so rendered ones teach everything but that.
        fresh = replace(fresh, boxed=torch.zeros_like(fresh.boxed))
        return Tiles.joined([_labelled_tiles(training, pool - rendered, seed).to(device), fresh])

    def schedule(rate_factor: float, time_share: float, is_trained: bool) -> Schedule:
        seconds, rate = (
            60 * time_share * (tuning.minutes or math.inf),
            rate_factor * tuning.learning_rate,
        )
        return Schedule(
            steps, budget.batch, rate, budget.steps_per_round, seconds, frozen_statistics=is_trained
        )

    same_detector = model.card.architecture == original.card.architecture
    progress = {
        "scanner": train_scanner(
            model, supply, schedule(1, 0.4, True), tuning.seed, run.state("scanner")
        ),
        "detector": train_detector(
            model, supply, schedule(0.5, 0.6, same_detector), tuning.seed, run.state("detector")
        ),
    }
    before, after = _validate(original, validation), _validate(model, validation)
    threshold = (
        _shows_false_alarms(validation) and after.best_threshold(HIT)
    ) or original.card.threshold
    model.card = replace(
        model.card,
        threshold=round(threshold, 3),
        provenance=provenance | run.record(progress, device),
    )
    report: dict[str, Any] = {
        "start": before.summary(original.card.threshold),
        "fine_tuned": after.summary(model.card.threshold),
        "threshold": model.card.threshold,
        "training_labels": provenance["training_labels"],
        "validation_labels": after.labels,
    }
    report["improved"] = report["fine_tuned"]["ap50"] > report["start"]["ap50"]
    write_whole(out / TUNED_NAME, model.to_bytes())
    write_whole(out / FILE_NAME, (out / TUNED_NAME if report["improved"] else start).read_bytes())
    write_whole(out / REPORT_NAME, json.dumps(report, indent=2))
    run.finish()
    return report


def verdict(report: dict[str, Any], out: Path) -> str:
    scores = f"AP50 {report['start']['ap50']:.3f} before, {report['fine_tuned']['ap50']:.3f} after"
    outcome = (
        f"The fine-tuned model beats the starting one, and is in {out} with threshold"
        f" {report['threshold']}."
        if report["improved"]
        else f"The fine-tuned model ({TUNED_NAME}) does not beat the starting one,"
        f" so {out} holds the starting one."
    )
    return f"On {report['validation_labels']} validation labels: {scores}.\n{outcome}"


def _new_card(card: Card, tuning: Tuning) -> Card:
    changes = {name: getattr(tuning, name) for name in ("crop_margin", "crop_by", "enhance")}
    preprocessing = replace(
        card.preprocessing, **{k: v for k, v in changes.items() if v is not None}
    )
    architecture = (
        Architecture.named(tuning.architecture) if tuning.architecture else card.architecture
    )
    return replace(card, architecture=architecture, preprocessing=preprocessing)


def _labelled_tiles(patches: PatchSet, count: int, seed: int) -> Tiles:
    generator = np.random.default_rng(seed)
    tiles: list[Tiles] = []
    while len(tiles) < count:
        if generator.random() < AROUND_LABELS_SHARE:
            patch = patches[
                generator.choice(len(patches), p=patches.box_counts / patches.box_counts.sum())
            ]
            spots = centres(patch.boxes)
        else:
            patch = patches[int(generator.integers(len(patches)))]
            spots = np.argwhere(patch.known)[:, ::-1] * layout.CELL_PX
        if len(spots):
            corner = generator.choice(spots) - TILE_PX / 2 + generator.uniform(-96, 96, 2)
            room = np.array(patch.pixels.shape[::-1]) - TILE_PX
            corner = corner.clip(np.minimum(room / 2, 0), np.maximum(room, room / 2))
            tiles.append(_tile(patch, *(corner // layout.CELL_PX).astype(int).tolist()))
    return Tiles.joined(tiles)


def _tile(patch: Patch, cell_col: int, cell_row: int) -> Tiles:
    cells, origin = TILE_PX // layout.CELL_PX, np.array([cell_col, cell_row]) * layout.CELL_PX
    boxes = patch.boxes - np.tile(origin, 2)
    boxes = boxes[((centres(boxes) > 0) & (centres(boxes) < TILE_PX)).all(axis=1)]
    geometry = np.zeros((max(len(boxes), 1), layout.GEOMETRY.stop), np.float32)
    geometry[: len(boxes), layout.BOX], geometry[: len(boxes), layout.BOULDER] = (
        boxes,
        centres(boxes),
    )
    # A guess, from the shape of rendered boxes; it only sizes the peak and crops by diameter.
    geometry[: len(boxes), layout.DIAMETER] = (
        ((boxes[:, 2:] - boxes[:, :2]).max(axis=1) - 40) / 4
    ).clip(3, 60)
    return Tiles(
        pixels=torch.tensor(ArraySource(patch.pixels).read(origin[0], origin[1], TILE_PX, TILE_PX))[
            None
        ],
        geometry=torch.from_numpy(geometry)[None],
        present=torch.arange(len(geometry))[None] < len(boxes),
        measured=torch.tensor([False]),
        boxed=torch.tensor([True]),
        known=torch.from_numpy(ArraySource(patch.known).read(cell_col, cell_row, cells, cells) > 0)[
            None
        ],
        track_points=torch.zeros(1, 1, 2, 2),
        on_track=torch.zeros(1, 1, 2, dtype=torch.bool),
    )


def _validate(model: Model, patches: PatchSet) -> Matches:
    torch.backends.cudnn.benchmark = False  # every patch has a size of its own
    return Matches.pooled(judge_patches(TorchEngine(model), patches, VALIDATION_FLOOR))


def _shows_false_alarms(patches: PatchSet) -> bool:
    ground = sum(int(patch.known.sum()) for patch in patches) * layout.CELL_PX**2
    boxed = sum(
        float((patch.boxes[:, 2:] - patch.boxes[:, :2]).prod(axis=1).sum()) for patch in patches
    )
    return ground >= LEAST_GROUND_PER_BOX * boxed
