"""Following each track upslope from its boulder, one ribbon at a time."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from catalogs.track_terms import EDGE, LOST, MERGED, SOURCE
from models.ribbon_layout import ROWS_BEHIND, ROWS_PER_STATION
from pipeline.inference.source import Source
from pipeline.tracks.looking import Looker, Stations
from pipeline.tracks.ribbons import Ribbon, direction_at_end, distances_along

LONGEST_TRACK_PX = 20_000
GREATEST_TURN_RAD = 2.6  # in all. What turns further is a crater's rim
FIRST_AHEAD = ROWS_BEHIND // ROWS_PER_STATION
STRIDE_STATIONS = 7  # the last few of a ribbon are seen better from the next
CERTAIN = 0.5
GAP_STATIONS = 5  # how far a trace goes on blind, to look for its track again
LONGEST_GAP_STATIONS = 5
REGAINED = 0.7  # the certainty that it needs after that
FORKED = 0.75  # a track this surely present, but not in any one place, has forked
SCARRED = 0.5
EDGE_STATIONS = 3
DRAWN_TO_THE_EDGE_PX = 12


@dataclass
class Trace:
    """A line from a boulder upslope, which grows until it has an `end`."""

    line: NDArray  # complex
    onward: complex
    sample_px: float
    certainty: NDArray = field(default_factory=lambda: np.ones(1))  # of each point
    end: str | None = None
    _blind: int = 0  # how many of the last points lie past the last certain one
    _likely_end: str = LOST  # if the track is not found again
    _turned_rad: float = 0.0

    def ribbon(self) -> Ribbon:
        """The ribbon over the tip, and the ground ahead."""
        start_px = distances_along(self.line)[-1] - ROWS_BEHIND * self.sample_px
        return Ribbon.along(self.line, self.onward, start_px, self.sample_px)

    def advance(self, ribbon: Ribbon, seen: Stations, has_data: NDArray) -> None:
        """Go on as far as the track is certain; or else blind across a gap; or else end."""
        rows_of_data = _rows_before_the_edge(has_data[ROWS_BEHIND:])
        certainty = seen.certainty[FIRST_AHEAD:][: rows_of_data // ROWS_PER_STATION]
        certain = np.flatnonzero(certainty > (REGAINED if self._blind else CERTAIN))
        if len(certain):
            taken = certain[certain <= max(certain[0], STRIDE_STATIONS - 1)]
            self._extend(ribbon.at_stations(seen.offset)[FIRST_AHEAD + taken], certainty[taken])
            self._blind = 0
            return
        if not self._blind:
            self._likely_end = _end_shown(seen)
        if not self._blind and rows_of_data <= EDGE_STATIONS * ROWS_PER_STATION:
            self._end_at_edge(ribbon, rows_of_data)
        elif self._blind * GAP_STATIONS >= LONGEST_GAP_STATIONS or self._likely_end == MERGED:
            self._stop(self._likely_end)
        else:
            self._blind += 1
            self.line = np.append(self.line, ribbon.at_stations()[FIRST_AHEAD + GAP_STATIONS - 1])
            self.certainty = np.append(self.certainty, 0)

    def _extend(self, points: NDArray, certainty: NDArray) -> None:
        kept = len(self.line) - self._blind
        self.line = np.append(self.line[:kept], points)
        self.certainty = np.append(self.certainty[:kept], certainty)
        earlier, self.onward = self.onward, direction_at_end(self.line, self.sample_px)
        self._turned_rad += float(np.angle(self.onward / earlier))
        is_too_long = distances_along(self.line)[-1] > LONGEST_TRACK_PX
        if is_too_long or abs(self._turned_rad) > GREATEST_TURN_RAD:
            self.end = LOST

    def _end_at_edge(self, ribbon: Ribbon, rows_of_data: int) -> None:
        if rows_of_data and len(self.line) > 1:
            self.line = np.append(self.line, ribbon.middle[ROWS_BEHIND + rows_of_data - 1])
            self.certainty = np.append(self.certainty, self.certainty[-1])
        self.end = EDGE

    def _stop(self, end: str) -> None:
        kept = len(self.line) - self._blind
        self.line, self.certainty, self.end = self.line[:kept], self.certainty[:kept], end


def _rows_before_the_edge(has_data: NDArray) -> int:
    """Nodata that the data goes on after, such as a clipped shadow, is no edge."""
    with_data = np.flatnonzero(has_data)
    return int(with_data[-1]) + 1 if len(with_data) else 0


def _end_shown(seen: Stations) -> str:
    """How a track ends at the tip, by the look of it."""
    if seen.presence[FIRST_AHEAD : FIRST_AHEAD + 4].min() > FORKED:
        return MERGED
    return SOURCE if seen.scar[FIRST_AHEAD - 2 : FIRST_AHEAD + 1].max() > SCARRED else LOST


def follow(traces: list[Trace], looker: Looker) -> None:
    """Grow each trace to its end. They step together, so that one call serves them all."""
    while growing := [trace for trace in traces if trace.end is None]:
        ribbons = [trace.ribbon() for trace in growing]
        for trace, *view in zip(growing, ribbons, *looker.look(ribbons), strict=True):
            trace.advance(*view)


def leaves_the_image(line: NDArray, image: Source) -> bool:
    """Whether the data ends at a line's upper end, or just past it."""
    ahead = line[-1] + DRAWN_TO_THE_EDGE_PX * np.array([1, 2]) * direction_at_end(line, 1.0)
    return all(np.isnan(image.read(int(at.real // 1), int(at.imag // 1), 1, 1)) for at in ahead)
