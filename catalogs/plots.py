"""Plots: squares of ground that someone maps completely, for an audit or for training."""

from itertools import product

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs.errors import CatalogError
from catalogs.geopackage import add_layer, as_rows, opened
from catalogs.schema import TRAINING_PLOTS, Layer
from catalogs.sphere import polygons_of, random_points, square_around
from catalogs.stored import StoredCatalog, is_counted

PLOT_SIDE_PX = 500
LARGEST_PLOT_M = 100_000
TRIED_SPOTS = 400
USUAL_PLOTS = 20
AUDITED_SHARE = 0.4


def plot_of(rockfalls: pd.DataFrame, plots: pd.DataFrame) -> NDArray:
    """The position in `plots` of a plot that holds each rockfall, or -1."""
    points = shapely.points(rockfalls[["lon", "lat"]].to_numpy(float))
    point, plot = shapely.STRtree(plots["geometry"].to_numpy(object)).query(
        points, predicate="intersects"
    )
    found = np.full(len(rockfalls), -1)
    found[point] = plot
    return found


def is_complete(plots: pd.DataFrame) -> pd.Series:
    """Which plots have been mapped completely."""
    return plots["complete"].fillna(0).astype(bool)


def checked_side_m(stored: StoredCatalog, side_m: float | None) -> float:
    """The side of a plot: as given, or else to suit the scenes. Raises if none can be drawn."""
    if side_m is not None and not 1 <= side_m <= LARGEST_PLOT_M:
        raise CatalogError(f"A plot of {side_m} m is not from 1 to {LARGEST_PLOT_M} m a side.")
    if stored.body and stored.lit_area.is_empty:
        raise CatalogError(f"{stored.path}: has no lit, surveyed ground. Search more scenes.")
    return side_m or PLOT_SIDE_PX * float(stored.scenes["pixel_size_m"].median())


def fitting_plots(stored: StoredCatalog) -> int:
    """The usual number of an audit's plots, or fewer if they would leave no ground to train on."""
    if stored.frame is None or stored.lit_area.is_empty:
        return 0
    room = 1e6 * stored.area_km2(stored.lit_area) / checked_side_m(stored, None) ** 2
    return int(np.clip(room * AUDITED_SHARE, 2, USUAL_PLOTS))


def plot_around(stored: StoredCatalog, lon: float, lat: float, side_m: float) -> shapely.Geometry:
    """The lit ground of a square."""
    return polygons_of(square_around(lon, lat, side_m, stored.body.radius_m) & stored.lit_area)


def add_plots(stored: StoredCatalog, layer: Layer, shapes: list[shapely.Geometry]) -> None:
    """Add plots in longitude and latitude to a layer, which is made if the file lacks it."""
    with opened(stored.path) as file:
        has_layer, is_inventory, frame = file.has(layer.name), file.is_inventory, file.frame
    outlines = np.array(shapes, object)
    if frame and not is_inventory:
        outlines = shapely.transform(outlines, frame.from_lonlat, interleaved=False)
    if not has_layer:
        add_layer(stored.path, layer, frame, is_inventory)
    with opened(stored.path, write=True) as file:
        first = int(max([0, *file.table(layer)["plot"].dropna()])) + 1
        numbers = range(first, first + len(outlines))
        table = pd.DataFrame({"plot": numbers, "complete": False, "geometry": outlines})
        file.insert(layer.name, as_rows(table, layer, is_inventory))
        file.refresh_extent(layer)


def draw_training_plots(stored: StoredCatalog, count: int) -> int:
    """Add up to so many plots that touch no other plot, and return how many.

    They are tried at rockfalls and on any ground in turn, so that they teach both.
    """
    side_m, taken = checked_side_m(stored, None), [*stored.plots["geometry"]]
    taken += list(stored.training_plots["geometry"])
    generator = np.random.default_rng(len(taken))
    spots = random_points(stored.lit_area, TRIED_SPOTS, generator)
    rockfalls = stored.in_lit_area.loc[is_counted(stored.in_lit_area), ["lon", "lat"]].to_numpy()
    at_rockfalls = generator.permutation(rockfalls)[: TRIED_SPOTS // 2]
    spots[: 2 * len(at_rockfalls) : 2] = at_rockfalls
    shapes: list[shapely.Geometry] = []
    for side, (lon, lat) in product((side_m, side_m / 2), spots):
        shape = plot_around(stored, lon, lat, side)
        if not shapely.intersects(shape, np.array(taken + shapes, object)).any():
            shapes.append(shape)
        if len(shapes) == count:
            break
    if not shapes:
        raise CatalogError(f"{stored.path}: has no room for another plot. Search more scenes.")
    add_plots(stored, TRAINING_PLOTS, shapes)
    return len(shapes)
