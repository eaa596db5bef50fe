"""The first stage: the scanner proposes candidates in one window."""

import numpy as np
from numpy.typing import NDArray

from models.layout import SIZE_MULTIPLE_PX
from pipeline.inference.coverage import Coverage
from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings
from pipeline.inference.marks import packed
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import ArraySource, Source
from pipeline.inference.windows import USUAL_WINDOW_PX, Window

SEAM_PX = 20  # both windows report a boulder this near a seam, so that neither can leave it out
NEARBY_PX = 16
MOST_NODATA_NEARBY = 0.25
PADDED_FROM_PX = 0.55 * USUAL_WINDOW_PX**2


def scan(source: Source, core: Window, engine: Engine) -> Findings:
    """The scanner's candidates and track marks in one window."""
    window = core.with_margin(source.shape)
    pixels = source.read(*window)
    missing = np.isnan(pixels)
    if missing.all():
        return Findings.concatenate([])
    top, left = core.row - window.row, core.col - window.col
    has_gaps = bool(missing[top : top + core.height, left : left + core.width].any())
    coverage = Coverage.of(core, pixels[top:, left:], has_gaps)

    piece = _piece_to_scan(missing)
    candidates, cells = engine.scan(ArraySource(pixels).read(*piece))
    origin = np.array([window.col + piece.col, window.row + piece.row])
    candidates = candidates.in_scene(origin)
    candidates = candidates[_within(core, candidates.boulder, SEAM_PX)]
    if has_gaps:
        candidates = clear_of_nodata(source, candidates)
    centres = cells.centre + origin
    own = _within(core, centres, 0)
    marks = packed(centres[own], cells.strength[own], cells.axis[own])
    return Findings(candidates, marks, [coverage])


def clear_of_nodata(source: Source, candidates: Rockfalls) -> Rockfalls:
    """The candidates that lie neither in nodata nor along its edge.

    A saturated boulder is too small a hole to count.
    """
    side = 2 * NEARBY_PX
    last = np.maximum(np.array(source.shape[::-1]) - side, 0)
    corners = (candidates.boulder - NEARBY_PX).clip(0, last).astype(int).tolist()
    nodata = [np.isnan(source.read(col, row, side, side)).mean() for col, row in corners]
    return candidates[np.array(nodata) <= MOST_NODATA_NEARBY]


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
    far_corner = (core.width + slack_px, core.height + slack_px)
    return ((offsets >= -slack_px) & (offsets < far_corner)).all(axis=1)
