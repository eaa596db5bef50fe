"""The density grid as a styled layer in a file of its own."""

from pathlib import Path

import geopandas as gpd
import pandas as pd
import pyogrio

from catalogs import styles
from catalogs.frames import Body


def write_density(grid: pd.DataFrame, body: Body, path: Path) -> None:
    """Write the grid to a new GeoPackage, styled for QGIS."""
    gpd.GeoDataFrame(grid, crs=body.frame.wkt).to_file(
        path, layer="density", dataset_options={"VERSION": "1.2"}
    )
    style = styles.style_row(
        "density", styles.density_style("raw_per_km2", grid["raw_per_km2"].max() or 1)
    )
    table = pd.DataFrame([dict.fromkeys(styles.LAYER_STYLES.fields, "") | style])
    pyogrio.write_dataframe(table, path, layer=styles.LAYER_STYLES.name)
