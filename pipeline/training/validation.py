"""Scoring a model in training on the prepared validation patches, each searched whole."""

import torch

from models.checkpoint import Model
from models.layout import CELL_PX
from pipeline.evaluation.metrics import Matches
from pipeline.inference.boxes import areas, centres
from pipeline.inference.runtimes.torch_engine import TorchEngine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.labels.patches import PatchSet

SCORE_FLOOR = 0.25
LEAST_GROUND_PER_BOX = 4  # with less, validation shows no false alarm and cannot set a threshold


def validate(model: Model, patches: PatchSet) -> Matches:
    """The model's detections on all the patches, matched with their labels."""
    torch.backends.cudnn.benchmark = False  # every patch has a size of its own
    engine, judged = TorchEngine(model), []
    for patch in patches:
        found = find_rockfalls(ArraySource(patch.pixels), engine, SCORE_FLOOR).rockfalls
        found = found[patch.is_known(found.boulder)]
        labels = patch.boxes[patch.is_known(centres(patch.boxes))]
        judged.append(Matches.of(found.box, found.score, labels))
    return Matches.pooled(judged)


def can_show_false_alarms(patches: PatchSet) -> bool:
    """Whether enough ground around the boxes is labelled for a threshold to be chosen on it."""
    known_px = sum(int(patch.known.sum()) for patch in patches) * CELL_PX**2
    boxed_px = sum(float(areas(patch.boxes).sum()) for patch in patches)
    return known_px >= LEAST_GROUND_PER_BOX * boxed_px
