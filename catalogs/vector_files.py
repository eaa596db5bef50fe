"""The user's own polygon layers."""

from pathlib import Path

import geopandas as gpd
import pyogrio
from pyogrio.errors import DataLayerError, DataSourceError

from catalogs.errors import CatalogError
from catalogs.frames import Body, Frame


def layer_names(path: Path) -> list[str]:
    """The names of the file's layers that have geometry."""
    try:
        return [name for name, geometry in pyogrio.list_layers(path) if geometry]
    except DataSourceError as error:
        raise CatalogError(
            f"{path}: missing, or not a vector file. Save the layer from QGIS as a GeoPackage."
        ) from error


def read_polygons(
    path: Path, layer: str | None = None, except_layer: str | None = None
) -> gpd.GeoDataFrame:
    """Read the polygons of the layer named, or of the only one, indexed by feature id."""
    names = layer_names(path)
    choices = [layer] if layer else [name for name in names if name != except_layer]
    if len(choices) != 1 or choices[0] not in names:
        raise CatalogError(
            f"{path}: has the layers {', '.join(names) or '(none)'}."
            " Save the one to use in a file of its own."
        )
    try:
        features = gpd.read_file(path, layer=choices[0], fid_as_index=True, force_2d=True)
    except (DataSourceError, DataLayerError) as error:
        raise CatalogError(f"{path}: cannot be read ({error}). Save it again.") from error
    features = features[~(features.geometry.isna() | features.geometry.is_empty)]
    for fid, kind in features.geom_type[~features.geom_type.str.endswith("Polygon")].items():
        raise CatalogError(f"{path}, feature {fid}: is a {kind}. Draw boxes or polygons.")
    if features.empty:
        raise CatalogError(f"{path}: holds no polygon. Draw some, and save the layer's edits.")
    return features


def frame_of(features: gpd.GeoDataFrame, path: Path, body: Body) -> Frame | None:
    """The frame of a layer, which must be of `body`; None if it has no coordinate system."""
    crs = features.crs
    if crs is None or crs.ellipsoid is None or crs.name.startswith("Undefined"):
        return None
    frame = Frame.of(crs)
    if frame.body.is_same(body):
        return frame
    if frame.body.is_earth and crs.is_geographic:  # GeoJSON and KML call any degrees WGS 84
        west, south, east, north = features.total_bounds
        return body.frame if max(-south, north) <= 90 and max(-west, east) <= 360 else None
    raise CatalogError(
        f"{path}: its coordinate system is of {frame.body.title}, not {body.name}."
        " Set the layer's own in QGIS."
    )
