"""Training a model on rendered scenes, from nothing or from an earlier one."""

import math
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import load_file

from catalogs.files import write_whole
from models.card import FILE_NAME, Architecture, Card, fingerprint, locate
from models.checkpoint import Model
from models.detector import ResNet
from pipeline import __version__
from pipeline.cores import usable_cores
from pipeline.errors import InputError
from pipeline.inference.runtimes.devices import choose_device
from pipeline.training.detector_stage import train_detector
from pipeline.training.gate_stage import train_gate
from pipeline.training.loop import Progress, Schedule
from pipeline.training.rendered_tiles import rendered_tiles
from pipeline.training.runs import RunFolder, on_device
from pipeline.training.scanner_stage import train_scanner
from pipeline.training.terrain import Terrain
from pipeline.training.tiles import Supply, Tiles

FRESH_TILES_PER_BATCH = 32  # the size of a round's pool, in batches
STEPS_PER_ROUND = 500
DECODER_EVERY = 4


@dataclass(frozen=True)
class Recipe:
    """The options of a training on rendered scenes."""

    architecture: str | None = (
        None  # by default the starting model's, or one that fits the backbone
    )
    scanner_steps: int = 20_000
    detector_steps: int = 8_000
    gate_steps: int = 0
    minutes: float | None = None  # a limit on all stages together
    batch: int = 128  # the scanner's windows; see `SHARES` for the other stages
    learning_rate: float = 4e-3  # the scanner's
    tiles: int | None = None  # render so many once; by default each round renders its own
    frozen_statistics: bool = False
    threshold: float = 0.5
    gate_threshold: float = 0.4
    seed: int = 0


@dataclass(frozen=True)
class Shares:
    """What a stage takes of a recipe's batch, learning rate and time."""

    batch: float
    learning_rate: float
    time: float


SHARES = {
    "scanner": Shares(batch=1, learning_rate=1, time=0.4),
    "detector": Shares(batch=2, learning_rate=0.3, time=0.45),
    "gate": Shares(batch=0.5, learning_rate=1.5, time=0.15),
}


def pretrain(
    out: Path,
    recipe: Recipe,
    backgrounds: Path | None = None,
    backbone: Path | None = None,
    start: Path | None = None,
    device: str = "auto",
) -> Path:
    """Write a model to the folder `out`. From `start`, every weight that fits is taken over."""
    device = choose_device(device)
    torch.set_num_threads(usable_cores())
    torch.manual_seed(recipe.seed)
    earlier = Model.load(locate(start)) if start else None
    model = _starting_model(recipe, earlier, backbone)
    on_device(model, device)
    terrain = Terrain.read(backgrounds) if backgrounds else None
    provenance: dict[str, Any] = {
        "version": __version__,
        "data": "rendered scenes",
        "recipe": asdict(recipe),
        "started_from": fingerprint(locate(start)) if start else None,
        "backgrounds": list(terrain.images) if terrain else [],
        "imagenet_backbone": bool(backbone),
    }
    run, supply = RunFolder(out, provenance), _supply(recipe, terrain, device)

    def given(stage: str) -> tuple[Supply, Schedule, int, Path]:
        return supply, _schedule(recipe, stage), recipe.seed, run.state(stage)

    progress: dict[str, Progress] = {"scanner": train_scanner(model.scanner, *given("scanner"))}
    if not (earlier and earlier.card.architecture.size == model.card.architecture.size):
        model.detector.start_from(model.scanner)
    progress["detector"] = train_detector(model, *given("detector"), DECODER_EVERY)
    if model.gate:
        progress["gate"] = train_gate(model.gate, model.scanner, *given("gate"))
    model.card = replace(model.card, provenance=provenance | run.record(progress, device))
    write_whole(out / FILE_NAME, model.to_bytes())
    run.finish()
    return out / FILE_NAME


def _starting_model(recipe: Recipe, earlier: Model | None, backbone: Path | None) -> Model:
    fitting = earlier.card.architecture if earlier else Architecture("s" if backbone else "n")
    card = Card(Architecture.named(recipe.architecture) if recipe.architecture else fitting)
    if earlier and earlier.card.architecture == card.architecture:
        card = earlier.card  # its detector knows its own crops and views
    # A gate serves only the scanner that it learnt from.
    has_gate = recipe.gate_steps or (earlier and earlier.gate and not recipe.scanner_steps)
    search = replace(card.search, gate_threshold=recipe.gate_threshold if has_gate else None)
    model = Model(replace(card, search=search, threshold=recipe.threshold))
    if backbone:
        if not isinstance(model.detector.backbone, ResNet):
            raise InputError(
                f"{backbone}: {card.architecture.name} has no ResNet to start."
                " Give --architecture kanc3-s, or no --backbone."
            )
        model.detector.backbone.start_from(load_file(backbone))
    if earlier:
        model.take_over(earlier)
    return model


def _supply(recipe: Recipe, terrain: Terrain | None, device: str) -> Supply:
    """Rendered tiles, and after them the bare terrain."""
    backgrounds = terrain.backgrounds().to(device) if terrain else None
    bare = [terrain.tiles().to(device)] if terrain else []

    def fresh(seed: int) -> Tiles:
        count = recipe.tiles or FRESH_TILES_PER_BATCH * recipe.batch
        return Tiles.joined(rendered_tiles(count, seed, device, backgrounds) + bare)

    once = cache(fresh)
    return (lambda _: once(recipe.seed)) if recipe.tiles else fresh


def _schedule(recipe: Recipe, stage: str) -> Schedule:
    shares = SHARES[stage]
    return Schedule(
        getattr(recipe, f"{stage}_steps"),
        math.ceil(shares.batch * recipe.batch),
        shares.learning_rate * recipe.learning_rate,
        STEPS_PER_ROUND,
        60 * shares.time * (recipe.minutes or math.inf),
        frozen_statistics=recipe.frozen_statistics,
    )
