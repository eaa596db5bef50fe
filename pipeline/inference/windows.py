"""The grid of windows that slides over a scene."""

import math
from itertools import pairwise
from typing import NamedTuple

from models.layout import SIZE_MULTIPLE_PX

CORE_PX = 1280
MARGIN_PX = 64  # context around a core, so that a rockfall on a seam is seen whole
USUAL_WINDOW_PX = CORE_PX + 2 * MARGIN_PX
ROW_OF_WINDOWS_PX = 64e6  # a striped file is cached one row of windows at a time
SHORTEST_CORE_PX = 384


class Window(NamedTuple):
    col: int
    row: int
    width: int
    height: int

    @property
    def bounds(self) -> tuple[int, int, int, int]:
        return self.col, self.row, self.col + self.width, self.row + self.height

    def with_margin(self, shape: tuple[int, int]) -> "Window":
        """Grown by the margin where the image goes on, and to a size that the networks take."""
        col, row = max(self.col - MARGIN_PX, 0), max(self.row - MARGIN_PX, 0)
        right = min(self.col + self.width + MARGIN_PX, shape[1])
        bottom = min(self.row + self.height + MARGIN_PX, shape[0])
        return Window(col, row, round_up(right - col), round_up(bottom - row))


def round_up(length_px: float) -> int:
    return math.ceil(length_px / SIZE_MULTIPLE_PX) * SIZE_MULTIPLE_PX


def plan_windows(shape: tuple[int, int], core_px: int = CORE_PX) -> list[Window]:
    """Cores that cover each pixel once, row by row."""
    height = min(core_px, max(SHORTEST_CORE_PX, ROW_OF_WINDOWS_PX / shape[1]))
    return [
        Window(left, top, right - left, bottom - top)
        for top, bottom in _spans(shape[0], height)
        for left, right in _spans(shape[1], core_px**2 / height)
    ]


def _spans(length: int, longest: float) -> list[tuple[int, int]]:
    """With their margins all but the last are equally long, and runtimes tune for one shape."""
    step = round_up(longest)
    seams = range(step + MARGIN_PX, length - MARGIN_PX, step)
    return list(pairwise([0, *seams, length]))
