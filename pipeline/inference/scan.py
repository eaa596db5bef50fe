"""The first stage: the scanner proposes candidates in one window."""

import math

import numpy as np
from numpy.typing import NDArray

from models.layout import CELL_PX, SIZE_MULTIPLE_PX
from pipeline.inference.engine import Engine
from pipeline.inference.gating import SMALLEST_GATED_PX, SPOT_MARGIN_PX, spots_to_scan
from pipeline.inference.rockfalls import Rockfalls, without_repeats
from pipeline.inference.source import ArraySource, Source
from pipeline.inference.windows import MARGIN_PX, USUAL_WINDOW_PX, Window, round_up

SEAM_PX = 20  # both windows report a boulder this near a seam, so that neither can leave it out
NEARBY_PX = 16
MOST_NODATA_NEARBY = 0.25
# Each new shape costs a runtime as much as a whole window. These fit the levels of a usual one.
PADDED_SIDES_PX = (64, 128, 256, 416, 512, 736, 1056, USUAL_WINDOW_PX)


def scan(source: Source, core: Window, engine: Engine, use_gate: bool = True) -> Rockfalls:
    """A core's candidates, in the image's pixels: from around the gate's alarms, or all of it."""
    window = core.grown(MARGIN_PX).inside(source.shape)  # no further, or it would not be held
    pixels = source.read(*window)
    has_gaps = bool(np.isnan(pixels.min()))
    piece = _piece_to_scan(pixels, has_gaps)
    if piece is None:
        return Rockfalls.empty()
    pixels, origin = ArraySource(pixels).read(*piece), window.corner + piece.corner

    threshold, spots = engine.card.search.gate_threshold, None
    if use_gate and threshold is not None and math.prod(source.shape) >= SMALLEST_GATED_PX:
        spots = spots_to_scan(engine.gate(pixels), threshold)
    if spots is None:
        candidates = engine.scan(pixels)
    else:
        in_spots = (_scan_spot(ArraySource(pixels), spot, engine) for spot in spots)
        candidates = without_repeats(Rockfalls.concatenate(in_spots))
    candidates = candidates.in_scene(origin)
    candidates = candidates[core.holds(candidates.boulder, SEAM_PX)]
    return clear_of_nodata(source, candidates) if has_gaps else candidates


def _scan_spot(source: Source, spot: Window, engine: Engine) -> Rockfalls:
    seen = spot.grown(SPOT_MARGIN_PX)
    candidates = engine.scan(source.read(*seen)).in_scene(seen.corner)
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
