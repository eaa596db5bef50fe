"""Tracing a scene's tracks, with the scans that they turn out to need.

The gate spares most windows their scan, and a broad track shows best further up the pyramid.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings, Marked
from pipeline.inference.marks import NO_MARKS
from pipeline.inference.pyramid import level_of
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.scan import scan
from pipeline.inference.source import Source
from pipeline.inference.windows import Window
from pipeline.tracks.tracing import reach_px, trace

LARGEST_TRACED_PX = 16  # a larger boulder is also traced at the first level where it is this small
LOST_IF_SHORTER_BY = 2.0


def follow_tracks(
    source: Source, findings: Findings, load_engine: Callable[[], Engine]
) -> list[NDArray]:
    """For each rockfall, the (points, 2) line from its boulder upslope; one point if none shows.

    A large boulder's track may be broad and soft or narrow and sharp, so it is traced at two
    levels. The finer line is kept, since a coarser one overshoots, unless it was soon lost.
    """
    rockfalls, lines = findings.rockfalls, list(findings.rockfalls.boulder[:, None])
    coarsest = max((marked.level for marked in findings.marked), default=0)
    levels = tracing_levels(rockfalls.diameter).clip(max=coarsest)
    for level in range(coarsest + 1):
        scale, own = 2**level, np.flatnonzero(np.isin(levels, [level, level + 1]))
        if not len(own):
            continue
        cores = [marked for marked in findings.marked if marked.level == level]
        image, shrunk = level_of(source, level), rockfalls[own].enlarged(1 / scale)
        for index, line in zip(own, _traced(image, shrunk, cores, load_engine), strict=True):
            if scale * _length(line) > LOST_IF_SHORTER_BY * _length(lines[index]):
                lines[index] = scale * line
    return lines


def _length(line: NDArray) -> float:
    return float(np.linalg.norm(np.diff(line, axis=0), axis=1).sum())


def tracing_levels(diameter: NDArray) -> NDArray:
    """The coarser of the two levels at which each boulder's track is traced."""
    return np.ceil(np.log2(diameter / LARGEST_TRACED_PX)).clip(min=0).astype(int)


def _traced(
    source: Source,
    rockfalls: Rockfalls,
    cores: list[Marked],
    load_engine: Callable[[], Engine],
) -> list[NDArray]:
    """Trace, scan the unmarked cores that any trace came near, and trace those again."""
    unmarked = [core for _, core, marks in cores if marks is None]
    marks = np.sort(np.concatenate([NO_MARKS, *(own for *_, own in cores if own is not None)]))
    lines, reach = trace(rockfalls, marks), reach_px(rockfalls.diameter)[:, None]
    while unmarked:
        low = np.array([line.min(axis=0) for line in lines]) - reach
        high = np.array([line.max(axis=0) for line in lines]) + reach
        near = {
            core: np.flatnonzero(((high > core.bounds[:2]) & (low < core.bounds[2:])).all(axis=1))
            for core in unmarked
        }
        needed = [core for core in unmarked if len(near[core])]
        if not needed:
            break
        unmarked = [core for core in unmarked if not len(near[core])]
        marks = np.sort(np.concatenate([marks, *_marks_in(source, needed, load_engine())]))
        again = np.unique(np.concatenate([near[core] for core in needed]))
        for index, line in zip(again, trace(rockfalls[again], marks), strict=True):
            lines[index] = line
    return lines


def _marks_in(source: Source, cores: list[Window], engine: Engine) -> list[NDArray]:
    with ThreadPoolExecutor(engine.threads + 1) as pool:
        scans = pool.map(partial(scan, source, engine=engine, use_gate=False), cores)
        return [marks for _, marks in scans if marks is not None]
