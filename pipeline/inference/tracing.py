"""Following a track upslope from its boulder, along the scanner's track marks."""

import numpy as np
from numpy.typing import NDArray

from models import layout
from pipeline.inference.marks import look_up

STEP_PX = 8.0
LONGEST_TRACK_PX = 4000
LONGEST_GAP_STEPS = 5  # plus two diameters: a bouncing boulder leaves the ground between marks
CLEAR_SUPPORT = 0.3
AROUND = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3)])


def trace(rockfalls: NDArray, marks: NDArray) -> list[NDArray]:
    """For each rockfall the (points, 2) line from its boulder upslope; one point if none shows.

    Sorts `marks` in place.
    """
    marks.sort()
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
        position[live], direction[live], support = _advance(marks, position[live], direction[live])
        last_clear[live[support > CLEAR_SUPPORT]] = step
        for index in live:
            paths[index].append(position[index])
    lines = (np.array(path[: end + 1]) for path, end in zip(paths, last_clear, strict=True))
    return [np.column_stack([line.real, line.imag]) for line in lines]


def _advance(
    marks: NDArray, position: NDArray, direction: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """One step, drawn to the marks that run the same way. Vectors are complex numbers."""
    ahead = position + STEP_PX * direction
    cell = np.column_stack([ahead.real, ahead.imag]) // layout.CELL_PX
    centres = (cell[:, None] + AROUND + 0.5) * layout.CELL_PX
    strength, axis = look_up(marks, centres)
    local = (centres @ [1, 1j] - ahead[:, None]) / direction[:, None]
    turn = np.angle(axis / direction[:, None] ** 2) / 2
    near = np.exp(-0.5 * ((local.real / 5) ** 2 + (local.imag / 7) ** 2))
    weight = strength * near * np.exp(-0.5 * (turn / 0.4) ** 2)
    total = weight.sum(axis=1)
    aside, bend = ((weight * values).sum(axis=1) / (total + 0.15) for values in (local.imag, turn))
    turned = direction * np.exp(1j * (0.6 * bend + 0.02 * aside))
    return ahead + 0.8j * aside * direction, turned, total / 1.5
