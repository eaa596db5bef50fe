"""One boulder's track, in the pixels of an image."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from pipeline.tracks.profiles import Profile
from pipeline.tracks.ribbons import distances_along

# A trace goes wrong at its most doubtful stretch, and each doubtful station is a chance to.
WORST_STATIONS = 8
WORST_WEIGHT, TOTAL_WEIGHT = 2.0, 0.015
STUB_STATIONS = 2  # any boulder's shadow or hollow passes for so short a track


def worst_doubt(certainty: NDArray) -> float:
    """The mean doubt along the least certain stretch of a trace of two points or more."""
    doubt = 1 - certainty[1:]
    return np.convolve(doubt, np.ones(WORST_STATIONS)).max() / min(len(doubt), WORST_STATIONS)


@dataclass(frozen=True)
class Track:
    """A line from a boulder upslope, with what was measured along it."""

    line: NDArray  # complex: column + 1j * row. One point, where no track shows
    diameter_px: float  # of the boulder
    end: str | None  # one of `catalogs.track_terms.TRACK_ENDS`
    profile: Profile
    certainty: NDArray | None = None  # of each point as it was traced; None if a person drew it

    @property
    def points(self) -> NDArray:
        """The line as (points, 2) columns and rows."""
        return np.column_stack([self.line.real, self.line.imag])

    @property
    def length_px(self) -> float:
        """The length of the line."""
        return float(distances_along(self.line)[-1])

    @property
    def confidence(self) -> float:
        """From 0 to 1: how likely the line is to keep to its boulder's track. A ranking."""
        if self.certainty is None or len(self.line) < 2:
            return np.nan
        doubt = 1 - self.certainty[1:]
        is_no_stub = 1 - np.exp(-len(doubt) / STUB_STATIONS)
        risk = WORST_WEIGHT * worst_doubt(self.certainty) + TOTAL_WEIGHT * doubt.sum()
        return float(is_no_stub * np.exp(-risk))

    def at(self, distances_px: NDArray | list[float]) -> NDArray:
        """The points at these distances along the line."""
        return np.interp(distances_px, distances_along(self.line), self.line)

    def cut(self, length_px: float, end: str) -> "Track":
        """The track as far as its last point within this length."""
        kept = max(1, int(np.searchsorted(distances_along(self.line), length_px, "right")))
        line = self.line[:kept]
        profile = self.profile[self.profile.distance_px <= distances_along(line)[-1]]
        certainty = None if self.certainty is None else self.certainty[:kept]
        return replace(self, line=line, end=end, profile=profile, certainty=certainty)
