"""The tracks of one image. Each goes the same way:

follow it from its boulder -> measure along it -> settle its contests with the others
"""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import numpy as np
from numpy.typing import NDArray

from catalogs.track_terms import EDGE, LOST
from pipeline.cores import usable_cores
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import Source
from pipeline.tracks.contests import settle
from pipeline.tracks.following import Trace, follow, leaves_the_image
from pipeline.tracks.looking import Looker
from pipeline.tracks.profiles import profiles_along
from pipeline.tracks.ribbons import sample_px
from pipeline.tracks.track import Track

TRACES_AT_ONCE = 96
NEIGHBOURHOOD_PX = 2048  # boulders are taken in bands of this height, so that they share pixels


def trace_tracks(image: Source, rockfalls: Rockfalls) -> list[Track]:
    """The track of each rockfall. Where two meet head-on, the earlier one wins."""
    if not len(rockfalls):
        return []
    order = _neighbours_first(rockfalls.boulder)
    groups = np.array_split(order, max(usable_cores(), -(-len(order) // TRACES_AT_ONCE)))
    with ThreadPoolExecutor(usable_cores()) as pool:
        parts = pool.map(partial(_traced, Looker(image)), (rockfalls[group] for group in groups))
        tracks = [track for part in parts for track in part]
    return settle([tracks[index] for index in np.argsort(order)])


def measure_lines(image: Source, lines: list[NDArray], diameters_px: NDArray) -> list[Track]:
    """The tracks along complex lines that run upslope from boulders, as they were drawn."""
    if not lines:
        return []
    looker, order = (
        Looker(image),
        _neighbours_first(np.array([line[:1].view(float) for line in lines])),
    )
    profiles = profiles_along([lines[index] for index in order], diameters_px[order], looker)
    return [
        Track(line, float(size), EDGE if leaves_the_image(line, image) else LOST, profiles[index])
        for line, size, index in zip(lines, diameters_px, np.argsort(order), strict=True)
    ]


def _neighbours_first(points: NDArray) -> NDArray:
    """The order in which to visit (points, 2) positions, so that few pixels are read twice."""
    return np.lexsort([points[:, 0], points[:, 1] // NEIGHBOURHOOD_PX])


def _traced(looker: Looker, rockfalls: Rockfalls) -> list[Track]:
    starts = zip(rockfalls.boulder, rockfalls.heading, rockfalls.diameter, strict=True)
    traces = [
        Trace(complex(*boulder), -complex(*heading), sample_px(diameter))
        for boulder, heading, diameter in starts
    ]
    follow(traces, looker)
    profiles = profiles_along([trace.line for trace in traces], rockfalls.diameter, looker)
    return [
        Track(
            trace.line,
            float(diameter),
            trace.end,
            profile,
            np.array([p.certainty for p in trace.points]),
        )
        for trace, diameter, profile in zip(traces, rockfalls.diameter, profiles, strict=True)
    ]
