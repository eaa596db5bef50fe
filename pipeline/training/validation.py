"""Scoring a model in training: on the user's validation patches, and on terrain unlike theirs."""

from collections.abc import Iterable

import numpy as np
import torch

from models import layout
from models.checkpoint import Model
from pipeline.evaluation.metrics import HIT, Matches
from pipeline.inference.boxes import centres
from pipeline.inference.runtimes.torch_engine import TorchEngine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.labels.patches import Patch
from pipeline.training.rendered_tiles import rendered_tiles
from pipeline.training.tiles import Tiles

SCORE_FLOOR = 0.25
OTHER_TERRAIN_SEED = 2**40  # far from the seeds of any training
TOLERATED_PRECISION_LOSS = 0.04


def validate(model: Model, patches: Iterable[Patch]) -> Matches:
    """The model's detections on all the patches, matched with their labels."""
    torch.backends.cudnn.benchmark = False  # every patch has a size of its own
    engine, judged = TorchEngine(model), []
    for patch in patches:
        found = find_rockfalls(ArraySource(patch.pixels), engine, SCORE_FLOOR).rockfalls
        found = found[patch.is_known(found.boulder)]
        labels = patch.boxes[patch.is_known(centres(patch.boxes))]
        judged.append(Matches.of(found.box, found.score, labels))
    return Matches.pooled(judged)


def other_terrain(count: int) -> list[Patch]:
    """Rendered ground of every kind, which no training sees."""
    tiles = Tiles.joined(rendered_tiles(count, OTHER_TERRAIN_SEED, "cpu"))
    arrays = (tiles.pixels, tiles.geometry[..., layout.BOX], tiles.present, tiles.known)
    return [
        Patch(pixels, boxes[present], known, "validation")
        for pixels, boxes, present, known in zip(*(t.numpy() for t in arrays), strict=True)
    ]


def lowest_safe_threshold(before: Matches, threshold: float, after: Matches) -> float:
    """The lowest threshold at which `after` is about as precise as `before` was at its own."""
    wanted = before.summary(threshold)["hit_precision"] - TOLERATED_PRECISION_LOSS
    precision, _ = after.curve(HIT)
    precise_down_to = after.scores[precision >= wanted]
    return float(np.min(precise_down_to, initial=max([threshold, *after.scores])))
