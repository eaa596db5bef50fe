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

CROPS_AT_ONCE = 256
SCANNER_WEIGHT = 0.3  # in the geometric mean of the two stages' scores
GREATEST_PROMOTION = 1.4  # no score exceeds the scanner's by more than this factor
WORTH_MORE_VIEWS = 0.33
MORE_VIEWS = ((1,), (2,), (1, 2))  # axes to flip
SLIDING_SIDES = (1.1, 2.6)  # in crop sizes: for small boulders and for large ones
FAINTEST_SLIDING_SCORE = 0.1


def verify(source: Source, candidates: NDArray, engine: Engine, pool: Executor) -> NDArray:
    """The candidates as the detector sees them, with the score of both stages."""
    verified = [np.empty((0, layout.ROW_LENGTH))]
    for start in range(0, len(candidates), CROPS_AT_ONCE):
        batch = candidates[start : start + CROPS_AT_ONCE]
        crops = square_crops(batch, engine.card.preprocessing)
        pixels = _cut_all(source, crops, engine, pool)
        rows = _answers(batch, _look(pixels, crops, engine))
        if (again := rows[:, layout.SCORE] > WORTH_MORE_VIEWS).any():
            looks = _look_flipped(pixels[again], crops[again], engine)
            rows[again] = _consensus(np.stack([rows[again], *(_answers(batch[again], look) for look in looks)]))
        first, second = batch[:, layout.SCORE], rows[:, layout.SCORE]
        both = first**SCANNER_WEIGHT * second ** (1 - SCANNER_WEIGHT)
        rows[:, layout.SCORE] = np.minimum(both, GREATEST_PROMOTION * first)
        verified.append(rows)
    return np.concatenate(verified)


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
        rows = _look(_cut_all(source, crops, engine, pool), crops, engine)
        off_centre = np.abs(rows[..., layout.BOULDER] - crops[:, None, :2]).max(axis=-1) / crops[:, 2:]
        found.append(rows[(off_centre < 0.3) & (rows[..., layout.SCORE] > FAINTEST_SLIDING_SCORE)])
    return np.concatenate(found)


def _cut_all(source: Source, crops: NDArray, engine: Engine, pool: Executor) -> NDArray:
    size_px = engine.card.preprocessing.crop_px
    return np.stack(list(pool.map(lambda crop: cut(source, crop, size_px), crops)))


def _look(pixels: NDArray, crops: NDArray, engine: Engine) -> NDArray:
    return _in_scene(engine.detect(pixels), crops, pixels.shape[-1])


def _look_flipped(pixels: NDArray, crops: NDArray, engine: Engine) -> list[NDArray]:
    size_px = pixels.shape[-1]
    flipped = np.concatenate([np.flip(pixels, axes) for axes in MORE_VIEWS])
    looks = np.split(engine.detect(flipped), len(MORE_VIEWS))
    for rows, axes in zip(looks, MORE_VIEWS, strict=True):
        for xy in (2 - axis for axis in axes):
            rows[..., [xy, xy + 2, xy + 4]] = size_px - rows[..., [xy + 2, xy, xy + 4]]
            rows[..., layout.HEADING.start + xy] *= -1
    return [_in_scene(rows, crops, size_px) for rows in looks]


def _in_scene(rows: NDArray, crops: NDArray, size_px: int) -> NDArray:
    side = crops[:, None, 2:]
    return placed(rows, crops[:, None, :2] - side / 2, side / size_px)


def _answers(candidates: NDArray, queries: NDArray) -> NDArray:
    """For each candidate the best query that is about it; with none, the candidate at score 0."""
    score = queries[..., layout.SCORE] * same_rockfall(candidates[:, None], queries)
    best = queries[np.arange(len(queries)), score.argmax(axis=1)]
    answers = np.where(score.any(axis=1, keepdims=True), best, candidates)
    answers[:, layout.SCORE] = score.max(axis=1)
    return answers


def _consensus(views: NDArray) -> NDArray:
    """Mean score of (views, candidates) rows, and mean geometry of those on the best one's boulder."""
    best = views[views[..., layout.SCORE].argmax(axis=0), np.arange(views.shape[1])]
    apart = np.linalg.norm(views[..., layout.BOULDER] - best[:, layout.BOULDER], axis=-1)
    weight = (views[..., layout.SCORE] * (apart < 2 + best[:, layout.DIAMETER] / 2))[..., None]
    rows = (views * weight).sum(axis=0) / weight.sum(axis=0)
    rows[:, layout.HEADING] /= np.linalg.norm(rows[:, layout.HEADING], axis=1, keepdims=True)
    rows[:, layout.SCORE] = views[..., layout.SCORE].mean(axis=0)
    return rows
