"""The search of one image: scan, crop, confirm, trace."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from models import layout
from models.layout import SIZE_MULTIPLE_PX
from pipeline.inference.boxes import placed, without_repeats
from pipeline.inference.coverage import Coverage
from pipeline.inference.engine import Engine
from pipeline.inference.marks import packed
from pipeline.inference.source import ArraySource, Source
from pipeline.inference.tracing import trace
from pipeline.inference.verify import GREATEST_PROMOTION, slide_detector, verify
from pipeline.inference.windows import USUAL_WINDOW_PX, WINDOWS_AHEAD, Window, plan_windows

SEAM_PX = 20  # both windows report a boulder this near a seam, so that neither can leave it out
EDGE_PX = 16
MOST_NODATA_NEARBY = 0.25
PADDED_FROM_PX = 0.55 * USUAL_WINDOW_PX**2
WINDOWS_PER_BATCH = 16

S = TypeVar("S")
T = TypeVar("T")


@dataclass(frozen=True)
class Part:
    """What some windows held, in the pixels of the whole image."""

    rockfalls: NDArray
    marks: NDArray
    coverage: list[Coverage]

    @classmethod
    def joined(cls, parts: Iterable["Part"]) -> "Part":
        parts = list(parts)
        return cls(
            np.concatenate([np.empty((0, layout.ROW_LENGTH)), *(part.rockfalls for part in parts)]),
            np.concatenate([np.empty(0, np.int64), *(part.marks for part in parts)]),
            [coverage for part in parts for coverage in part.coverage],
        )


@dataclass(frozen=True)
class Findings:
    rockfalls: NDArray  # rows as in models.layout, best first
    tracks: list[NDArray]
    coverage: list[Coverage]

    @classmethod
    def of(cls, parts: Iterable[Part], shape: tuple[int, int]) -> "Findings":
        whole, size = Part.joined(parts), shape[::-1]
        rockfalls = without_repeats(whole.rockfalls)
        rockfalls[:, : layout.DIAMETER] = rockfalls[:, : layout.DIAMETER].clip(0, size * 3)
        tracks = [track.clip(0, size) for track in trace(rockfalls, whole.marks)]
        return cls(rockfalls, tracks, whole.coverage)


def find_rockfalls(
    source: Source, engine: Engine, min_score: float | None = None, exhaustive: bool = False
) -> Findings:
    """Search a whole image. `min_score` defaults to the model's own threshold."""
    windows = plan_windows(source.shape)
    return Findings.of(search_windows(source, windows, engine, min_score, exhaustive), source.shape)


def search_windows(
    source: Source, windows: list[Window], engine: Engine, min_score: float | None, exhaustive: bool
) -> Iterator[Part]:
    """One part for each of `batches(windows)`."""
    threshold = engine.card.threshold if min_score is None else min_score
    # One thread more than the engine keeps busy, to read while it computes. Crops have their own,
    # or they would wait until no scan is left to fill the gaps between their rounds.
    with (
        ThreadPoolExecutor(engine.threads + 1) as scanning,
        ThreadPoolExecutor(engine.threads) as cutting,
    ):
        scans = mapped_ahead(
            scanning,
            lambda core: scan(source, core, engine),
            windows,
            max(WINDOWS_AHEAD, 2 * engine.threads),
        )
        for batch in batches(windows):
            part = Part.joined(next(scans) for _ in batch)
            candidates = part.rockfalls
            if exhaustive:
                slid = [
                    slide_detector(source, covered.core, engine, cutting)
                    for covered in part.coverage
                ]
                candidates = _on_ground(
                    source, without_repeats(np.concatenate([candidates[:0], *slid]))
                )
            hopeful = candidates[GREATEST_PROMOTION * candidates[:, layout.SCORE] >= threshold]
            rockfalls = verify(source, hopeful, engine, cutting)
            yield Part(
                rockfalls[rockfalls[:, layout.SCORE] >= threshold], part.marks, part.coverage
            )


def batches(windows: list[Window]) -> list[list[Window]]:
    """Runs of windows small enough for their crops to be cut while their pixels are cached."""
    runs: list[list[Window]] = []
    for window in windows:
        if runs and runs[-1][0].row == window.row and len(runs[-1]) < WINDOWS_PER_BATCH:
            runs[-1].append(window)
        else:
            runs.append([window])
    return runs


def scan(source: Source, core: Window, engine: Engine) -> Part:
    """The scanner's candidates and track marks in one window."""
    window = core.with_margin(source.shape)
    pixels = source.read(*window)
    missing = np.isnan(pixels)
    if missing.all():
        return Part.joined([])
    top, left = core.row - window.row, core.col - window.col
    has_gaps = bool(missing[top : top + core.height, left : left + core.width].any())
    coverage = Coverage.of(core, pixels[top:, left:], has_gaps)

    piece = _piece_to_scan(missing)
    candidates, marks = engine.scan(ArraySource(pixels).read(*piece))
    origin = np.array([window.col + piece.col, window.row + piece.row])
    candidates = placed(candidates, origin)
    candidates = candidates[_within(core, candidates[:, layout.BOULDER], SEAM_PX)]
    if has_gaps:
        candidates = _on_ground(source, candidates)
    cells = marks[:, :2] + origin
    own = _within(core, cells, 0)
    return Part(candidates, packed(cells[own], marks[own, 2], marks[own, 3:]), [coverage])


def _piece_to_scan(missing: NDArray) -> Window:
    """The part that holds data; or the usual window, where a new shape would cost more."""
    (col, width), (row, height) = _occupied(missing), _occupied(missing.T)
    if max(missing.shape) <= USUAL_WINDOW_PX and width * height > PADDED_FROM_PX:
        return Window(0, 0, USUAL_WINDOW_PX, USUAL_WINDOW_PX)
    return Window(col, row, width, height)


def _occupied(missing: NDArray) -> tuple[int, int]:
    """Start and length of the columns that hold data."""
    first, last = (np.flatnonzero(~missing.all(axis=0))[[0, -1]] // SIZE_MULTIPLE_PX).tolist()
    return first * SIZE_MULTIPLE_PX, (last + 1 - first) * SIZE_MULTIPLE_PX


def _within(core: Window, points: NDArray, slack_px: float) -> NDArray:
    offsets = points - (core.col, core.row)
    return (
        (offsets >= -slack_px) & (offsets < (core.width + slack_px, core.height + slack_px))
    ).all(axis=1)


def _on_ground(source: Source, candidates: NDArray) -> NDArray:
    """Without those in nodata or along its edge.

    A saturated boulder is too small a hole to count.
    """
    last = np.maximum(np.array(source.shape[::-1]) - 2 * EDGE_PX, 0)
    corners = (candidates[:, layout.BOULDER] - EDGE_PX).clip(0, last).astype(int).tolist()
    nodata = [
        np.isnan(source.read(col, row, 2 * EDGE_PX, 2 * EDGE_PX)).mean() for col, row in corners
    ]
    return candidates[np.array(nodata) <= MOST_NODATA_NEARBY]


def mapped_ahead(
    pool: Executor, work: Callable[[S], T], items: Iterable[S], depth: int
) -> Iterator[T]:
    """`map`, with at most `depth` results waiting."""
    pending: deque[Future[T]] = deque()
    for item in items:
        pending.append(pool.submit(work, item))
        if len(pending) > depth:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
