"""Scoring a model on prepared patches, each searched whole."""

from models import layout
from pipeline.inference.boxes import centres
from pipeline.inference.engine import Engine
from pipeline.inference.metrics import Matches
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.training.patches import PatchSet


def judge_patches(engine: Engine, patches: PatchSet, min_score: float) -> list[Matches]:
    judged = []
    for patch in patches:
        rows = find_rockfalls(ArraySource(patch.pixels), engine, min_score).rockfalls
        rows = rows[patch.is_known(rows[:, layout.BOULDER])]
        labels = patch.boxes[patch.is_known(centres(patch.boxes))]
        judged.append(Matches.of(rows[:, layout.BOX], rows[:, layout.SCORE], labels))
    return judged
