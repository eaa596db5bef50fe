"""Rockfalls on a map or over their image, for a notebook."""

import logging

import geopandas as gpd
import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray
from rasterio.windows import Window as RasterioWindow

from catalogs.frames import Frame
from catalogs.schema import UNREVIEWED
from catalogs.styles import VERDICT_COLOURS
from pipeline.errors import InputError
from pipeline.inference.windows import Window
from pipeline.scenes.grey import as_grey
from pipeline.scenes.scene import Scene

logger = logging.getLogger(__name__)

LONGEST_SIDE_PX = 2048  # a larger image is shown reduced
FIGURE_INCHES = (9, 8)


def draw_on_map(rockfalls: gpd.GeoDataFrame, axes: Axes | None) -> Axes:
    """Ring each rockfall in the table's own coordinates."""
    axes = axes or _new_axes()
    x, y = _coordinates(rockfalls)
    _draw_rings(axes, rockfalls, x, y)
    aspect, labels = 1.0, ("x", "y")
    if rockfalls.crs and rockfalls.crs.is_geographic:
        aspect = 1 / np.cos(np.radians(np.nanmean(y))) if len(y) else 1.0
        labels = ("longitude (°E)", "latitude (°N)")
    axes.set(xlabel=labels[0], ylabel=labels[1], facecolor="0.25")
    axes.set_aspect(aspect, adjustable="datalim")
    axes.ticklabel_format(useOffset=False, style="plain")
    axes.locator_params(axis="x", nbins=4)  # map coordinates are long
    return axes


def draw_over_image(
    rockfalls: gpd.GeoDataFrame,
    scene: Scene,
    window: tuple[int, int, int, int] | RasterioWindow | None,
    axes: Axes | None,
) -> Axes:
    """Show the scene, or a window of it, in its own pixels, and ring each rockfall."""
    cols, rows = _in_pixels(rockfalls, scene)
    height, width = scene.raster.shape
    if isinstance(window, RasterioWindow):
        window = window.round_offsets().round_lengths().flatten()
    left, top, right, bottom = Window(*window).bounds if window else (0, 0, width, height)
    left, top, right, bottom = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
    if left >= right or top >= bottom:
        raise InputError(
            f"The window {window} holds no pixel of this image of {width} x {height} px."
            " Give (column, row, width, height)."
        )
    pixels = scene.raster.overview(Window(left, top, right - left, bottom - top), LONGEST_SIDE_PX)
    axes = axes or _new_axes()
    grey = np.ma.masked_where(np.isnan(pixels), as_grey(pixels))
    axes.imshow(grey, cmap="gray", vmin=0, vmax=255, extent=(left, right, bottom, top))
    shown = (cols >= left) & (cols <= right) & (rows >= top) & (rows <= bottom)
    if len(shown) and not shown.any():
        logger.warning("None of the %d rockfalls lies on this part of the image.", len(shown))
    _draw_rings(axes, rockfalls[shown], cols[shown], rows[shown])
    axes.set(xlabel="column", ylabel="row", xlim=(left, right), ylim=(bottom, top))
    return axes


def _new_axes() -> Axes:
    from matplotlib import pyplot  # which picks a backend, so only someone who plots imports it

    return pyplot.subplots(figsize=FIGURE_INCHES, layout="constrained")[1]


def _coordinates(rockfalls: gpd.GeoDataFrame) -> tuple[NDArray, NDArray]:
    if not isinstance(rockfalls, gpd.GeoDataFrame):
        raise InputError("Give the rows that `rockfall.detect` or `rockfall.read` returns.")
    if not set(rockfalls.geom_type.dropna()) <= {"Point"}:
        raise InputError("Give the `rockfalls` layer. Others have geopandas' own `.plot()`.")
    return rockfalls.geometry.x.to_numpy(), rockfalls.geometry.y.to_numpy()


def _in_pixels(rockfalls: gpd.GeoDataFrame, scene: Scene) -> tuple[NDArray, NDArray]:
    x, y = _coordinates(rockfalls)
    if missing := {"scene", "lon", "lat", "col", "row"} - set(rockfalls.columns):
        raise InputError(
            f"Rows are placed on an image by {', '.join(sorted(missing))}. Keep those."
        )
    if scene.georeference and rockfalls.crs:
        ours, theirs = scene.georeference.frame.body, Frame.of(rockfalls.crs).body
        if not ours.is_same(theirs):
            raise InputError(f"The rockfalls are of {theirs.title}, but the image of {ours.title}.")
        return scene.georeference.pixels(rockfalls["lon"].to_numpy(), rockfalls["lat"].to_numpy())
    if rockfalls["scene"].nunique() > 1:
        raise InputError(
            "The rockfalls are of several scenes, and this image has no georeferencing to place"
            " them by. Give its path, or only the rows of its scene."
        )
    if rockfalls.crs:  # the array of a map-projected file
        return rockfalls["col"].to_numpy(), rockfalls["row"].to_numpy()
    return x, -y


def _draw_rings(axes: Axes, rockfalls: gpd.GeoDataFrame, x: NDArray, y: NDArray) -> None:
    """Open rings, so that the boulders show, in the colours that QGIS gives the verdicts."""
    verdicts = rockfalls.reindex(columns=["review"])["review"].astype(object).fillna(UNREVIEWED)
    for verdict, colour in VERDICT_COLOURS.items():
        if (own := verdicts.to_numpy() == verdict).any():
            edge = "#" + bytes(map(int, colour.split(","))).hex()
            label = f"{verdict} ({own.sum()})"
            axes.scatter(x[own], y[own], 160, facecolors="none", edgecolors=edge, label=label)
    if len(verdicts):
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=4, facecolor="0.8")
