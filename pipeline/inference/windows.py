"""The grid of windows that slides over a scene."""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models.layout import SIZE_MULTIPLE_PX

CORE_PX = 1344
MARGIN_PX = 32  # context around a core, so that a rockfall on a seam is seen whole
USUAL_WINDOW_PX = CORE_PX + 2 * MARGIN_PX
ROW_OF_WINDOWS_PX = 70e6  # a striped file is cached one row of windows at a time
SHORTEST_CORE_PX = 384
WINDOWS_PER_BATCH = 8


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

    @property
    def corner(self) -> NDArray:
        """The column and row of the top-left corner."""
        return np.array([self.col, self.row])

    @classmethod
    def between(cls, left: int, top: int, right: int, bottom: int) -> "Window":
        """The window with these edges."""
        return cls(left, top, right - left, bottom - top)

    @classmethod
    def around(cls, windows: Iterable["Window"]) -> "Window":
        """The smallest window that covers them all."""
        lefts, tops, rights, bottoms = zip(*(window.bounds for window in windows), strict=True)
        return cls.between(min(lefts), min(tops), max(rights), max(bottoms))

    def covers(self, other: "Window") -> bool:
        """Whether the other window lies wholly inside."""
        return Window.around([self, other]) == self

    def holds(self, points: NDArray, slack_px: float = 0) -> NDArray:
        """Whether each of (points, 2) positions lies inside, or within the slack of it."""
        offsets = points - self.corner
        far_corner = (self.width + slack_px, self.height + slack_px)
        return ((offsets >= -slack_px) & (offsets < far_corner)).all(axis=1)

    def slices_in(self, outer: "Window") -> tuple[slice, slice]:
        """The window's rows and columns among the pixels of one that covers it."""
        top, left = self.row - outer.row, self.col - outer.col
        return slice(top, top + self.height), slice(left, left + self.width)

    def without(self, inner: "Window") -> list["Window"]:
        """The strips that are left around a window inside."""
        left, top, right, bottom = self.bounds
        inner_left, inner_top, inner_right, inner_bottom = inner.bounds
        strips = [
            Window.between(left, top, right, inner_top),
            Window.between(left, inner_bottom, right, bottom),
            Window.between(left, inner_top, inner_left, inner_bottom),
            Window.between(inner_right, inner_top, right, inner_bottom),
        ]
        return [strip for strip in strips if strip.width and strip.height]

    def split(self) -> list["Window"]:
        """The window cut into cores side by side, as wide as the usual one."""
        left, top, right, bottom = self.bounds
        edges = [*range(left, max(right - MARGIN_PX, left + 1), CORE_PX), right]
        return [Window.between(start, top, end, bottom) for start, end in pairwise(edges)]

    def halved(self) -> "Window":
        """The same ground in an image of half the size."""
        left, top, right, bottom = self.bounds
        return Window.between(left // 2, top // 2, (right + 1) // 2, (bottom + 1) // 2)

    def grown(self, margin_px: int) -> "Window":
        """The window with a margin on every side."""
        left, top, right, bottom = self.bounds
        return Window.between(
            left - margin_px, top - margin_px, right + margin_px, bottom + margin_px
        )

    def inside(self, shape: tuple[int, int]) -> "Window":
        """The part of the window that lies in an image of (rows, columns)."""
        left, top, right, bottom = self.bounds
        rows, cols = shape
        return Window.between(max(left, 0), max(top, 0), min(right, cols), min(bottom, rows))

    def with_margin(self, shape: tuple[int, int], margin_px: int = MARGIN_PX) -> "Window":
        """The window grown by a margin where the image goes on, to a size the networks take."""
        col, row, width, height = self.grown(margin_px).inside(shape)
        return Window(col, row, round_up(width), round_up(height))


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
        Window.between(left, top, right, bottom)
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
    """Runs of windows side by side, which go up the pyramid together."""
    runs: list[list[Window]] = []
    for window in windows:
        last = runs[-1][-1] if runs else None
        follows = last and (last.col + last.width, last.row) == (window.col, window.row)
        if follows and len(runs[-1]) < WINDOWS_PER_BATCH:
            runs[-1].append(window)
        else:
            runs.append([window])
    return runs
