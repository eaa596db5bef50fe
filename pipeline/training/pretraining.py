"""Training both stages from nothing, on rendered scenes."""

import math
from dataclasses import asdict, dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from catalogs.files import write_whole
from models.card import FILE_NAME, Architecture, Card, locate
from models.checkpoint import Model
from pipeline import __version__
from pipeline.cores import usable_cores
from pipeline.errors import InputError
from pipeline.inference.runtimes.devices import choose_device
from pipeline.training.loop import Schedule
from pipeline.training.runs import RunFolder, on_device
from pipeline.training.stages import FOR_SCANNER, rendered_tiles, train_detector, train_scanner
from pipeline.training.tiles import TILE_PX

CUTS_PER_TILE = 20  # how often a rendered tile is cut from before fresh ones replace it
DECODER_EVERY = 5
DETECTOR_RATE_SHARE = 0.325


@dataclass(frozen=True)
class Recipe:
    """The options of a training on rendered scenes."""

    architecture: str = "kanc3-s"
    scanner_steps: int = 20_000
    detector_steps: int = 8_000
    minutes: float | None = None  # a limit on both stages together
    batch: int = 128  # windows; the detector takes twice as many crops
    learning_rate: float = 4e-3  # the scanner's; the detector takes about a third
    frozen_statistics: bool = False
    threshold: float = 0.54
    seed: int = 0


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
    model = Model(Card(Architecture.named(recipe.architecture), threshold=recipe.threshold))
    provenance: dict[str, Any] = {
        "version": __version__,
        "data": "rendered scenes",
        "recipe": asdict(recipe),
    }
    if backbone:
        model.detector.backbone.start_from(load_file(backbone))
    if start:
        earlier = Model.load(locate(start))
        model.take_over(earlier)
        provenance["started_from"] = earlier.card.provenance
    on_device(model, device)
    names, terrain = _read_backgrounds(backgrounds, device) if backgrounds else ([], None)
    provenance |= {"backgrounds": names, "imagenet_backbone": bool(backbone)}
    run, pool = RunFolder(out, provenance), 32 * recipe.batch

    supply = partial(rendered_tiles, pool, device=device, backgrounds=terrain)

    def schedule(steps: int, batch: int, rate_share: float, time_share: float) -> Schedule:
        return Schedule(
            steps,
            batch,
            rate_share * recipe.learning_rate,
            CUTS_PER_TILE * pool // batch,
            60 * time_share * (recipe.minutes or math.inf),
            frozen_statistics=recipe.frozen_statistics,
        )

    scanning = schedule(recipe.scanner_steps, recipe.batch, 1, 0.42)
    detecting = schedule(recipe.detector_steps, 2 * recipe.batch, DETECTOR_RATE_SHARE, 0.58)
    progress = {
        "scanner": train_scanner(
            model, partial(supply, kinds=FOR_SCANNER), scanning, recipe.seed, run.state("scanner")
        ),
        "detector": train_detector(
            model, supply, detecting, recipe.seed, run.state("detector"), DECODER_EVERY
        ),
    }
    model.card = replace(model.card, provenance=provenance | run.record(progress, device))
    write_whole(out / FILE_NAME, model.to_bytes())
    run.finish()
    return out / FILE_NAME


def _read_backgrounds(folder: Path, device: str) -> tuple[list[str], Tensor]:
    """File names, and overlapping squares that cover each image."""
    paths = sorted(
        path for path in folder.rglob("*") if path.suffix.lower() in {".png", ".jpg", ".tif"}
    )
    squares = []
    for path in paths:
        image = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
        if image is None or min(image.shape) < TILE_PX:
            raise InputError(
                f"{path}: a background must be an image of {TILE_PX} px a side or more."
            )
        rows, cols = (
            np.linspace(0, n - TILE_PX, -(-n // TILE_PX)).astype(int) for n in image.shape
        )
        squares += [image[row : row + TILE_PX, col : col + TILE_PX] for row in rows for col in cols]
    if not squares:
        raise InputError(f"{folder}: holds no PNG, JPEG or TIFF image to use as a background.")
    return [path.name for path in paths], torch.from_numpy(np.stack(squares)).to(device).float()
