"""Ribbons: strips of an image along a line, straightened, and scaled to the boulder's size.

Positions and directions are complex numbers here: column + 1j * row.
"""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from models.ribbon_layout import COLUMNS, ROWS, ROWS_PER_STATION
from pipeline.inference.source import Source

USUAL_DIAMETER_PX = 8.0  # a sample is one pixel for such a boulder
SMALLEST_SAMPLE_PX = 0.8
SAMPLE_POWER = 0.85  # a large block leaves a narrower track for its size
SMOOTHING_ROWS = 8  # a row lies square to the chord between the rows this far to either side
COLUMN_OFFSETS = np.arange(COLUMNS, dtype=np.float32) - (COLUMNS - 1) / 2
_ROW_OFFSETS = np.arange(-SMOOTHING_ROWS, ROWS + SMOOTHING_ROWS) + 0.5
_FAR_PX = 1e5


def sample_px(diameter_px: float) -> float:
    """The distance between the samples of a boulder's ribbons."""
    return max(SMALLEST_SAMPLE_PX, (diameter_px / USUAL_DIAMETER_PX) ** SAMPLE_POWER)


def last_stretch_px(diameter_px: float) -> float:
    """The length of track whose chord is a rockfall's heading."""
    return 25 + 2.35 * diameter_px


def level_for(sample_px: float) -> int:
    """The level of the pyramid in which samples are one or two pixels apart."""
    return max(0, int(np.log2(sample_px)))


def distances_along(line: NDArray) -> NDArray:
    """How far along a line each of its points lies."""
    return np.concatenate([[0], np.abs(np.diff(line)).cumsum()])


@dataclass(frozen=True)
class Ribbon:
    """Where the samples of a ribbon lie in its image."""

    middle: NDArray  # (ROWS,)
    across: NDArray  # (ROWS,): the step from one column to the next
    is_on_line: NDArray  # (ROWS,): or else on its straight extension
    sample_px: float

    @classmethod
    def along(cls, line: NDArray, onward: complex, start_px: float, sample_px: float) -> "Ribbon":
        """The ribbon from `start_px` along a line. Past its end it goes straight `onward`."""
        distances = distances_along(line)
        first = np.interp(SMOOTHING_ROWS * sample_px, distances, line)
        backward = (line[0] - first) / abs(line[0] - first) if first != line[0] else -onward
        wanted = start_px + sample_px * _ROW_OFFSETS
        points = np.interp(
            wanted,
            np.concatenate([[-_FAR_PX], distances, [distances[-1] + _FAR_PX]]),
            np.concatenate([[line[0] + _FAR_PX * backward], line, [line[-1] + _FAR_PX * onward]]),
        )
        chords = points[2 * SMOOTHING_ROWS :] - points[:ROWS]
        rows = slice(SMOOTHING_ROWS, -SMOOTHING_ROWS)
        # The boulder's own rows count as on the line, so that a line of one point shows too.
        is_on_line = (wanted[rows] > -ROWS_PER_STATION * sample_px) & (wanted[rows] < distances[-1])
        across = 1j * sample_px * np.exp(1j * np.angle(chords))
        return cls(points[rows], across, is_on_line, sample_px)

    def at_stations(self, offsets: NDArray | float = 0.0) -> NDArray:
        """The point of each station that lies `offsets` columns from the middle."""
        return station_means(self.middle) + offsets * station_means(self.across)

    def cut(self, image: Source, level: int) -> NDArray:
        """The (ROWS, COLUMNS) samples, from the image as it is at this level of the pyramid."""
        middle, across = self.middle / 2**level, self.across / 2**level
        sides = np.concatenate([middle + across * offset for offset in COLUMN_OFFSETS[[0, -1]]])
        col, row = int(sides.real.min()) - 2, int(sides.imag.min()) - 2
        pixels = image.read(
            col, row, int(sides.real.max()) + 2 - col, int(sides.imag.max()) + 2 - row
        )
        middle = (middle - complex(col + 0.5, row + 0.5)).astype(np.complex64)
        points = middle[:, None] + across.astype(np.complex64)[:, None] * COLUMN_OFFSETS
        places = points.view(np.float32).reshape(ROWS, COLUMNS, 2)
        return cv2.remap(pixels, places, None, cv2.INTER_LINEAR)


def station_means(rows: NDArray) -> NDArray:
    """The mean of each station's rows, along the last axis."""
    return rows.reshape(*rows.shape[:-1], -1, ROWS_PER_STATION).mean(axis=-1)


def direction_at_end(line: NDArray, sample_px: float) -> complex:
    """The unit vector in which a line of two points or more ends."""
    distances = distances_along(line)
    chord = line[-1] - np.interp(distances[-1] - 4 * ROWS_PER_STATION * sample_px, distances, line)
    return complex(np.exp(1j * np.angle(chord)))
