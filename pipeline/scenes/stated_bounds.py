"""The bounding latitudes and longitudes that a label states, as a check on a georeference."""

from dataclasses import dataclass

import numpy as np

from catalogs.frames import wrap_longitude
from pipeline.scenes.archive_label import ArchiveLabel
from pipeline.scenes.georeference import Georeference

SLACK_PX = 5
SLACK_SHARE = 0.05  # of the image's longer side
EXACT_SHARE = 0.01  # the same, where the box has just the image's size
WIDEST_SWAPPED_DEG = 10
KEYWORDS = (  # of PDS3, ISIS and PDS4
    ("WESTERNMOST_LONGITUDE", "MinimumLongitude", "west_bounding_coordinate"),
    ("MINIMUM_LATITUDE", "MinimumLatitude", "south_bounding_coordinate"),
    ("EASTERNMOST_LONGITUDE", "MaximumLongitude", "east_bounding_coordinate"),
    ("MAXIMUM_LATITUDE", "MaximumLatitude", "north_bounding_coordinate"),
)


@dataclass(frozen=True)
class StatedBounds:
    """A box in east-positive degrees. `east` lies up to 360 beyond `west`."""

    west: float
    south: float
    east: float
    north: float
    rounding_deg: float  # how far the label's digits may be off

    @classmethod
    def of(cls, archive_label: ArchiveLabel, axis_ratio: float) -> "StatedBounds | None":
        """The label's box, or None if it gives none.

        `axis_ratio` is below 1 if the label's latitudes are planetographic.
        """
        mapping = archive_label.mapping
        values = [value for keys in KEYWORDS if (value := mapping.number(*keys)) is not None]
        if len(values) < len(KEYWORDS) or not any(values):
            return None
        west, south, east, north = values
        if max(abs(south), abs(north)) > 90 or max(abs(west), abs(east)) > 720:  # "missing"
            return None
        if archive_label.is_west_positive:
            is_numeric_range = mapping.get("MinimumLongitude") is not None
            west, east = (-east, -west) if is_numeric_range else (-west, -east)
        if 0 < west - east < WIDEST_SWAPPED_DEG:  # not a box that all but circles the body
            west, east = east, west
        south, north = np.degrees(np.arctan(axis_ratio**2 * np.tan(np.radians([south, north]))))
        digits = next((n for n in range(6) if np.allclose(np.round(values, n), values, 0, 1e-9)), 6)
        width = (east - west) % 360 or 360
        return cls(west, min(south, north), west + width, max(south, north), 10.0**-digits)

    @property
    def centre(self) -> tuple[float, float]:
        """The box's middle longitude and latitude."""
        lon = float(wrap_longitude(np.array((self.west + self.east) / 2)))
        return lon, (self.south + self.north) / 2

    def agrees_with(self, georeference: Georeference, is_same_grid: bool) -> bool:
        """Whether the raster can be the stated one, or a piece of it, or padded around it.

        Only on the label's own cylindrical grid do the edges of both run alike.
        """
        height, width = georeference.shape
        slack_px = SLACK_PX + SLACK_SHARE * max(height, width)
        slack_m = slack_px * georeference.pixel_size_m
        slack = np.degrees(slack_m / georeference.frame.radius_m) + self.rounding_deg
        lon, lat = (float(value) for value in georeference.lonlat(width / 2, height / 2))
        lon_slack = slack / max(np.cos(np.radians(abs(lat) + slack)), 1e-6)
        east_of_centre = float(wrap_longitude(np.array(lon - self.centre[0])))
        offsets = np.abs([east_of_centre, lat - self.centre[1]]) - (lon_slack, slack)
        half_box = np.array([self.east - self.west, self.north - self.south]) / 2

        if is_same_grid and self._is_shifted_outline(georeference):
            return False
        if is_same_grid and georeference.frame.period and not georeference.transform.b:
            turns = np.abs([georeference.transform.a * width, georeference.transform.e * height])
            per_turn = (georeference.frame.period, georeference.frame.meridian_period)
            half_raster = 180 * turns / per_turn
            is_global = half_box[0] >= 180
            is_nested = offsets <= np.abs(half_box - half_raster)
            return bool((is_global or is_nested[0]) and is_nested[1])
        col, row = georeference.pixels(*self.centre)
        return bool((offsets <= half_box).all() or (0 <= col <= width and 0 <= row <= height))

    def _is_shifted_outline(self, georeference: Georeference) -> bool:
        """Whether the box is as tall as the raster, and yet lies north or south of it."""
        height, width = georeference.shape
        cols, rows = np.meshgrid([0, width / 2, width], [0, height / 2, height])
        lat = georeference.lonlat(cols.ravel(), rows.ravel())[1]
        pixel_deg = np.degrees(georeference.pixel_size_m / georeference.frame.radius_m)
        slack = SLACK_PX * pixel_deg + EXACT_SHARE * np.ptp(lat) + self.rounding_deg
        at_south, at_north = lat.min() - self.south, lat.max() - self.north
        return bool(abs(at_north - at_south) < slack < min(abs(at_south), abs(at_north)) / 2)
