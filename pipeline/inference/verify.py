"""The second stage: the KANC3 detector looks at a dynamic crop around each candidate."""

from concurrent.futures import Executor
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.inference.crops import SquareCrops, cut, square_crops
from pipeline.inference.engine import Engine
from pipeline.inference.rockfalls import Rockfalls, same_rockfall
from pipeline.inference.source import Source
from pipeline.inference.windows import Window

CROPS_AT_ONCE = 128
SCANNER_WEIGHT = 0.15  # in the geometric mean of the two stages' scores
GREATEST_PROMOTION = 1.3  # no score exceeds the scanner's by more than this factor
AGREEMENT_PX = 2  # plus a radius: views whose boulders lie this close are averaged
SLIDING_SIDES = (1.1, 2.6)  # in crop sizes: for small boulders and for large ones
SLIDING_REACH = 0.3  # of its side: how far from its centre a sliding crop reports a boulder
FAINTEST_SLIDING_SCORE = 0.1


class View(NamedTuple):
    """One way to show a crop to the detector."""

    side_factor: float = 1.0
    left_right: bool = False  # flipped so
    top_bottom: bool = False


class Round(NamedTuple):
    """Views to add, and how near the model's threshold a score must then be to earn more."""

    views: list[View]
    doubt_below: float = 0.0
    doubt_above: float = 0.0


CLOSE, USUAL, WIDE = 0.75, 1.0, 1.35  # a close view shows the boulder better, a wide one its track
ROUNDS = [
    Round([View(USUAL)], doubt_below=0.06, doubt_above=0.15),
    Round(
        [View(CLOSE, top_bottom=True), View(WIDE, left_right=True)],
        doubt_below=0.04,
        doubt_above=0.04,
    ),
    Round(
        [
            View(USUAL, left_right=True, top_bottom=True),
            View(CLOSE, left_right=True),
            View(WIDE, top_bottom=True),
        ],
        doubt_below=0.02,
        doubt_above=0.02,
    ),
    Round(
        [
            View(USUAL, top_bottom=True),
            View(USUAL, left_right=True),
            View(CLOSE),
            View(CLOSE, left_right=True, top_bottom=True),
            View(WIDE),
            View(WIDE, left_right=True, top_bottom=True),
        ]
    ),
]


def verify(source: Source, candidates: Rockfalls, engine: Engine, pool: Executor) -> Rockfalls:
    """The candidates as the detector sees them, with the score of both stages."""
    return Rockfalls.concatenate(
        _verify_in_rounds(source, candidates[start : start + CROPS_AT_ONCE], engine, pool)
        for start in range(0, len(candidates), CROPS_AT_ONCE)
    )


def _verify_in_rounds(
    source: Source, candidates: Rockfalls, engine: Engine, pool: Executor
) -> Rockfalls:
    """One look at each candidate, more at the promising ones, and most at the close calls."""
    verified, doubtful = candidates, np.arange(len(candidates))
    answers: list[Rockfalls] = []  # of each view so far, about the doubtful candidates
    threshold = engine.card.threshold
    for views, doubt_below, doubt_above in ROUNDS:
        asked = candidates[doubtful]
        crops = square_crops(asked.box, engine.card.preprocessing, asked.diameter)
        answers += [
            _best_answers(asked, seen) for seen in _look(source, crops, views, engine, pool)
        ]
        agreed = _consensus(Rockfalls.stack(answers))
        score = _joint_score(asked.score, agreed.score)
        verified = verified.replaced(doubtful, agreed.with_score(score))

        is_close_call = (score > threshold - doubt_below) & (score < threshold + doubt_above)
        if not is_close_call.any():
            break
        doubtful, answers = doubtful[is_close_call], [view[is_close_call] for view in answers]
    return verified


def _joint_score(scanner: NDArray, detector: NDArray) -> NDArray:
    mean = scanner**SCANNER_WEIGHT * detector ** (1 - SCANNER_WEIGHT)
    return np.minimum(mean, GREATEST_PROMOTION * scanner)


def slide_detector(source: Source, core: Window, engine: Engine, pool: Executor) -> Rockfalls:
    """Candidates from the detector itself, on half-overlapping crops that cover the core."""
    grid = [
        (core.col + col, core.row + row, side)
        for side in np.multiply(SLIDING_SIDES, engine.card.preprocessing.crop_px)
        for row in np.arange(side / 4, core.height + side / 4, side / 2)
        for col in np.arange(side / 4, core.width + side / 4, side / 2)
    ]
    found = []
    for start in range(0, len(grid), CROPS_AT_ONCE):
        cols, rows, sides = np.transpose(grid[start : start + CROPS_AT_ONCE])
        crops = SquareCrops(np.column_stack([cols, rows]), sides)
        (seen,) = _look(source, crops, [View()], engine, pool)
        off_centre = np.abs(seen.boulder - crops.centre[:, None]).max(axis=-1) / sides[:, None]
        found.append(seen[(off_centre < SLIDING_REACH) & (seen.score > FAINTEST_SLIDING_SCORE)])
    return Rockfalls.concatenate(found)


def _look(
    source: Source, crops: SquareCrops, views: list[View], engine: Engine, pool: Executor
) -> list[Rockfalls]:
    """For each view, the detector's (crops, queries) answers in the pixels of the scene."""
    size_px, count = engine.card.preprocessing.crop_px, len(crops.side)
    scaled = {
        view.side_factor: crops._replace(side=crops.side * view.side_factor) for view in views
    }
    pixels = {
        factor: np.stack(list(pool.map(cut, repeat(source), centres, sides, repeat(size_px))))
        for factor, (centres, sides) in scaled.items()
    }
    seen = engine.detect(np.concatenate([_flipped(pixels[v.side_factor], v) for v in views]))

    in_scene = []
    for number, view in enumerate(views):
        own, shown = seen[number * count : (number + 1) * count], scaled[view.side_factor]
        upright = own.mirrored(view.left_right, view.top_bottom, size_px)
        in_scene.append(upright.in_scene(shown.corner[:, None], shown.side[:, None] / size_px))
    return in_scene


def _flipped(crops: NDArray, view: View) -> NDArray:
    return crops[:, :: -1 if view.top_bottom else 1, :: -1 if view.left_right else 1]


def _best_answers(candidates: Rockfalls, queries: Rockfalls) -> Rockfalls:
    """For each candidate the best query that is about it; with none, the candidate at score 0."""
    score = queries.score * same_rockfall(candidates[:, None], queries)
    best = queries[np.arange(len(queries)), score.argmax(axis=1)]
    is_answered = score.any(axis=1)
    return candidates.replaced(is_answered, best[is_answered]).with_score(score.max(axis=1))


def _consensus(views: Rockfalls) -> Rockfalls:
    """The mean score of (views, candidates) answers, and the mean geometry of those that agree."""
    best = views[views.score.argmax(axis=0), np.arange(views.score.shape[1])]
    apart = np.linalg.norm(views.boulder - best.boulder, axis=-1)
    weight = (views.score + 1e-9) * (apart < AGREEMENT_PX + best.diameter / 2)

    def mean(vectors: NDArray) -> NDArray:
        return (vectors * weight[..., None]).sum(axis=0) / weight.sum(axis=0)[:, None]

    heading = mean(views.heading)
    return Rockfalls(
        box=mean(views.box),
        boulder=mean(views.boulder),
        diameter=np.average(views.diameter, axis=0, weights=weight),
        heading=heading / np.linalg.norm(heading, axis=1, keepdims=True),
        score=views.score.mean(axis=0),
    )
