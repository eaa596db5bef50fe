"""Map rockfalls on the Moon and Mars from a notebook: `detect`, `read` and `plot`.

docs/python.md shows them at work.
"""

from pathlib import Path
from typing import Any

import geopandas as gpd
import pandas as pd
from affine import Affine
from matplotlib.axes import Axes
from rasterio.windows import Window

from catalogs.geodataframes import read_layer, rockfalls_of
from pipeline import __version__
from pipeline.mapping.mapper import SceneMapper, log_notes
from pipeline.mapping.settings import SearchSettings
from pipeline.mapping.terrain import Terrain, add_terrain
from pipeline.reporting.figures.rockfalls import draw_on_map, draw_over_image
from pipeline.scenes.in_memory import ImageSource, open_source

__all__ = ["__version__", "detect", "plot", "read"]


def detect(
    source: ImageSource,
    *,
    model: str | Path | None = None,
    min_score: float | None = None,
    device: str = "auto",
    dem: str | Path | None = None,
    downhill: bool = False,
    exhaustive: bool = False,
    band: int | None = None,
    force: bool = False,
    body: str | None = None,
    transform: Affine | None = None,
    crs: Any = None,
    nodata: float | None = None,
) -> gpd.GeoDataFrame:
    """Find the rockfalls in one image, and return one row for each, best first.

    The rows are those that the `detect` command would write (see docs/geopackage.md), with points
    in the image's coordinate system. An image that has none gives pixel positions only.

    Args:
        source: A path, an open rasterio dataset, or an array. An array is (rows, columns), or
            (bands, rows, columns) as `dataset.read()` returns it. Masked and NaN pixels are nodata.
        model: A folder that `rockfall train` wrote. The default is the shipped model.
        min_score: The lowest score to keep, from 0 to 1. The default is the model's own.
        device: `auto`, `cpu`, `cuda` or `cuda:N`.
        dem: An elevation model, or a folder of them, for elevations and slopes.
        downhill: Lower the score of what would have run uphill on `dem`.
        exhaustive: Slide the KANC3 detector over the whole image, which is far slower.
        band: The band to search, counted from 1.
        force: Search an image that seems too coarse, or seems to be an elevation model.
        body: `moon` or `mars`, for an image whose degrees claim to be the Earth's; or `earth`.
        transform: An array's affine transform from pixels to the map, as `dataset.transform`.
        crs: An array's coordinate system, as `dataset.crs`.
        nodata: The value that means nodata in an array.

    Raises:
        ValueError: If an input cannot be used. The message says why, and what to do.
    """
    mapper = SceneMapper(SearchSettings.of(model, min_score, exhaustive, band, force, body), device)
    terrain = Terrain.of(dem, downhill, body)
    with open_source(source, band, transform, crs, nodata, body) as scene:
        catalog = mapper.map_scene(scene, scene.path.name)
    add_terrain(catalog, terrain)
    log_notes(catalog)
    return rockfalls_of(catalog)


def read(path: str | Path, layer: str = "rockfalls") -> gpd.GeoDataFrame | pd.DataFrame:
    """Read one layer of an inventory, or of a scene's GeoPackage, with your edits.

    Rejected rows are included; the column `review` tells them. `scenes` has no geometry, and comes
    as a plain DataFrame.

    Args:
        path: A GeoPackage that `detect` or the workflow wrote.
        layer: `rockfalls`, `tracks`, `boxes`, `surveyed`, or another of docs/geopackage.md.
    """
    return read_layer(Path(path).expanduser(), layer)


def plot(
    rockfalls: gpd.GeoDataFrame,
    image: ImageSource | None = None,
    *,
    window: tuple[int, int, int, int] | Window | None = None,
    band: int | None = None,
    ax: Axes | None = None,
) -> Axes:
    """Ring the rockfalls, coloured by their review, on a map or over an image.

    Args:
        rockfalls: Rows from `detect` or `read`.
        image: The image to draw them over, of any kind that `detect` takes. The axes are then in
            its pixels; without it, they are in the rows' own coordinates.
        window: The part of the image to show, as (column, row, width, height) or as in rasterio.
        band: The band to show, counted from 1.
        ax: The matplotlib axes to draw on. The default is a new figure.
    """
    if image is None:
        return draw_on_map(rockfalls, ax)
    with open_source(image, band) as scene:
        return draw_over_image(rockfalls, scene, window, ax)
