"""Where a scene's pixels lie on its body, with the archives' known faults put right."""

from dataclasses import dataclass, replace

import numpy as np
import pyproj
from affine import Affine
from numpy.typing import ArrayLike, NDArray
from rasterio import DatasetReader

from catalogs.frames import Frame, projection_parameters
from pipeline.scenes.products import ArchiveLabel
from pipeline.scenes.transforms import transform_points


class NotGeoreferenced(Exception):
    """Raised for a scene whose pixels have no usable position. The message gives the reason."""


@dataclass(frozen=True)
class Georeference:
    """Where each pixel of a raster lies: its frame, and its transform from pixels to the map."""

    frame: Frame
    transform: Affine
    shape: tuple[int, int]

    def lonlat(self, cols: ArrayLike, rows: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert pixel positions to planetocentric degrees."""
        return self.frame.to_lonlat(*transform_points(self.transform, cols, rows))

    def pixels(self, lon: ArrayLike, lat: ArrayLike) -> tuple[NDArray, NDArray]:
        """Convert planetocentric degrees to columns and rows."""
        x, y = self.frame.from_lonlat(lon, lat)
        if period := self.frame.period:
            middle, _ = transform_points(self.transform, self.shape[1] / 2, self.shape[0] / 2)
            x = x + period * np.round((middle - x) / period)
        return transform_points(~self.transform, x, y)

    def between(self, start: NDArray, end: NDArray) -> tuple[NDArray, NDArray]:
        """Azimuth in degrees and ground metres between (points, 2) pixel positions."""
        return self.frame.between(self.lonlat(*start.T), self.lonlat(*end.T))

    def ground_steps(self, points: NDArray) -> NDArray:
        """(points, 2, 2) matrices that turn a step in (column, row) into metres (east, north)."""
        steps = []
        for step in np.eye(2) / 4:
            azimuth, metres = self.between(points, points + step)
            steps.append(
                4 * metres * np.array([np.sin(np.radians(azimuth)), np.cos(np.radians(azimuth))])
            )
        return np.transpose(steps, (2, 1, 0))

    @property
    def central_steps(self) -> NDArray:
        """The matrix of `ground_steps` at the raster's centre."""
        return self.ground_steps(np.array([self.shape[::-1]]) / 2)[0]

    @property
    def pixel_size_m(self) -> float:
        """The longer side of a ground pixel at the centre."""
        return float(np.linalg.norm(self.central_steps, axis=0).max())


def read_georeference(
    dataset: DatasetReader, archive_label: ArchiveLabel, notes: list[str]
) -> Georeference:
    """Read a dataset's georeference, or raise `NotGeoreferenced`.

    Whatever had to be corrected or assumed is added to `notes`.
    """
    if not dataset.crs or dataset.transform.is_identity or dataset.transform.is_degenerate:
        raise NotGeoreferenced("it has no map projection")
    crs = pyproj.CRS(dataset.crs.to_wkt(version="WKT2_2019"))
    if crs.ellipsoid is None or not (crs.is_projected or crs.is_geographic):
        raise NotGeoreferenced("its coordinate system names no body")
    middle_y = float(transform_points(dataset.transform, dataset.width / 2, dataset.height / 2)[1])
    crs = _without_old_hirise_fault(_east_positive(crs, archive_label, notes), middle_y, notes)
    georeference = Georeference(
        _with_archive_latitudes(Frame.of(crs), archive_label), dataset.transform, dataset.shape
    )
    try:
        is_possible = np.isfinite(georeference.central_steps).all()
    except pyproj.exceptions.ProjError as error:
        raise NotGeoreferenced("its projection is invalid, as with a scale factor of 0") from error
    _, corner_latitudes = georeference.lonlat(
        [0.5, dataset.width - 0.5] * 2, [0.5] * 2 + [dataset.height - 0.5] * 2
    )
    if not is_possible or (georeference.frame.period and np.isnan(corner_latitudes).any()):
        raise NotGeoreferenced("its georeferencing gives impossible latitudes")
    if georeference.frame.graphic_axis_ratio != 1:
        notes.append("planetographic latitudes are converted to planetocentric")
    return georeference


def _is_west_positive(archive_label: ArchiveLabel) -> bool:
    return (
        "west"
        in (
            archive_label.get(
                "LongitudeDirection", "POSITIVE_LONGITUDE_DIRECTION", "longitude_direction"
            )
            or ""
        ).lower()
    )


def _east_positive(crs: pyproj.CRS, archive_label: ArchiveLabel, notes: list[str]) -> pyproj.CRS:
    keywords = (
        "CenterLongitude",
        "longitude_of_central_meridian",
        "straight_vertical_longitude_from_pole",
    )
    mapping = ArchiveLabel(
        archive_label.text[max(archive_label.text.find("IMAGE_MAP_PROJECTION"), 0) :]
    )
    west = mapping.number("CENTER_LONGITUDE", *keywords)
    if not (crs.is_projected and _is_west_positive(archive_label)) or west is None:
        return crs
    notes.append("the label's longitudes are west-positive; they are converted")
    return pyproj.CRS(projection_parameters(crs) | {"lon_0": -west})


def _without_old_hirise_fault(crs: pyproj.CRS, middle_y: float, notes: list[str]) -> pyproj.CRS:
    """Old HiRISE files give the standard parallel as the origin, yet count from the equator."""
    parameters, frame = projection_parameters(crs), Frame.of(crs)
    origin = float(parameters.get("lat_0", 0))
    if (
        parameters.get("proj") != "eqc"
        or frame.body.name != "Mars"
        or not origin
        or parameters.get("lat_ts")
    ):
        return crs
    from_equator = np.degrees(middle_y / frame.radius_m)
    if abs(from_equator - origin) >= abs(from_equator):
        return crs
    notes.append(
        "the standard parallel was stored as the latitude of origin, as in old HiRISE files;"
        " it is corrected"
    )
    return pyproj.CRS(parameters | {"lat_0": 0, "lat_ts": origin})


def _with_archive_latitudes(frame: Frame, archive_label: ArchiveLabel) -> Frame:
    """GDAL gives ISIS and PDS grids a sphere, even where their latitudes are planetographic."""
    kind = (
        archive_label.get(
            "LatitudeType", "PROJECTION_LATITUDE_TYPE", "latitude_type", "COORDINATE_SYSTEM_NAME"
        )
        or ""
    )
    equatorial = archive_label.number(
        "EquatorialRadius", "A_AXIS_RADIUS", "a_axis_radius", "semi_major_radius"
    )
    polar = archive_label.number("PolarRadius", "C_AXIS_RADIUS", "c_axis_radius", "polar_radius")
    if "ographic" in kind.lower() and equatorial and polar:
        return replace(frame, graphic_axis_ratio=polar / equatorial)
    return frame
