"""The grid of windows that slides over a scene."""

import math
from collections.abc import Callable
from itertools import pairwise
from typing import NamedTuple

from models.layout import SIZE_MULTIPLE_PX

CORE_PX = 1344
MARGIN_PX = 32  # context around a core, so that a rockfall on a seam is seen whole
USUAL_WINDOW_PX = CORE_PX + 2 * MARGIN_PX
ROW_OF_WINDOWS_PX = 70e6  # a striped file is cached one row of windows at a time
SHORTEST_CORE_PX = 384
WINDOWS_PER_BATCH = 16
WINDOWS_AHEAD = 12  # scanned while crops are cut, so that no core is idle between their rounds


class Window(NamedTuple):
    """A rectangle of pixels. A *core* is a window before its margin is added."""

    col: int
    row: int
    width: int
    height: int

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom edges."""
        return self.col, self.row, self.col + self.width, self.row + self.height

    def with_margin(self, shape: tuple[int, int], margin_px: int = MARGIN_PX) -> "Window":
        """The window grown by a margin where the image goes on, to a size the networks take."""
        col, row = max(self.col - margin_px, 0), max(self.row - margin_px, 0)
        right = min(self.col + self.width + margin_px, shape[1])
        bottom = min(self.row + self.height + margin_px, shape[0])
        return Window(col, row, round_up(right - col), round_up(bottom - row))


def round_up(length_px: float) -> int:
    """The next length that the networks take."""
    return math.ceil(length_px / SIZE_MULTIPLE_PX) * SIZE_MULTIPLE_PX


def plan_windows(shape: tuple[int, int], core_px: int = CORE_PX) -> list[Window]:
    """Cores that cover each pixel once, row by row.

    With their margins, all but the last row and column have one shape, which runtimes tune for.
    """
    return _grid(shape, core_px, _usual_seams)


def even_windows(shape: tuple[int, int], core_px: int) -> list[Window]:
    """Cores of about equal size, with no slivers, that cover each pixel once."""
    return _grid(shape, core_px, _even_seams)


def _grid(
    shape: tuple[int, int], core_px: int, seams: Callable[[int, float], range]
) -> list[Window]:
    height = min(core_px, max(SHORTEST_CORE_PX, ROW_OF_WINDOWS_PX / shape[1]))
    return [
        Window(left, top, right - left, bottom - top)
        for top, bottom in pairwise([0, *seams(shape[0], height), shape[0]])
        for left, right in pairwise([0, *seams(shape[1], core_px**2 / height), shape[1]])
    ]


def _usual_seams(length: int, longest: float) -> range:
    step = round_up(longest)
    return range(step + MARGIN_PX, length - MARGIN_PX, step)


def _even_seams(length: int, longest: float) -> range:
    step = round_up(length / math.ceil(length / longest))
    return range(step, length, step)


def batches(windows: list[Window]) -> list[list[Window]]:
    """Runs of windows small enough for their crops to be cut while their pixels are cached."""
    runs: list[list[Window]] = []
    for window in windows:
        if runs and runs[-1][0].row == window.row and len(runs[-1]) < WINDOWS_PER_BATCH:
            runs[-1].append(window)
        else:
            runs.append([window])
    return runs
