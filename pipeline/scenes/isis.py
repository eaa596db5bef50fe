"""An ISIS cube's projection as ISIS itself computes it.

GDAL gives planetocentric cubes a sphere throughout. ISIS, whose source these rules follow, takes
its conformal projections on the ellipsoid, after converting every latitude to planetographic.
"""

import json
import math
import re
from typing import Any

import pyproj
from rasterio import DatasetReader

from catalogs.frames import Frame
from pipeline.scenes.georeference import NotGeoreferenced

Mapping = dict[str, Any]
"""A cube's Mapping group, by lower-case keyword and without units."""


def isis_mapping(dataset: DatasetReader) -> Mapping | None:
    """The Mapping group of a cube, or of a copy that GDAL made and has not reprojected."""
    # rasterio takes the JSON for a key and a value, parted at the first colon.
    texts = [":".join(halves) for halves in dataset.tags(ns="json:ISIS3").items()]
    try:
        group = json.loads(texts[0])["IsisCube"]["Mapping"]
    except (LookupError, ValueError):
        return None
    mapping = {
        key.lower(): value.get("value") if isinstance(value, dict) else value
        for key, value in group.items()
    }
    gdals_name = f"{mapping.get('projectionname')} {mapping.get('targetname')}"
    is_copy = not dataset.crs or dataset.crs.to_wkt().startswith(f'PROJCS["{gdals_name}"')
    return mapping if dataset.driver == "ISIS3" or is_copy else None


def isis_frame(mapping: Mapping) -> Frame | None:
    """The frame of a Mapping group, or None where GDAL's reading of it is right."""
    try:
        if float(mapping.get("rotation", 0)):
            raise NotGeoreferenced("its ISIS projection is rotated, which is not supported")
        return _of_proj_string(mapping) if "projstr" in mapping else _of_named_projection(mapping)
    except (KeyError, ValueError, pyproj.exceptions.CRSError) as error:
        raise NotGeoreferenced(f"its ISIS Mapping group is faulty ({error})") from error


def _of_proj_string(mapping: Mapping) -> Frame:
    """ISIS hands PROJ its latitudes as they are. A hyphen ends a line that goes on."""
    text = re.sub(r"-(\\r)?(\\n|\r?\n)\s*", "", mapping["projstr"])
    crs = pyproj.CRS(re.sub(r"\\[nrt]|\s", " ", text))
    shape = crs.ellipsoid
    if shape is None:
        raise NotGeoreferenced("its coordinate system names no body")
    ratio = shape.semi_minor_metre / shape.semi_major_metre
    return Frame(crs.to_wkt(), ratio if _is_graphic(mapping) else 1.0)


def _of_named_projection(mapping: Mapping) -> Frame | None:
    name = mapping["projectionname"]
    equatorial, polar = float(mapping["equatorialradius"]), float(mapping["polarradius"])
    ratio, is_graphic = polar / equatorial, _is_graphic(mapping)

    def graphic(keyword: str) -> float:
        """The latitude under a keyword, planetographic whatever the label's kind."""
        latitude = float(mapping[keyword])
        if is_graphic or abs(latitude) == 90:
            return latitude
        return math.degrees(math.atan(math.tan(math.radians(latitude)) / ratio**2))

    def frame(latitude_ratio: float, **parameters: Any) -> Frame:
        is_west = "west" in str(mapping.get("longitudedirection")).lower()
        meridian = float(mapping["centerlongitude"]) * (-1 if is_west else 1)
        return Frame(pyproj.CRS(parameters | {"lon_0": meridian}).to_wkt(), latitude_ratio)

    ellipsoid = {"a": equatorial, "b": polar}
    match name:
        case "Equirectangular" | "Sinusoidal":
            return None
        case "SimpleCylindrical":  # true at the equator, whatever CenterLatitude says
            return frame(ratio if is_graphic else 1.0, proj="eqc", R=equatorial)
        case "Orthographic":
            return frame(ratio, proj="ortho", lat_0=graphic("centerlatitude"), R=equatorial)
        case "Mercator":
            return frame(ratio, proj="merc", lat_ts=graphic("centerlatitude"), **ellipsoid)
        case "TransverseMercator":
            scale = float(mapping.get("scalefactor", 1))
            return frame(ratio, proj="tmerc", lat_0=graphic("centerlatitude"), k=scale, **ellipsoid)
        case "PolarStereographic":
            true_at = graphic("centerlatitude")
            pole = math.copysign(90, true_at)
            return frame(ratio, proj="stere", lat_0=pole, lat_ts=true_at, **ellipsoid)
        case "LambertConformal":
            return frame(
                ratio,
                proj="lcc",
                lat_0=graphic("centerlatitude"),
                lat_1=graphic("firststandardparallel"),
                lat_2=graphic("secondstandardparallel"),
                **ellipsoid,
            )
        case "LambertAzimuthalEqualArea" if ratio == 1 or is_graphic:
            return frame(ratio, proj="laea", lat_0=graphic("centerlatitude"), **ellipsoid)
        case "PointPerspective" | "ObliqueCylindrical" if ratio == 1:
            return None
    raise NotGeoreferenced(f"its ISIS projection, {name}, is not supported on this body")


def _is_graphic(mapping: Mapping) -> bool:
    return "ographic" in str(mapping.get("latitudetype")).lower()
