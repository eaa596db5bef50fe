"""A catalogue's layers as GeoDataFrames, for work in a notebook."""

import tempfile
from pathlib import Path

import geopandas as gpd
import pandas as pd

from catalogs.errors import CatalogError
from catalogs.geopackage import opened
from catalogs.schema import INVENTORY_LAYERS, PLOT_LAYERS, ROCKFALLS, Catalog
from catalogs.store import save
from catalogs.stored import rockfalls_as_edited

LAYERS = {layer.name: layer for layer in (*INVENTORY_LAYERS, *PLOT_LAYERS)}
NULLABLE_TYPES = {bool: "boolean", int: "Int64"}


def read_layer(path: Path, name: str = ROCKFALLS.name) -> gpd.GeoDataFrame | pd.DataFrame:
    """One layer of a GeoPackage as it stands, with the user's edits and columns."""
    with opened(path) as file:
        if name not in LAYERS or not file.has(name):
            names = ", ".join(filter(file.has, LAYERS))
            raise CatalogError(f"{path}: has no layer {name!r}. Choose one of {names}.")
        layer, frame = LAYERS[name], file.frame
        table = rockfalls_as_edited(file) if layer is ROCKFALLS else file.table(layer)
    types = {
        key: NULLABLE_TYPES[kind] for key, kind in layer.fields.items() if kind in NULLABLE_TYPES
    }
    table = table.drop(columns="fid").astype(types)
    if not layer.geometry:
        return table
    return gpd.GeoDataFrame(table, geometry="geometry", crs=frame and frame.portable_wkt())


def rockfalls_of(catalog: Catalog) -> gpd.GeoDataFrame:
    """The catalogue's rockfalls, with the ids, columns and types that a new file would hold."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rockfalls.gpkg"
        save(catalog, path)
        return read_layer(path)
