"""A QGIS project that opens an inventory over its scenes."""

import os
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np
import pyproj

from catalogs import styles
from catalogs.frames import SHAPE_PARAMETERS, Frame, cartesian, projection_parameters
from catalogs.geopackage import geometry_type
from catalogs.schema import BOXES, OBSERVATIONS, ROCKFALLS, SURVEYED, TRACKS, UNLIT

GENERATOR = "rockfall-mapper"  # QGIS drops this mark when the user saves the project
TOP_TO_BOTTOM = (ROCKFALLS, TRACKS, BOXES, OBSERVATIONS, UNLIT, SURVEYED)
ONE_MAP_WITHIN_RADII = 0.3
SAME_BODY_TOLERANCE = 0.0025


@dataclass(frozen=True)
class Backdrop:
    """A scene as QGIS is to draw it below the inventory."""

    name: str
    path: Path
    frame: Frame
    band: int
    stretch: tuple[float, float]
    corners: list[list[float]]  # lon and lat


def is_users_own(path: Path) -> bool:
    """Whether a project file exists and was saved by the user, so that it must not be replaced."""
    return path.exists() and f'generator="{GENERATOR}"'.encode() not in path.read_bytes()


def project_xml(inventory: Path, frame: Frame, backdrops: list[Backdrop]) -> str:
    """The text of a QGIS project that is to lie beside the inventory.

    Scenes of one region are drawn in the first one's projection.
    """
    corners = np.concatenate([backdrop.corners for backdrop in backdrops])
    is_regional = (
        np.ptp(cartesian(corners[:, 0], corners[:, 1], 1.0), axis=0).max() < ONE_MAP_WITHIN_RADII
    )
    shown_in = _on_iau_sphere(backdrops[0].frame, same_numbers=False) if is_regional else frame
    root = Element("qgis", version="3.22.0", projectname=inventory.stem, generator=GENERATOR)
    _add_crs(root, "projectCrs", shown_in)
    tree, layers = SubElement(root, "layer-tree-group"), SubElement(root, "projectlayers")

    for layer in TOP_TO_BOTTOM:
        source = f"./{inventory.name}|layername={layer.name}"
        entry = _add_layer(
            layers,
            tree,
            layer.name,
            layer.name,
            source,
            "ogr",
            frame,
            shown=layer is not OBSERVATIONS,
        )
        entry.attrib |= {"type": "vector", "wkbType": geometry_type(layer, True)}
        entry.extend(styles.style(layer.name))
    group = SubElement(tree, "layer-tree-group", name="scenes", checked="Qt::Checked", expanded="0")
    for number, backdrop in enumerate(backdrops):
        source = os.path.relpath(backdrop.path.resolve(), inventory.parent.resolve())
        entry = _add_layer(
            layers,
            group,
            f"scene{number}",
            backdrop.name,
            f"./{source}",
            "gdal",
            _on_iau_sphere(backdrop.frame, same_numbers=True),
            shown=True,
        )
        entry.set("type", "raster")
        renderer = SubElement(
            SubElement(entry, "pipe"),
            "rasterrenderer",
            type="singlebandgray",
            grayBand=str(backdrop.band),
            gradient="BlackToWhite",
            opacity="1",
            alphaBand="-1",
        )
        low, high = backdrop.stretch
        _add_texts(
            SubElement(renderer, "contrastEnhancement"),
            minValue=low,
            maxValue=high,
            algorithm="StretchToMinimumMaximum",
        )

    x, y = shown_in.from_lonlat(*corners.T)
    canvas = SubElement(root, "mapcanvas", name="theMapCanvas")
    _add_texts(
        SubElement(canvas, "extent"),
        xmin=np.nanmin(x),
        ymin=np.nanmin(y),
        xmax=np.nanmax(x),
        ymax=np.nanmax(y),
    )
    _add_crs(canvas, "destinationsrs", shown_in)
    properties = SubElement(root, "properties")
    SubElement(SubElement(properties, "SpatialRefSys"), "ProjectionsEnabled", type="int").text = "1"
    SubElement(SubElement(properties, "Paths"), "Absolute", type="bool").text = "false"
    ellipsoid = (
        f"PARAMETER:{frame.radius_m}:{frame.radius_m}"  # so that the ruler gives ground metres
    )
    SubElement(SubElement(properties, "Measure"), "Ellipsoid", type="QString").text = ellipsoid
    return tostring(root, encoding="unicode")


def _on_iau_sphere(frame: Frame, same_numbers: bool) -> Frame:
    """QGIS 3.22 takes HiRISE's polar sphere for another body than Mars, and draws nothing.

    With `same_numbers`, the unit of length grows with the radius, so coordinates keep their place.
    """
    ratio = frame.body.radius_m / frame.radius_m
    if abs(ratio - 1) < SAME_BODY_TOLERANCE:
        return frame
    parameters = {
        k: v for k, v in projection_parameters(frame.crs).items() if k not in SHAPE_PARAMETERS
    }
    if same_numbers and frame.crs.is_projected:
        parameters.pop("units", None)
        parameters |= {name: float(parameters.get(name, 0)) * ratio for name in ("x_0", "y_0")}
        parameters["to_meter"] = frame.crs.axis_info[0].unit_conversion_factor * ratio
    return Frame(pyproj.CRS(parameters | {"R": frame.body.radius_m}).to_wkt())


def _add_layer(
    layers: Element,
    tree: Element,
    key: str,
    name: str,
    source: str,
    provider: str,
    frame: Frame,
    shown: bool,
) -> Element:
    key = f"rockfall_mapper_{key}"
    SubElement(
        tree,
        "layer-tree-layer",
        id=key,
        name=name,
        source=source,
        providerKey=provider,
        checked="Qt::Checked" if shown else "Qt::Unchecked",
    )
    entry = SubElement(layers, "maplayer")
    _add_texts(entry, id=key, datasource=source, layername=name, provider=provider)
    _add_crs(entry, "srs", frame)
    return entry


def _add_crs(parent: Element, tag: str, frame: Frame) -> None:
    _add_texts(
        SubElement(SubElement(parent, tag), "spatialrefsys"), wkt=frame.portable_wkt(), srsid=0
    )


def _add_texts(parent: Element, **texts: object) -> None:
    for tag, text in texts.items():
        SubElement(parent, tag).text = str(text)
