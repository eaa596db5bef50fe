"""Reading where a raster lies, with the archives' known faults put right."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np
import pyproj
from affine import Affine
from rasterio import DatasetReader

from catalogs.frames import Body, Frame, projection_parameters
from pipeline.scenes.archive_label import ArchiveLabel
from pipeline.scenes.georeference import Georeference, NotGeoreferenced
from pipeline.scenes.isis import Mapping, isis_frame, isis_mapping
from pipeline.scenes.products import companion
from pipeline.scenes.stated_bounds import StatedBounds
from pipeline.scenes.transforms import transform_points

FINEST_PIXEL_M = 0.005


def read_georeference(
    dataset: DatasetReader,
    archive_label: ArchiveLabel,
    is_from_label: bool,
    body: Body | None,
    notes: list[str],
) -> Georeference:
    """Read a dataset's georeference and check it against its label, or raise `NotGeoreferenced`.

    `is_from_label` says that GDAL read the dataset through that label. `body` is the user's word
    for a raster that claims to be of the Earth. What was corrected is added to `notes`.
    """
    if dataset.transform.is_identity or dataset.transform.is_degenerate:
        raise NotGeoreferenced("it has no map projection")
    mapping = isis_mapping(dataset)
    frame = _read_frame(dataset, mapping, archive_label if is_from_label else ArchiveLabel(), notes)
    georeference = Georeference(frame, dataset.transform, dataset.shape)
    _check_is_possible(georeference)
    target = Body.named(archive_label.target)
    georeference = _on_its_body(georeference, target or body, notes)
    georeference = _within_stated_bounds(georeference, archive_label, is_from_label, notes)
    is_centric_cube = "ocentric" in str((mapping or {}).get("latitudetype"))
    if georeference.frame.graphic_axis_ratio != 1 and not is_centric_cube:
        notes.append("planetographic latitudes are converted to planetocentric")
    return georeference


def _read_frame(
    dataset: DatasetReader, mapping: Mapping | None, archive_label: ArchiveLabel, notes: list[str]
) -> Frame:
    if mapping and (frame := isis_frame(mapping)):
        return frame
    crs = _read_crs(dataset)
    if crs.ellipsoid is None or not (crs.is_projected or crs.is_geographic):
        raise NotGeoreferenced("its coordinate system names no body")
    if mapping and not archive_label.text:  # a copy of a cube, which GDAL has read as it would that
        archive_label = ArchiveLabel("\n".join(f"{key} = {mapping[key]}" for key in mapping))
    middle_y = float(transform_points(dataset.transform, dataset.width / 2, dataset.height / 2)[1])
    crs = _without_old_hirise_fault(_east_positive(crs, archive_label, notes), middle_y, notes)
    frame = Frame.of(crs)
    ratio = _graphic_axis_ratio(archive_label)
    return frame if ratio == 1 else replace(frame, graphic_axis_ratio=ratio)


def _read_crs(dataset: DatasetReader) -> pyproj.CRS:
    """The dataset's own, or else that of the ESRI .prj file beside it, which GDAL leaves unread."""
    if dataset.crs:
        return pyproj.CRS(dataset.crs.to_wkt(version="WKT2_2019"))
    if not (Path(dataset.name).is_file() and (prj := companion(Path(dataset.name), ".prj"))):
        raise NotGeoreferenced("it has a grid but no coordinate system, such as a .prj file")
    try:
        return pyproj.CRS(prj.read_text("utf-8-sig", errors="replace").strip())
    except pyproj.exceptions.CRSError as error:
        raise NotGeoreferenced(f"{prj.name} holds no coordinate system that PROJ knows") from error


def _check_is_possible(georeference: Georeference) -> None:
    try:
        is_possible = np.isfinite(georeference.central_steps).all()
    except pyproj.exceptions.ProjError as error:
        raise NotGeoreferenced("its projection is invalid, as with a scale factor of 0") from error
    height, width = georeference.shape
    corners = [0.5, width - 0.5] * 2, [0.5] * 2 + [height - 0.5] * 2
    period = georeference.frame.period
    if not is_possible or (period and np.isnan(georeference.lonlat(*corners)[1]).any()):
        raise NotGeoreferenced("its georeferencing gives impossible latitudes")
    if period and np.abs(transform_points(georeference.transform, *corners)[0]).max() > 2 * period:
        raise NotGeoreferenced("its georeferencing gives impossible longitudes")
    if georeference.pixel_size_m < FINEST_PIXEL_M:
        raise NotGeoreferenced(
            f"its georeferencing gives pixels of {georeference.pixel_size_m:.1g} m,"
            " as when degrees or kilometres are taken for metres"
        )


def _on_its_body(georeference: Georeference, body: Body | None, notes: list[str]) -> Georeference:
    """Degrees that claim to be the Earth's are moved to `body`; no other mismatch can be mended."""
    claimed = georeference.frame.body
    if body is None or body.is_same(claimed):
        return georeference
    if not (claimed.is_earth and georeference.frame.crs.is_geographic):
        raise NotGeoreferenced(f"it is of {body.name}, but its projection is for {claimed.title}")
    notes.append(f"its degrees claim to be the Earth's, and are taken as those of {body.name}")
    return replace(georeference, frame=body.frame)


def _within_stated_bounds(
    georeference: Georeference, archive_label: ArchiveLabel, is_from_label: bool, notes: list[str]
) -> Georeference:
    bounds = StatedBounds.of(archive_label, _graphic_axis_ratio(archive_label))
    if bounds is None or bounds.agrees_with(georeference, is_from_label):
        return georeference
    for mended in _with_other_signs(georeference) if is_from_label else ():
        if np.isfinite(mended.central_steps).all() and bounds.agrees_with(mended, True):
            notes.append("its label gives the corner a wrong sign; its own bounds correct that")
            return mended
    lon, lat = georeference.lonlat(georeference.shape[1] / 2, georeference.shape[0] / 2)
    raise NotGeoreferenced(
        f"its projection puts it at {lon:.3f} E, {lat:.3f} N, but its label's bounds at"
        " {:.3f} E, {:.3f} N".format(*bounds.centre)
    )


def _with_other_signs(georeference: Georeference) -> Iterator[Georeference]:
    a, b, x, d, e, y = georeference.transform[:6]
    for left, top in ((-x, y), (x, -y), (-x, -y)):
        yield replace(georeference, transform=Affine(a, b, left, d, e, top))


def _east_positive(crs: pyproj.CRS, archive_label: ArchiveLabel, notes: list[str]) -> pyproj.CRS:
    west = archive_label.mapping.number(
        "CENTER_LONGITUDE",
        "CenterLongitude",
        "longitude_of_central_meridian",
        "straight_vertical_longitude_from_pole",
    )
    if not (crs.is_projected and archive_label.is_west_positive) or west is None:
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


def _graphic_axis_ratio(archive_label: ArchiveLabel) -> float:
    """The polar over the equatorial radius if the label's latitudes are planetographic, else 1.

    GDAL gives ISIS and PDS grids a sphere even then.
    """
    mapping = archive_label.mapping
    kinds = ("LatitudeType", "PROJECTION_LATITUDE_TYPE", "latitude_type", "COORDINATE_SYSTEM_NAME")
    equatorial = mapping.number("EquatorialRadius", "A_AXIS_RADIUS", "semi_major_radius")
    polar = mapping.number("PolarRadius", "C_AXIS_RADIUS", "polar_radius")
    is_graphic = "ographic" in (mapping.get(*kinds) or "").lower()
    return polar / equatorial if is_graphic and equatorial and polar else 1.0
