"""The first stage: the scanner proposes candidates in one window."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.layout import CELL_PX, SIZE_MULTIPLE_PX
from pipeline.inference.engine import Engine
from pipeline.inference.gating import SMALLEST_GATED_PX, SPOT_MARGIN_PX, spots_to_scan
from pipeline.inference.marks import NO_MARKS, packed
from pipeline.inference.rockfalls import Rockfalls, without_repeats
from pipeline.inference.source import ArraySource, Source
from pipeline.inference.windows import MARGIN_PX, USUAL_WINDOW_PX, Window, round_up

SEAM_PX = 20  # both windows report a boulder this near a seam, so that neither can leave it out
NEARBY_PX = 16
MOST_NODATA_NEARBY = 0.25
# Each new shape costs a runtime as much as a whole window. These fit the levels of a usual one.
PADDED_SIDES_PX = (64, 128, 256, 416, 512, 736, 1056, USUAL_WINDOW_PX)


class Scan(NamedTuple):
    """What the scanner saw in a core, in the pixels of the whole image."""

    candidates: Rockfalls
    marks: NDArray | None  # None where the gate let it see only a few spots


def scan(source: Source, core: Window, engine: Engine, use_gate: bool = True) -> Scan:
    """Scan a core: around the gate's alarms, or all of it."""
    window = core.grown(MARGIN_PX).inside(source.shape)  # no further, or it would not be held
    pixels = source.read(*window)
    has_gaps = bool(np.isnan(pixels.min()))
    piece = _piece_to_scan(pixels, has_gaps)
    if piece is None:
        return Scan(Rockfalls.empty(), NO_MARKS)
    pixels, origin = ArraySource(pixels).read(*piece), window.corner + piece.corner

    threshold, spots, marks = engine.card.search.gate_threshold, None, None
    if use_gate and threshold is not None and math.prod(source.shape) >= SMALLEST_GATED_PX:
        spots = spots_to_scan(engine.gate(pixels), threshold)
    if spots is None:
        candidates, cells = engine.scan(pixels)
        centres = cells.centre + origin
        own = core.holds(centres)
        marks = packed(centres[own], cells.strength[own], cells.axis[own])
    else:
        in_spots = (_scan_spot(ArraySource(pixels), spot, engine) for spot in spots)
        candidates = without_repeats(Rockfalls.concatenate(in_spots))
    candidates = candidates.in_scene(origin)
    candidates = candidates[core.holds(candidates.boulder, SEAM_PX)]
    return Scan(clear_of_nodata(source, candidates) if has_gaps else candidates, marks)


def _scan_spot(source: Source, spot: Window, engine: Engine) -> Rockfalls:
    seen = spot.grown(SPOT_MARGIN_PX)
    candidates = engine.scan(source.read(*seen))[0].in_scene(seen.corner)
    return candidates[spot.holds(candidates.boulder, CELL_PX)]


def clear_of_nodata(source: Source, candidates: Rockfalls) -> Rockfalls:
    """The candidates that lie neither in nodata nor along its edge.

    A saturated boulder is too small a hole to count.
    """
    side = 2 * NEARBY_PX
    last = np.maximum(np.array(source.shape[::-1]) - side, 0)
    corners = (candidates.boulder - NEARBY_PX).clip(0, last).astype(int).tolist()
    nodata = [np.isnan(source.read(col, row, side, side)).mean() for col, row in corners]
    return candidates[np.array(nodata) <= MOST_NODATA_NEARBY]


def _piece_to_scan(pixels: NDArray, has_gaps: bool) -> Window | None:
    """The part that holds data, if any, padded to one of a few shapes."""
    piece = Window(0, 0, *pixels.shape[::-1])
    if has_gaps:
        missing = np.isnan(pixels)
        if missing.all():
            return None
        (col, width), (row, height) = _occupied(missing), _occupied(missing.T)
        piece = Window(col, row, width, height)
    return piece._replace(width=_padded(piece.width), height=_padded(piece.height))


def _padded(length_px: int) -> int:
    return next((side for side in PADDED_SIDES_PX if side >= length_px), round_up(length_px))


def _occupied(missing: NDArray) -> tuple[int, int]:
    """Start and length of the columns that hold data."""
    first, last = (np.flatnonzero(~missing.all(axis=0))[[0, -1]] // SIZE_MULTIPLE_PX).tolist()
    return first * SIZE_MULTIPLE_PX, (last + 1 - first) * SIZE_MULTIPLE_PX
