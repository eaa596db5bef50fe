"""Shapes in longitude and latitude that stay valid across 180 degrees and over the poles."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyproj
import shapely
from numpy.typing import NDArray
from shapely import Geometry
from shapely.affinity import translate
from shapely.geometry.base import BaseMultipartGeometry

LONGEST_STEP_DEG = 0.05  # short enough for a straight line to be straight in both systems
LONGEST_POLAR_STEP_DEG = 0.5
MOST_HALVINGS = 14
WORLD = shapely.box(-180, -90, 180, 90)

ToLonLat = Callable[[NDArray, NDArray], tuple[NDArray, NDArray]]


def on_sphere(shapes: NDArray, to_lonlat: ToLonLat) -> NDArray:
    """Convert planar shapes to longitude and latitude, and cut them at 180 degrees."""
    shapes = np.asarray(shapes, object)
    moved = shapely.transform(shapes, to_lonlat, interleaved=False)
    west, south, east, north = shapely.bounds(moved).T
    # A ring that is itself in degrees can close up on the sphere, as a band round the body does.
    is_small = (np.maximum(east - west, north - south) < LONGEST_STEP_DEG) & (
        (east > west) | (north == south)
    )
    for index in np.flatnonzero(
        ~is_small & ~shapely.is_empty(shapes) & ~shapely.is_missing(shapes)
    ):
        moved[index] = _large_on_sphere(shapes[index], to_lonlat)
    return moved


def _large_on_sphere(shape: Geometry, to_lonlat: ToLonLat) -> Geometry:
    if isinstance(shape, BaseMultipartGeometry):
        return _together_on_sphere(shapely.get_parts(shape), to_lonlat)
    if isinstance(shape, shapely.Polygon):
        rings = shapely.get_rings(shape)
        outline, holes = _enclosed(_unwrapped(rings[0], to_lonlat)), shapely.polygons(rings[1:])
        return outline.difference(_together_on_sphere(holes, to_lonlat)) if len(holes) else outline
    return _wrapped(shapely.LineString(_unwrapped(shape, to_lonlat)))


def _together_on_sphere(shapes: NDArray, to_lonlat: ToLonLat) -> Geometry:
    moved = on_sphere(shapes, to_lonlat)
    # Shadows leave a scene with thousands of parts and holes. A union of those is slow.
    apart = polygons_of(shapely.geometrycollections(moved))
    if (shapely.get_dimensions(moved) == 2).all() and apart.is_valid:
        return apart
    return shapely.union_all(shapely.make_valid(moved))


def _unwrapped(line: Geometry, to_lonlat: ToLonLat) -> NDArray:
    """Closely spaced (lon, lat) along a planar line, running on past 180 degrees."""
    points = shapely.get_coordinates(line)
    for _ in range(MOST_HALVINGS):
        lonlat = np.column_stack(to_lonlat(*points.T))
        points, lonlat = (values[np.isfinite(lonlat).all(axis=1)] for values in (points, lonlat))
        lonlat[:, 0] = np.unwrap(lonlat[:, 0], period=360)
        east, north = np.abs(np.diff(lonlat, axis=0)).T
        arc = np.hypot(east * np.cos(np.radians(lonlat[1:, 1])), north)
        long = np.flatnonzero((arc > LONGEST_STEP_DEG) | (east > LONGEST_POLAR_STEP_DEG))
        if not len(long):
            break
        points = np.insert(points, long + 1, (points[long] + points[long + 1]) / 2, axis=0)
    return lonlat


def _enclosed(ring: NDArray) -> Geometry:
    if abs(ring[-1, 0] - ring[0, 0]) > 180:  # it has gone round a pole
        pole = np.copysign(90, ring[:, 1].mean())
        ring = np.vstack([ring, [ring[-1, 0], pole], [ring[0, 0], pole]])
    return polygons_of(_wrapped(shapely.make_valid(shapely.Polygon(ring))))


def _wrapped(shape: Geometry) -> Geometry:
    pieces = (translate(shape, turn).intersection(WORLD) for turn in (-360, 0, 360))
    return shapely.union_all(
        [
            piece
            for piece in pieces
            if shapely.get_dimensions(piece) == shapely.get_dimensions(shape)
        ]
    )


def polygons_of(shape: Geometry) -> shapely.MultiPolygon:
    """The polygons of a shape, without the stray lines and points that an overlay can leave."""
    parts = shapely.get_parts(shapely.get_parts(shape))
    return shapely.MultiPolygon(
        [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]
    )


def area_km2(shapes: Geometry | NDArray, radius_m: float) -> NDArray:
    """The areas of shapes in longitude and latitude, by the cylindrical equal-area projection."""
    fine = shapely.segmentize(shapes, 10 * LONGEST_STEP_DEG)
    flat = shapely.transform(
        fine, lambda lon, lat: (np.radians(lon), np.sin(np.radians(lat))), interleaved=False
    )
    return shapely.area(flat) * (radius_m / 1000) ** 2


def random_points(area: Geometry, count: int, generator: np.random.Generator) -> NDArray:
    """(count, 2) longitudes and latitudes, spread evenly over the ground of `area`."""
    # By rejection: GEOS cannot triangulate the hairline gaps that lie between adjoining scenes.
    parts = shapely.get_parts(area)
    shapely.prepare(parts)
    west, south, east, north = shapely.bounds(parts).T
    south, north = np.sin(np.radians([south, north]))
    sizes, points = (east - west) * (north - south), np.empty((0, 2))
    while len(points) < count:
        part = generator.choice(len(parts), max(count, 1000), p=sizes / sizes.sum())
        lon = generator.uniform(west[part], east[part])
        lat = np.degrees(np.arcsin(generator.uniform(south[part], north[part])))
        inside = shapely.intersects_xy(parts[part], lon, lat)
        points = np.vstack([points, np.column_stack([lon, lat])[inside]])
    return points[:count]


def square_around(lon: float, lat: float, side_m: float, radius_m: float) -> Geometry:
    """A square on the ground, centred on a point, in longitude and latitude."""
    local = pyproj.Proj(proj="aeqd", lon_0=lon, lat_0=lat, R=radius_m)
    square = shapely.box(-side_m / 2, -side_m / 2, side_m / 2, side_m / 2)
    return on_sphere(np.array([square]), partial(local, inverse=True))[0]
