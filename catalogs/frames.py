"""Bodies, and map coordinates as planetocentric longitude and latitude."""

import re
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pyproj
from numpy.typing import ArrayLike, NDArray

IAU_SPHERES = {  # smallest and largest radius that means this body, and its IAU 2015 radius
    "Moon": (1_735e3, 1_740e3, 1_737_400.0),
    "Mars": (3_370e3, 3_400e3, 3_396_190.0),
}
EARTH_RADIUS_M = 6_378_137.0
SHAPE_PARAMETERS = {"a", "b", "rf", "f", "R", "ellps", "datum", "towgs84"}

LonLat = tuple[NDArray, NDArray]


@dataclass(frozen=True)
class Body:
    """A planet or moon, taken as a sphere."""

    name: str
    radius_m: float

    @classmethod
    def of_radius(cls, radius_m: float) -> "Body":
        """The Moon or Mars if the radius is theirs, or else a nameless body of that radius."""
        for name, (smallest, largest, iau_radius) in IAU_SPHERES.items():
            if smallest <= radius_m <= largest:
                return cls(name, iau_radius)
        return cls(f"Body of radius {radius_m / 1000:.1f} km", radius_m)

    @classmethod
    def named(cls, name: str) -> "Body | None":
        """The Moon or Mars by name, in any letter case; None for any other name."""
        known = (body for body in IAU_SPHERES if body.lower() == name.strip().lower())
        return next((cls(body, IAU_SPHERES[body][2]) for body in known), None)

    @property
    def is_earth(self) -> bool:
        """Whether this is the Earth, which most GIS programs assume unless told otherwise."""
        return self.is_same(Body("Earth", EARTH_RADIUS_M))

    @property
    def title(self) -> str:
        """The body's name as it reads in a message."""
        return "the Earth" if self.is_earth else self.name.replace("Body", "a body")

    def is_same(self, other: "Body") -> bool:
        """Whether the two radii are close enough to mean one body."""
        return abs(self.radius_m / other.radius_m - 1) < 0.005

    @property
    def frame(self) -> "Frame":
        """The frame of longitude and latitude on the body's sphere."""
        name = f"{self.name} (2015) - Sphere" if self.name in IAU_SPHERES else self.name
        return Frame(
            f'GEOGCS["{name} / Ocentric",DATUM["{name}",SPHEROID["{name}",{self.radius_m:.15g},0]],'
            'PRIMEM["Reference Meridian",0],UNIT["degree",0.0174532925199433]]'
        )


@dataclass(frozen=True)
class Frame:
    """A coordinate system, and what its definition leaves unsaid about latitude."""

    wkt: str
    graphic_axis_ratio: float = 1.0  # polar over equatorial radius, if latitudes are planetographic

    @classmethod
    def of(cls, crs: pyproj.CRS) -> "Frame":
        """The frame of a coordinate system, whose shape and name tell its kind of latitude."""
        crs = crs.source_crs if crs.is_bound and crs.source_crs else crs
        shape = crs.ellipsoid
        assert shape is not None
        ratio = shape.semi_minor_metre / shape.semi_major_metre
        names = f"{crs.name} {crs.geodetic_crs.name if crs.geodetic_crs else ''}"
        # A cylindrical grid only labels latitudes, and Martian ones are planetocentric unless they
        # say otherwise. Other projections of an ellipsoid always yield planetographic ones.
        if projection_parameters(crs).get("proj") in {"longlat", "eqc"}:
            is_mars = Body.of_radius(shape.semi_major_metre).name == "Mars"
            says_graphic = re.search(r"(?i)(?<![a-z])(planet)?ographic", names)
            if "ocentric" in names.lower() or (is_mars and not says_graphic):
                ratio = 1.0
        return cls(crs.to_wkt(), ratio)

    @cached_property
    def crs(self) -> pyproj.CRS:
        """The coordinate system, as pyproj has it."""
        return pyproj.CRS(self.wkt)

    @cached_property
    def radius_m(self) -> float:
        """The equatorial radius of the coordinate system's own sphere or ellipsoid."""
        assert self.crs.ellipsoid is not None
        return self.crs.ellipsoid.semi_major_metre

    @property
    def body(self) -> Body:
        """The body that the radius belongs to."""
        return Body.of_radius(self.radius_m)

    @cached_property
    def geod(self) -> pyproj.Geod:
        """The calculator of distances and azimuths on the frame's sphere."""
        return pyproj.Geod(a=self.radius_m, f=0)

    @cached_property
    def _projection(self) -> pyproj.Proj | None:
        if not self.crs.is_projected:
            return None
        parameters = projection_parameters(self.crs)
        if parameters["proj"] == "eqc":  # spherical, as in ISIS; PROJ versions differ on ellipsoids
            parameters = {k: v for k, v in parameters.items() if k not in SHAPE_PARAMETERS}
            parameters["R"] = self.radius_m
        return pyproj.Proj(parameters)

    @cached_property
    def period(self) -> float | None:
        """After how many map units a cylindrical grid has gone once round the body."""
        if self._projection is None:
            return 360.0
        parameters = projection_parameters(self.crs)
        if parameters["proj"] != "eqc":
            return None
        metres = 2 * np.pi * self.radius_m * np.cos(np.radians(float(parameters.get("lat_ts", 0))))
        return metres / self.crs.axis_info[0].unit_conversion_factor

    @cached_property
    def meridian_period(self) -> float:
        """How many map units a cylindrical grid would take to go once round through the poles."""
        if self._projection is None:
            return 360.0
        return 2 * np.pi * self.radius_m / self.crs.axis_info[0].unit_conversion_factor

    def to_lonlat(self, x: ArrayLike, y: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert map coordinates to planetocentric degrees, east-positive in -180..180.

        Points off the body give NaN.
        """
        lon, lat = np.asarray(x, float), np.asarray(y, float)
        if self._projection:
            lon, lat = _project(self._projection, lon, lat, inverse=True)
        lat = np.where(np.abs(lat) <= 90 + 1e-9, lat, np.nan)
        return wrap_longitude(lon), _scale_tangent(lat, self.graphic_axis_ratio**2)

    def from_lonlat(self, lon: ArrayLike, lat: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert planetocentric degrees to map coordinates."""
        x, y = (
            np.asarray(lon, float),
            _scale_tangent(np.asarray(lat, float), self.graphic_axis_ratio**-2),
        )
        return _project(self._projection, x, y, inverse=False) if self._projection else (x, y)

    def between(self, start: LonLat, end: LonLat) -> tuple[NDArray, NDArray]:
        """The azimuth in degrees clockwise from north, and the ground metres, from start to end."""
        azimuth, _, metres = _on_arrays(self.geod.inv, *start, *end)
        if self._projection and not self.period:  # a true ellipsoid, which is smaller at its poles
            assert self.crs.ellipsoid is not None
            flattening = 1 - self.crs.ellipsoid.semi_minor_metre / self.radius_m
            metres = metres * (1 - flattening * np.sin(np.radians(np.ravel(start[1]))) ** 2)
        return azimuth % 360, metres

    def portable_wkt(self) -> str:
        """The frame as WKT1 without IAU authority nodes, which make QGIS 3.22 draw nothing."""
        return re.sub(r',AUTHORITY\["IAU[^]]*\]', "", self.crs.to_wkt("WKT1_GDAL") or self.wkt)


def _project(
    projection: pyproj.Proj, x: NDArray, y: NDArray, inverse: bool
) -> tuple[NDArray, NDArray]:
    result = _on_arrays(partial(projection, inverse=inverse), x, y)
    result[~np.isfinite(result)] = np.nan
    return result[0].reshape(x.shape), result[1].reshape(y.shape)


def _on_arrays(function: Callable[..., Any], *arrays: NDArray) -> NDArray:
    # pyproj takes an array of one element for a scalar, so lend each two more.
    return np.array(function(*(np.append(array, [0, 0]) for array in arrays)))[:, :-2]


def projection_parameters(crs: pyproj.CRS) -> dict[str, str | float]:
    """The PROJ parameters of a coordinate system."""
    with warnings.catch_warnings(action="ignore"):  # that names are lost; only numbers are wanted
        return crs.to_dict()


def wrap_longitude(lon: NDArray) -> NDArray:
    """The longitudes, brought into -180..180."""
    return np.where(np.abs(lon) <= 180, lon, (lon + 180) % 360 - 180)


def _scale_tangent(lat: NDArray, factor: float) -> NDArray:
    return lat if factor == 1 else np.degrees(np.arctan(factor * np.tan(np.radians(lat))))


def lonlat_of(positions: NDArray) -> tuple[NDArray, NDArray]:
    """The longitudes and latitudes of positions from `cartesian`."""
    x, y, z = positions.T
    return np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))


def cartesian(lon: ArrayLike, lat: ArrayLike, radius_m: float) -> NDArray:
    """Positions as (points, 3) metres, where short distances need no care at a pole or 180°."""
    lon, lat = np.radians(lon), np.radians(lat)
    return radius_m * np.column_stack(
        [np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]
    )
