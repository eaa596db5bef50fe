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
from pipeline.errors import InputError
from pipeline.inference.runtimes.converted import convert_beside
from pipeline.inference.runtimes.devices import choose_device
from pipeline.labels.patches import INDEX, PatchSet
from pipeline.training.detector_stage import train_detector
from pipeline.training.labelled_tiles import labelled_tiles
from pipeline.training.loop import Progress, Schedule
from pipeline.training.rendered_tiles import rendered_tiles
from pipeline.training.runs import RunFolder, on_device
from pipeline.training.scanner_stage import train_scanner
from pipeline.training.tiles import Tiles
from pipeline.training.verdict import TUNED_NAME, in_words, judge

REPORT_NAME = "training.json"
# Rendered tiles keep alive what boxes cannot teach: boulders, headings, tracks, and other terrain.
RENDERED_SHARE = 0.4
CROPS_PER_WINDOW = 3  # the detector's batch over the scanner's
DECODER_EVERY = 2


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
    training, original = PatchSet(prepared, "train"), Model.load(start)
    model = Model(_new_card(original.card, tuning))
    model.detector.start_from(original.scanner)
    model.take_over(original)
    for network in (original, model):
        on_device(network, device)
    provenance: dict[str, Any] = {
        "version": __version__,
        "data": fingerprint(prepared / INDEX),
        "tuning": asdict(tuning),
        "started_from": fingerprint(start),
        "training_labels": int(training.box_counts.sum()),
    }
    run, budget = RunFolder(out, provenance), _budget(tuning, device)
    progress = _train(model, original.card, training, tuning, budget, run)
    provenance |= run.record(progress, device)

    report = judge(original, model, list(PatchSet(prepared, "validation")), budget.pool)
    report |= {name: provenance[name] for name in ("training_labels", "steps")}
    report["verdict"] = in_words(report, budget.steps, out)
    threshold = report["fine_tuned"]["threshold"]
    model.card = replace(model.card, threshold=threshold, provenance=provenance)
    tuned = model.to_bytes()
    write_whole(out / FILE_NAME, tuned if report["improved"] else start.read_bytes())
    write_whole(out / TUNED_NAME, tuned)
    for name in (FILE_NAME, TUNED_NAME):
        convert_beside(out / name)
    write_whole(out / REPORT_NAME, json.dumps(report, indent=2))
    run.finish()
    return report


def _budget(tuning: Tuning, device: str) -> Budget:
    usual = BUDGETS[device.split(":")[0]]
    steps = tuning.steps or usual.steps
    return replace(usual, steps=steps, pool=min(usual.pool, max(8, steps * usual.batch // 4)))


def _train(
    model: Model, start: Card, training: PatchSet, tuning: Tuning, budget: Budget, run: RunFolder
) -> dict[str, Progress]:
    device, rendered = str(next(model.parameters()).device), round(RENDERED_SHARE * budget.pool)

    def supply(seed: int) -> Tiles:
        fresh = Tiles.joined(rendered_tiles(rendered, seed, device))
        # Boxes are drawn the user's way from now on, so rendered ones teach everything but that.
        fresh = replace(fresh, boxed=torch.zeros_like(fresh.boxed))
        labelled = labelled_tiles(training, budget.pool - rendered, seed)
        return Tiles.joined([labelled.to(device), fresh])

    def schedule(batch: int, rate_factor: float, is_trained: bool) -> Schedule:
        rate, seconds = rate_factor * tuning.learning_rate, 30 * (tuning.minutes or math.inf)
        return Schedule(
            budget.steps, batch, rate, budget.steps_per_round, seconds, frozen_statistics=is_trained
        )

    def checked(stage: str, progress: Progress) -> Progress:
        if not progress.losses:
            raise InputError(
                f"{run.out}: the time ran out before the {stage} took one step, so no model was"
                " written. Allow more minutes, or train while the machine is less busy."
            )
        return progress

    scanning = schedule(budget.batch, 1, is_trained=True)
    is_same_detector = model.card.architecture == start.architecture
    detecting = schedule(CROPS_PER_WINDOW * budget.batch, 0.5, is_same_detector)
    scanner = train_scanner(model.scanner, supply, scanning, tuning.seed, run.state("scanner"))
    progress = {"scanner": checked("scanner", scanner)}
    detector = train_detector(
        model, supply, detecting, tuning.seed, run.state("detector"), DECODER_EVERY
    )
    return progress | {"detector": checked("detector", detector)}


def _new_card(card: Card, tuning: Tuning) -> Card:
    changes = {name: getattr(tuning, name) for name in ("crop_margin", "crop_by", "enhance")}
    preprocessing = replace(
        card.preprocessing, **{k: v for k, v in changes.items() if v is not None}
    )
    architecture = (
        Architecture.named(tuning.architecture) if tuning.architecture else card.architecture
    )
    # The gate foretells the old scanner, and would hide what the new one learns to see.
    search = replace(card.search, gate_threshold=None)
    return replace(card, architecture=architecture, preprocessing=preprocessing, search=search)
