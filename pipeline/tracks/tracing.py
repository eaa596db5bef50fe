"""Following a track upslope from its boulder, along the scanner's track marks.

Positions and directions are complex numbers here: column + 1j * row.
"""

import numpy as np
from numpy.typing import NDArray

from models.layout import CELL_PX
from pipeline.inference.marks import look_up
from pipeline.inference.rockfalls import Rockfalls

STEP_PX = 8.0
LONGEST_TRACK_PX = 4000
# A bouncing boulder leaves the ground between its marks, so a trace goes on across a gap.
LONGEST_GAP_STEPS = 5
LONGEST_GAP_DIAMETERS = 2  # on top of those steps

# A mark pulls at the next step by its strength, less a Gaussian fall-off in each of these.
REACH_ALONG_PX = 5.0
REACH_ACROSS_PX = 7.0
TOLERATED_TURN_RAD = 0.4
NEARBY_CELLS = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3)])

INERTIA = 0.15  # a pull straight ahead, so that faint marks hardly steer
FULL_PULL = 1.5  # the summed pull of a plain track
CLEAR_SUPPORT = 0.3  # the share of that from which a step counts as on the track
SIDESTEP_SHARE = 0.8  # of the way to the marks' centre line, at each step
TURN_SHARE = 0.6  # of the angle to the marks' own direction, at each step
TURN_RAD_PER_PX_ASIDE = 0.02


def trace(rockfalls: Rockfalls, sorted_marks: NDArray) -> list[NDArray]:
    """For each rockfall, the (points, 2) line from its boulder upslope; one point if none shows."""
    position, direction = _as_complex(rockfalls.boulder), -_as_complex(rockfalls.heading)
    longest_gap = _longest_gap_px(rockfalls.diameter) / STEP_PX
    paths = [[point] for point in position]
    last_clear = np.zeros(len(rockfalls), int)
    live = np.arange(len(rockfalls))
    for step in range(1, int(LONGEST_TRACK_PX / STEP_PX)):
        live = live[step - last_clear[live] <= longest_gap[live]]
        if not len(live):
            break
        position[live], direction[live], support = _advance(
            sorted_marks, position[live], direction[live]
        )
        last_clear[live[support > CLEAR_SUPPORT]] = step
        for index in live:
            paths[index].append(position[index])
    return [
        _as_points(np.array(path[: end + 1])) for path, end in zip(paths, last_clear, strict=True)
    ]


def reach_px(diameter: NDArray) -> NDArray:
    """How far from its line the marks lie that can change a boulder's trace."""
    return _longest_gap_px(diameter) + STEP_PX + (NEARBY_CELLS.max() + 1) * CELL_PX


def _longest_gap_px(diameter: NDArray) -> NDArray:
    return LONGEST_GAP_STEPS * STEP_PX + LONGEST_GAP_DIAMETERS * diameter


def _advance(
    marks: NDArray, position: NDArray, direction: NDArray
) -> tuple[NDArray, NDArray, NDArray]:
    """One step, drawn to the marks that run the same way: its position, direction and support."""
    ahead = position + STEP_PX * direction
    centres = (_as_points(ahead)[:, None] // CELL_PX + NEARBY_CELLS + 0.5) * CELL_PX
    strength, axis = look_up(marks, centres)
    offset = (_as_complex(centres) - ahead[:, None]) / direction[:, None]
    along, across = offset.real, offset.imag
    turn = np.angle(axis / direction[:, None] ** 2) / 2

    nearness = np.exp(-0.5 * ((along / REACH_ALONG_PX) ** 2 + (across / REACH_ACROSS_PX) ** 2))
    pull = strength * nearness * np.exp(-0.5 * (turn / TOLERATED_TURN_RAD) ** 2)
    total = pull.sum(axis=1)
    aside, bend = ((pull * values).sum(axis=1) / (total + INERTIA) for values in (across, turn))
    turned = direction * np.exp(1j * (TURN_SHARE * bend + TURN_RAD_PER_PX_ASIDE * aside))
    return ahead + 1j * SIDESTEP_SHARE * aside * direction, turned, total / FULL_PULL


def _as_complex(points: NDArray) -> NDArray:
    return points @ [1, 1j]


def _as_points(numbers: NDArray) -> NDArray:
    return np.column_stack([numbers.real, numbers.imag])
