"""A track's width and motion along a line, whoever drew it."""

import math
from dataclasses import dataclass
from itertools import islice

import numpy as np
from numpy.typing import NDArray

from catalogs.track_terms import BOUNCING, ROLLING
from models.ribbon_layout import ROWS, ROWS_PER_STATION, STATIONS
from pipeline.tracks.looking import Looker, Stations
from pipeline.tracks.ribbons import Ribbon, direction_at_end, distances_along, sample_px

WIDTH_WITHIN_PX = 100  # of the boulder's rim
NARROWEST_PX = 3.0  # a narrower track shows only the camera's blur
FURTHEST_OFF_COLUMNS = 10
SHOWN = 0.7  # the certainty from which a station is measured
FEWEST_STATIONS = 2
LARGEST_ERROR_SHARE = 0.3  # a less sure width is a guess from the boulder's size
PLAIN_SHARE = 0.5  # of a line, along which a track must show for its motion to be told
BOUNCING_SHARE = 0.3  # of a track's length. Most bouncing boulders roll the last of their way
SIGMAS_PER_MEAN_ERROR = 1.25
TRIED_DIAMETERS_PX = (8, 16, 32, 64, 128)
SHORTEST_TRACK_DIAMETERS = 8  # over less, any hollow passes for a track of that size
RIBBONS_AT_ONCE = 64


@dataclass(frozen=True)
class Profile:
    """A track at even steps from its boulder upslope. Measures are NaN where it does not show."""

    distance_px: NDArray
    certainty: NDArray
    width_px: NDArray
    width_error: NDArray  # as a share of the width
    bouncing: NDArray  # the chance
    spacing_px: NDArray

    def __getitem__(self, index: NDArray) -> "Profile":
        return Profile(*(values[index] for values in vars(self).values()))

    def between(self, start_px: float, end_px: float) -> "Profile":
        """The stations in a range of distances at which the track shows."""
        is_within = (self.distance_px >= start_px) & (self.distance_px <= end_px)
        return self[is_within & np.isfinite(self.width_px)]

    def width(self) -> tuple[float, float]:
        """The median width in pixels and its standard error; NaN if too little shows."""
        if len(self.width_px) < FEWEST_STATIONS:
            return math.nan, math.nan
        # Stations share the ribbon that they are read from, so their errors do not average out.
        width, error = np.median([self.width_px, self.width_error], axis=1)
        return float(width), float(SIGMAS_PER_MEAN_ERROR * error * width)

    def width_near_boulder(self, diameter_px: float) -> tuple[float, float]:
        """The `width` of the stretch nearest the boulder; NaN if it is too narrow or unsure."""
        rim_px = np.nan_to_num(diameter_px / 2)
        width, error = self.between(rim_px, rim_px + WIDTH_WITHIN_PX).width()
        is_measured = width >= NARROWEST_PX and error < LARGEST_ERROR_SHARE * width
        return (width, error) if is_measured else (math.nan, math.nan)

    def motion(self) -> tuple[str | None, float]:
        """Rolling or bouncing, and the median spacing of any bounces, in pixels."""
        shown = self.between(0, math.inf)
        width, error = shown.width()
        is_plain = len(shown.width_px) >= PLAIN_SHARE * len(self.width_px)
        if not (is_plain and width >= NARROWEST_PX and error < LARGEST_ERROR_SHARE * width):
            return None, math.nan
        is_bouncing = shown.bouncing > 0.5
        if is_bouncing.mean() < BOUNCING_SHARE:
            return ROLLING, math.nan
        return BOUNCING, float(np.median(shown.spacing_px[is_bouncing]))


def profiles_along(lines: list[NDArray], diameters_px: NDArray, looker: Looker) -> list[Profile]:
    """The profile along each complex line, which starts at a boulder of that diameter.

    Where the diameter is NaN, the track is looked for at several sizes.
    """
    sizes = list(map(_sizes_to_try, lines, diameters_px))
    tries = [
        (line, sample_px(size)) for line, own in zip(lines, sizes, strict=True) for size in own
    ]
    laid = [_ribbons(*pair) for pair in tries]
    ribbons = (ribbon for own in laid for ribbon in own)
    batches = iter(lambda: list(islice(ribbons, RIBBONS_AT_ONCE)), [])
    seen = (stations for batch in batches for stations in looker.look(batch)[0])
    profiles = (
        _profile(list(islice(seen, len(own))), *pair) for own, pair in zip(laid, tries, strict=True)
    )
    return [max(islice(profiles, len(own)), key=_evidence) for own in sizes]


def _sizes_to_try(line: NDArray, diameter_px: float) -> list[float]:
    if diameter_px > 0:
        return [diameter_px]
    largest_px = max(distances_along(line)[-1] / SHORTEST_TRACK_DIAMETERS, TRIED_DIAMETERS_PX[0])
    return [size for size in TRIED_DIAMETERS_PX if size <= largest_px]


def _evidence(profile: Profile) -> float:
    """Highest at the size at which the width is read most surely."""
    return float(np.nansum(profile.certainty / profile.width_error) / (len(profile.certainty) + 1))


def _ribbons(line: NDArray, step_px: float) -> list[Ribbon]:
    if len(line) < 2:
        return []
    starts = np.arange(0, distances_along(line)[-1], ROWS * step_px)
    onward = direction_at_end(line, step_px)
    return [Ribbon.along(line, onward, start, step_px) for start in starts]


def _profile(parts: list[Stations], line: NDArray, step_px: float) -> Profile:
    distances = (np.arange(len(parts) * STATIONS) + 0.5) * ROWS_PER_STATION * step_px
    seen = Stations(*np.hstack([np.empty((len(Stations._fields), 0)), *map(np.array, parts)]))
    certainty = seen.certainty * (np.abs(seen.offset) < FURTHEST_OFF_COLUMNS)
    shown = np.where(certainty > SHOWN, 1, np.nan)
    profile = Profile(
        distances,
        certainty,
        shown * seen.width * step_px,
        shown * seen.width_error,
        shown * seen.bouncing,
        shown * seen.spacing * step_px,
    )
    return profile[distances <= distances_along(line)[-1]]
