"""The cells in which the scanner saw a track.

A large scene has millions, so each is one 64-bit word: row, column, strength and axis.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from models import layout
from models.layout import CELL_PX

COLUMN_BITS, STRENGTH_BITS, AXIS_BITS = 20, 10, 12
VALUE_BITS = STRENGTH_BITS + AXIS_BITS
STRONGEST, AXIS_STEPS = 2**STRENGTH_BITS - 1, 2**AXIS_BITS
NO_MARKS = np.empty(0, np.int64)


class TrackCells(NamedTuple):
    """The cells of one window in which the scanner saw a track, before they are packed."""

    centre: NDArray  # (cells, 2): column and row
    strength: NDArray  # (cells,): up to 1
    axis: NDArray  # (cells, 2): a vector at twice the track's angle, since it runs both ways

    @classmethod
    def from_rows(cls, rows: NDArray) -> "TrackCells":
        """Name the columns of the scanner's output (see `models.layout`)."""
        return cls(
            rows[:, layout.CELL_CENTRE], rows[:, layout.CELL_STRENGTH], rows[:, layout.CELL_AXIS]
        )


def packed(points: NDArray, strength: NDArray, axis: NDArray) -> NDArray:
    """Pack cells into marks, from the fields of `TrackCells` in the whole image's pixels."""
    level = np.rint(strength * STRONGEST).astype(np.int64)
    turn = np.rint(np.arctan2(axis[:, 1], axis[:, 0]) / (2 * np.pi) * AXIS_STEPS).astype(np.int64)
    return _cell_keys(points) << VALUE_BITS | level << AXIS_BITS | turn % AXIS_STEPS


def look_up(sorted_marks: NDArray, points: NDArray) -> tuple[NDArray, NDArray]:
    """The strength, 0 where there is no mark, and complex axis of the cells that hold `points`."""
    keys = _cell_keys(points)
    first, end = (np.searchsorted(sorted_marks, key << VALUE_BITS) for key in (keys, keys + 1))
    marks = np.zeros_like(keys)
    marks[end > first] = sorted_marks[first[end > first]]
    strength = (marks >> AXIS_BITS & STRONGEST) / STRONGEST
    return strength, np.exp(2j * np.pi * (marks % AXIS_STEPS) / AXIS_STEPS)


def _cell_keys(points: NDArray) -> NDArray:
    cells = (points // CELL_PX).astype(np.int64)
    return (cells[..., 1] << COLUMN_BITS) + cells[..., 0]
