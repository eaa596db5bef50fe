"""The second stage: KANC3 looks at a dynamic crop around each candidate."""

from concurrent.futures import Executor

import numpy as np
from numpy.typing import NDArray

from models import layout
from pipeline.inference.boxes import placed, same_rockfall
from pipeline.inference.crops import cut, square_crops
from pipeline.inference.engine import Engine
from pipeline.inference.source import Source
from pipeline.inference.windows import Window

CROPS_AT_ONCE = 128
SCANNER_WEIGHT = 0.15  # in the geometric mean of the two stages' scores
GREATEST_PROMOTION = 1.3  # no score exceeds the scanner's by more than this factor
SLIDING_SIDES = (1.1, 2.6)  # in crop sizes: for small boulders and for large ones
FAINTEST_SLIDING_SCORE = 0.1

View = tuple[float, tuple[int, ...]]  # a factor on the crop's side, and the axes to flip
# A closer look shows the boulder better, and a wider one its track. After each round, only the
# candidates within its bounds of the model's threshold are looked at again.
ROUNDS: list[tuple[list[View], tuple[float, float]]] = [
    ([(1.0, ())], (-0.06, 0.15)),
    ([(0.75, (1,)), (1.35, (2,))], (-0.04, 0.04)),
    ([(1.0, (1, 2)), (0.75, (2,)), (1.35, (1,))], (-0.02, 0.02)),
    ([(1.0, (1,)), (1.0, (2,)), (0.75, ()), (0.75, (1, 2)), (1.35, ()), (1.35, (1, 2))], (0, 0)),
]


def verify(source: Source, candidates: NDArray, engine: Engine, pool: Executor) -> NDArray:
    """The candidates as the detector sees them, with the score of both stages."""
    batches = (
        candidates[start : start + CROPS_AT_ONCE]
        for start in range(0, len(candidates), CROPS_AT_ONCE)
    )
    return np.concatenate(
        [candidates[:0], *(_verified(source, batch, engine, pool) for batch in batches)]
    )


def _verified(source: Source, candidates: NDArray, engine: Engine, pool: Executor) -> NDArray:
    """One look at each candidate, more at the promising ones, and most at the close calls."""
    rows, index = candidates.copy(), np.arange(len(candidates))
    answers = np.empty((0, *candidates.shape))
    for views, doubt in ROUNDS:
        looks = _look(
            source, square_crops(candidates[index], engine.card.preprocessing), views, engine, pool
        )
        answers = np.concatenate([answers, [_answers(candidates[index], look) for look in looks]])
        rows[index] = _consensus(answers)
        first, second = candidates[index, layout.SCORE], rows[index, layout.SCORE]
        score = np.minimum(
            first**SCANNER_WEIGHT * second ** (1 - SCANNER_WEIGHT), GREATEST_PROMOTION * first
        )
        rows[index, layout.SCORE] = score
        again = (score > engine.card.threshold + doubt[0]) & (
            score < engine.card.threshold + doubt[1]
        )
        index, answers = index[again], answers[:, again]
        if not len(index):
            break
    return rows


def slide_detector(source: Source, core: Window, engine: Engine, pool: Executor) -> NDArray:
    """Candidates from the detector itself, on half-overlapping crops that cover the core."""
    grids = [
        (core.col + col, core.row + row, side)
        for side in np.multiply(SLIDING_SIDES, engine.card.preprocessing.crop_px)
        for row in np.arange(side / 4, core.height + side / 4, side / 2)
        for col in np.arange(side / 4, core.width + side / 4, side / 2)
    ]
    found = []
    for crops in np.array_split(np.array(grids), -(-len(grids) // CROPS_AT_ONCE)):
        rows = _look(source, crops, [(1.0, ())], engine, pool)[0]
        off_centre = (
            np.abs(rows[..., layout.BOULDER] - crops[:, None, :2]).max(axis=-1) / crops[:, 2:]
        )
        found.append(rows[(off_centre < 0.3) & (rows[..., layout.SCORE] > FAINTEST_SLIDING_SCORE)])
    return np.concatenate(found)


def _look(
    source: Source, crops: NDArray, views: list[View], engine: Engine, pool: Executor
) -> NDArray:
    """(views, crops, queries, ROW_LENGTH): the detector's rows, in the pixels of the scene."""
    size_px = engine.card.preprocessing.crop_px
    scaled = {zoom: crops * (1, 1, zoom) for zoom, _ in views}
    pixels = {
        zoom: np.stack(list(pool.map(lambda crop: cut(source, crop, size_px), scaled[zoom])))
        for zoom in scaled
    }
    looks = np.split(
        engine.detect(np.concatenate([np.flip(pixels[zoom], axes) for zoom, axes in views])),
        len(views),
    )
    in_scene = []
    for rows, (zoom, axes) in zip(looks, views, strict=True):
        for xy in (2 - axis for axis in axes):
            rows[..., [xy, xy + 2, xy + 4]] = size_px - rows[..., [xy + 2, xy, xy + 4]]
            rows[..., layout.HEADING.start + xy] *= -1
        centre, side = scaled[zoom][:, None, :2], scaled[zoom][:, None, 2:]
        in_scene.append(placed(rows, centre - side / 2, side / size_px))
    return np.stack(in_scene)


def _answers(candidates: NDArray, queries: NDArray) -> NDArray:
    """For each candidate the best query that is about it; with none, the candidate at score 0."""
    score = queries[..., layout.SCORE] * same_rockfall(candidates[:, None], queries)
    best = queries[np.arange(len(queries)), score.argmax(axis=1)]
    answers = np.where(score.any(axis=1, keepdims=True), best, candidates)
    answers[:, layout.SCORE] = score.max(axis=1)
    return answers


def _consensus(views: NDArray) -> NDArray:
    """Mean score of (views, candidates) rows, and mean geometry of those that agree."""
    best = views[views[..., layout.SCORE].argmax(axis=0), np.arange(views.shape[1])]
    apart = np.linalg.norm(views[..., layout.BOULDER] - best[:, layout.BOULDER], axis=-1)
    weight = ((views[..., layout.SCORE] + 1e-9) * (apart < 2 + best[:, layout.DIAMETER] / 2))[
        ..., None
    ]
    rows = (views * weight).sum(axis=0) / weight.sum(axis=0)
    rows[:, layout.HEADING] /= np.linalg.norm(rows[:, layout.HEADING], axis=1, keepdims=True)
    rows[:, layout.SCORE] = views[..., layout.SCORE].mean(axis=0)
    return rows
