"""Following a track upslope from its boulder, along the scanner's track marks."""

import numpy as np
from numpy.typing import NDArray

from models import layout

STEP_PX = 8.0
LONGEST_TRACK_PX = 4000
LONGEST_GAP_STEPS = 5  # plus two diameters: a bouncing boulder leaves the ground between marks
CLEAR_SUPPORT = 0.3
AROUND = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3)])
ROW_STRIDE = 2**24  # more cells than any row has


class Marks:
    """Track marks (col, row, strength, axis), looked up by the cell that they lie in."""

    def __init__(self, marks: NDArray) -> None:
        # A large scene has millions of marks, so they are indexed where they lie and never copied.
        self._marks, keys = marks, _keys(marks[:, :2])
        self._order = np.argsort(keys).astype(np.int32)
        keys.sort()
        self._keys = keys

    def around(self, points: NDArray) -> tuple[NDArray, NDArray, NDArray]:
        """Offset, strength and axis of the 25 cells around each point."""
        cells = (points // layout.CELL_PX)[:, None] + AROUND
        keys, values = _keys(cells * layout.CELL_PX), np.zeros((*cells.shape[:2], 3))
        index = np.searchsorted(self._keys, keys)
        found = np.searchsorted(self._keys, keys, "right") > index
        values[found] = self._marks[self._order[index[found]], 2:]
        axis = values[..., 1] + 1j * values[..., 2]
        return (cells + 0.5) * layout.CELL_PX - points[:, None], values[..., 0], axis


def _keys(points: NDArray) -> NDArray:
    keys = (points[..., 1] // layout.CELL_PX).astype(np.int64)
    keys *= ROW_STRIDE
    keys += (points[..., 0] // layout.CELL_PX).astype(np.int32)
    return keys


def trace(rockfalls: NDArray, marks: NDArray) -> list[NDArray]:
    """For each rockfall the (points, 2) line from its boulder upslope; one point if none shows."""
    field = Marks(marks)
    position = rockfalls[:, layout.BOULDER] @ [1, 1j]
    direction = -(rockfalls[:, layout.HEADING] @ [1, 1j])
    patience = LONGEST_GAP_STEPS + 2 * rockfalls[:, layout.DIAMETER] / STEP_PX
    paths = [[point] for point in position]
    last_clear = np.zeros(len(rockfalls), int)
    live = np.arange(len(rockfalls))
    for step in range(1, int(LONGEST_TRACK_PX / STEP_PX)):
        live = live[step - last_clear[live] <= patience[live]]
        if not len(live):
            break
        position[live], direction[live], support = _advance(field, position[live], direction[live])
        last_clear[live[support > CLEAR_SUPPORT]] = step
        for index in live:
            paths[index].append(position[index])
    lines = (np.array(path[: end + 1]) for path, end in zip(paths, last_clear, strict=True))
    return [np.column_stack([line.real, line.imag]) for line in lines]


def _advance(
    field: Marks, position: NDArray, direction: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """One step, drawn to the marks that run the same way. Vectors are complex numbers."""
    ahead = position + STEP_PX * direction
    offsets, strength, axis = field.around(np.column_stack([ahead.real, ahead.imag]))
    local = (offsets @ [1, 1j]) / direction[:, None]
    turn = np.angle(axis / direction[:, None] ** 2) / 2
    near = np.exp(-0.5 * ((local.real / 5) ** 2 + (local.imag / 7) ** 2))
    weight = strength * near * np.exp(-0.5 * (turn / 0.4) ** 2)
    total = weight.sum(axis=1)
    aside, bend = ((weight * values).sum(axis=1) / (total + 0.15) for values in (local.imag, turn))
    turned = direction * np.exp(1j * (0.6 * bend + 0.02 * aside))
    return ahead + 0.8j * aside * direction, turned, total / 1.5
