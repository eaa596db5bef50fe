"""Fine-tuning both stages on a prepared set, and keeping the better of the old and the new."""

import json
import math
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

import torch

from catalogs.files import write_whole
from models.card import FILE_NAME, Architecture, Card, fingerprint
from models.checkpoint import Model
from pipeline import __version__
from pipeline.cores import usable_cores
from pipeline.evaluation.metrics import HIT
from pipeline.inference.runtimes.converted import convert_beside
from pipeline.inference.runtimes.devices import choose_device
from pipeline.labels.patches import INDEX, PatchSet
from pipeline.training.labelled_tiles import labelled_tiles
from pipeline.training.loop import Schedule
from pipeline.training.runs import RunFolder, on_device
from pipeline.training.stages import rendered_tiles, train_detector, train_scanner
from pipeline.training.tiles import Tiles
from pipeline.training.validation import can_show_false_alarms, validate

TUNED_NAME = "fine-tuned.safetensors"
REPORT_NAME = "training.json"
RENDERED_SHARE = 0.3  # keeps the boulder, heading and track outputs alive, which boxes cannot teach


@dataclass(frozen=True)
class Budget:
    """How much a fine-tuning does by default on one kind of device."""

    steps: int
    batch: int
    pool: int
    steps_per_round: int


BUDGETS = {"cpu": Budget(300, 12, 96, 60), "cuda": Budget(1500, 64, 1024, 250)}


@dataclass(frozen=True)
class Tuning:
    """The options of a fine-tuning."""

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
    """Write the models, converted for the CPU too, and their report to `out`; return the report."""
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
        return Tiles.joined([labelled_tiles(training, pool - rendered, seed).to(device), fresh])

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
    before, after = validate(original, validation), validate(model, validation)
    threshold = (
        can_show_false_alarms(validation) and after.best_threshold(HIT)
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
    report["verdict"] = _verdict(report, out)
    tuned = model.to_bytes()
    write_whole(out / FILE_NAME, tuned if report["improved"] else start.read_bytes())
    write_whole(out / TUNED_NAME, tuned)
    for name in (FILE_NAME, TUNED_NAME):
        convert_beside(out / name)
    write_whole(out / REPORT_NAME, json.dumps(report, indent=2))
    run.finish()
    return report


def _verdict(report: dict[str, Any], out: Path) -> str:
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
