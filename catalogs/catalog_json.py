"""A scene's catalogue as JSON, for the way from one workflow job to the next."""

import json
from dataclasses import astuple

import pandas as pd
import shapely

from catalogs.frames import Frame
from catalogs.geopackage import as_rows
from catalogs.schema import Catalog


def dumps(catalog: Catalog) -> str:
    """The catalogue as JSON text, with its geometry as hexadecimal WKB."""
    tables = {
        layer.name: as_rows(catalog[layer], layer, is_inventory=False) for layer in catalog.layers
    }
    frame = catalog.frame and astuple(catalog.frame)
    return json.dumps({"frame": frame, "tables": tables}, default=bytes.hex)


def loads(text: str) -> Catalog:
    """The catalogue that `dumps` wrote."""
    stored = json.loads(text)
    tables = {name: pd.DataFrame(rows) for name, rows in stored["tables"].items()}
    for table in tables.values():
        if "geometry" in table:
            table["geometry"] = shapely.from_wkb(table["geometry"].to_numpy(object))
    return Catalog(Frame(*stored["frame"]) if stored["frame"] else None, tables)
