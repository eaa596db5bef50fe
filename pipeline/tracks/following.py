"""Following each track upslope from its boulder, one ribbon at a time."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from catalogs.track_terms import EDGE, LOST, MERGED, SOURCE
from models.ribbon_layout import ROWS_BEHIND, ROWS_PER_STATION, STATIONS
from pipeline.inference.source import Source
from pipeline.tracks.looking import Looker, Stations
from pipeline.tracks.ribbons import Ribbon, direction_at_end, distances_along
from pipeline.tracks.track import worst_doubt

MOST_STATIONS = 2000
TURNED_BACK = -0.8  # a cosine. What turns so far from its first direction is a crater's rim
FIRST_AHEAD = ROWS_BEHIND // ROWS_PER_STATION
STRIDE_STATIONS = 7  # further ones are seen better from the next ribbon
RECENT_POINTS = 16  # enough to fill the rows behind the tip

# The tracer expects any track to go on a little, so a fair certainty is no evidence. Each station
# adds its excess over PLAIN to a sum. A trace ends where that sum was highest.
PLAIN = 0.78
GREATEST_DEFICIT = 2.0  # of that sum, to be made up for after a gap or a faint stretch
WIDER_LOOK = 1.4  # a lost track is looked for at this scale too, at which a pit is no end
REGAINED_STATIONS = 4
STEERING = 0.4  # the least certainty of a station that the line goes through
FORKED = 0.75  # a track this surely present, but not in any one place, has forked
SCARRED = 0.85  # in both looks
DOUBT_OF_A_SOURCE = 0.15  # at the end of a trace with more, a scar may be another boulder's
EDGE_STATIONS = 3  # a track that is last seen this near the edge of the data leaves it
DRAWN_TO_THE_EDGE_PX = 12


class Point(NamedTuple):
    """One station of a trace."""

    at: complex
    certainty: float  # that the track is here
    presence: float  # that it is anywhere near
    scar: float
    evidence: float  # summed from the boulder on


class Trace:
    """A line from a boulder upslope, which grows until it has an `end`."""

    def __init__(self, boulder: complex, upslope: complex, sample_px: float) -> None:
        self.points = [Point(boulder, 1, 1, 0, 0)]
        self.end: str | None = None
        self._upslope, self._onward = upslope, upslope
        self._samples_px = [sample_px, WIDER_LOOK * sample_px]  # the first is in use
        self._last_loss: tuple[int, str] | None = None  # the point, and how it seemed to end

    @property
    def line(self) -> NDArray:
        """The points, as column + 1j * row."""
        return np.array([point.at for point in self.points])

    def _recent(self) -> NDArray:
        return np.array([point.at for point in self.points[-RECENT_POINTS:]])

    def ribbon(self) -> Ribbon:
        """The ribbon over the tip, and the ground ahead."""
        line, step_px = self._recent(), self._samples_px[0]
        start_px = distances_along(line)[-1] - ROWS_BEHIND * step_px
        return Ribbon.along(line, self._onward, start_px, step_px)

    def advance(self, ribbon: Ribbon, seen: Stations, has_data: NDArray) -> None:
        """Go on by a stride, and end if the evidence or the image has run out."""
        rows_of_data = _rows_before_the_edge(has_data[ROWS_BEHIND:])
        stations_of_data = rows_of_data // ROWS_PER_STATION
        count = min(stations_of_data, STRIDE_STATIONS)
        self._extend(ribbon, seen, FIRST_AHEAD + np.arange(count))
        evidence = [point.evidence for point in self.points]
        best, is_at_edge = int(np.argmax(evidence)), count == stations_of_data
        if is_at_edge and best and len(evidence) - 1 - best <= EDGE_STATIONS:
            if (last := self.points[-1]).certainty > STEERING:
                rest_px = (
                    rows_of_data % ROWS_PER_STATION + ROWS_PER_STATION / 2
                ) * ribbon.sample_px
                self.points.append(last._replace(at=last.at + rest_px * self._onward))
            else:
                self.points = self.points[: best + 1]
            self.end = EDGE
        elif len(evidence) > MOST_STATIONS or (self._onward / self._upslope).real < TURNED_BACK:
            self.points, self.end = self.points[: best + 1], LOST
        elif is_at_edge or evidence[best] - evidence[-1] > GREATEST_DEFICIT:
            self._lose_at(best)

    def _extend(self, ribbon: Ribbon, seen: Stations, stations: NDArray) -> None:
        steering = stations[seen.certainty[stations] > STEERING]
        offsets = np.interp(
            np.arange(STATIONS), [FIRST_AHEAD - 0.5, *steering], [0, *seen.offset[steering]]
        )
        places = ribbon.at_stations(offsets)
        evidence = self.points[-1].evidence + np.cumsum(seen.certainty[stations] - PLAIN)
        values = (v[stations].tolist() for v in (places, seen.certainty, seen.presence, seen.scar))
        self.points += map(Point, *values, evidence.tolist())
        if len(steering):
            self._onward = direction_at_end(self._recent(), ribbon.sample_px)

    def _lose_at(self, index: int) -> None:
        """Look again from this point at the other scale, unless that has been tried here."""
        end, earlier = self._end_shown(index), self._last_loss
        self.points = self.points[: index + 1]
        if earlier and index < earlier[0] + REGAINED_STATIONS:
            self.end = end if end == earlier[1] else LOST  # both looks must agree
            return
        self._last_loss = index, end
        self._samples_px.reverse()
        self._onward = (
            direction_at_end(self._recent(), self._samples_px[0]) if index else self._upslope
        )

    def _end_shown(self, index: int) -> str:
        """How the track ends at one of the points, by the look of it."""
        beyond = [point.presence for point in self.points[index + 1 : index + 5]]
        if min(beyond, default=0) > FORKED:
            return MERGED
        scar = max(point.scar for point in self.points[max(index - 1, 0) : index + 2])
        certainty = np.array([point.certainty for point in self.points[: index + 1]])
        is_trusted = index and worst_doubt(certainty) < DOUBT_OF_A_SOURCE
        return SOURCE if is_trusted and scar > SCARRED else LOST


def _rows_before_the_edge(has_data: NDArray) -> int:
    """Nodata that the data goes on after, such as a clipped shadow, is no edge."""
    with_data = np.flatnonzero(has_data)
    return int(with_data[-1]) + 1 if len(with_data) else 0


def follow(traces: list[Trace], looker: Looker) -> None:
    """Grow each trace to its end. They step together, so that one call serves them all."""
    while growing := [trace for trace in traces if trace.end is None]:
        ribbons = [trace.ribbon() for trace in growing]
        seen, has_data = looker.look(ribbons)
        for index, trace in enumerate(growing):
            trace.advance(ribbons[index], seen[index], has_data[index])


def leaves_the_image(line: NDArray, image: Source) -> bool:
    """Whether the data ends at a line's upper end, or just past it."""
    ahead = line[-1] + DRAWN_TO_THE_EDGE_PX * np.array([1, 2]) * direction_at_end(line, 1.0)
    return all(np.isnan(image.read(int(at.real // 1), int(at.imag // 1), 1, 1)) for at in ahead)
