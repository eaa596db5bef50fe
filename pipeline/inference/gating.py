"""Where in a window the scanner is worth running, as the model's gate foretells it."""

import numpy as np
from numpy.typing import NDArray

from models.layout import GATE_CELL_PX, SIZE_MULTIPLE_PX
from pipeline.inference.windows import Window

SPOT_PX = 2 * SIZE_MULTIPLE_PX  # the ground around an alarm in which candidates are taken
SPOT_MARGIN_PX = 48
MOST_SCANNED_SHARE = 0.45  # past this share of a window, one scan of it all is cheaper
SMALLEST_GATED_PX = 600_000  # a smaller image is scanned in less time than its file is opened
SURE_CHANCE = 0.9  # such an alarm is a rockfall, and others are likely to lie near it


def spots_to_scan(chances: NDArray, threshold: float) -> list[Window] | None:
    """The squares around a window's alarms, in its pixels; or None to scan it all."""
    if chances.max() >= SURE_CHANCE:
        return None
    most = MOST_SCANNED_SHARE * chances.size * (GATE_CELL_PX / (SPOT_PX + 2 * SPOT_MARGIN_PX)) ** 2
    spots: list[Window] = []
    left = chances.copy()
    while left.max() >= threshold:
        if len(spots) + 1 > most:
            return None
        row, col = divmod(int(left.argmax()), left.shape[1])
        spots.append(Window(_spot_start(col), _spot_start(row), SPOT_PX, SPOT_PX))
        first_col, first_row, end_col, end_row = (n // GATE_CELL_PX for n in spots[-1].bounds)
        left[max(first_row, 0) : end_row, max(first_col, 0) : end_col] = -np.inf
    return spots


def _spot_start(cell: int) -> int:
    """With its margin, a spot keeps the window's grid, so that the scanner answers alike."""
    outer_edge = (cell + 0.5) * GATE_CELL_PX - SPOT_PX / 2 - SPOT_MARGIN_PX
    return round(outer_edge / SIZE_MULTIPLE_PX) * SIZE_MULTIPLE_PX + SPOT_MARGIN_PX
