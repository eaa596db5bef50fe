"""Figures of an inventory."""

from collections.abc import Callable
from typing import IO, Any

import numpy as np
import pandas as pd
import pyproj
import shapely
from matplotlib.collections import PathCollection
from matplotlib.patches import PathPatch
from matplotlib.path import Path as Outline
from matplotlib.ticker import LogLocator
from numpy.typing import NDArray

from catalogs.frames import cartesian
from catalogs.statistics import ROSE_SECTORS, rose, size_frequency
from pipeline.reporting.figures.page import panels

WHOLE_BODY_BEYOND_RADII = 0.7
MOST_POINTS = 3000


def draw_map(
    ground: shapely.Geometry,
    grid: pd.DataFrame,
    rockfalls: pd.DataFrame,
    radius_m: float,
    target: IO[bytes],
) -> None:
    """Draw the surveyed ground shaded by density, with the rockfalls if they are few."""
    to_map, labels = _projection(ground, radius_m)

    def outline(shape: shapely.Geometry) -> Outline:
        rings = shapely.get_rings(
            shapely.get_parts(shapely.orient_polygons(shapely.segmentize(shape, 1.0)))
        )
        return Outline.make_compound_path(
            *(
                Outline(np.column_stack(to_map(*shapely.get_coordinates(ring).T)), closed=True)
                for ring in rings
            )
        )

    with panels(target, 1, inches=(8.4, 6)) as (axis,):
        surveyed = axis.add_patch(PathPatch(outline(ground), fill=False, linewidth=0.4))
        cells = PathCollection(
            [outline(cell) for cell in grid["geometry"]],
            cmap="YlOrBr",
            array=grid["raw_per_km2"].astype(float),
            transform=axis.transData,
        )
        cells.set_clim(0, grid["raw_per_km2"].quantile(0.98) or 1)
        axis.add_collection(cells, autolim=False).set_clip_path(surveyed)
        if len(rockfalls) <= MOST_POINTS:
            axis.plot(
                *to_map(rockfalls["lon"].tolist(), rockfalls["lat"].tolist()),
                ".",
                color="#0b3954",
                markersize=3,
            )
        axis.autoscale_view()
        axis.set(aspect="equal", xlabel=labels[0], ylabel=labels[1])
        axis.figure.colorbar(cells, label="raw rockfalls per km²", shrink=0.7, extend="max")


def _projection(
    ground: shapely.Geometry, radius_m: float
) -> tuple[Callable[..., Any], tuple[str, str]]:
    """A region is drawn in kilometres around its centre, which also suits poles and 180 degrees."""
    lon, lat = shapely.get_coordinates(ground).T
    vectors = cartesian(lon, lat, 1.0)
    if np.ptp(vectors, axis=0).max() > WHOLE_BODY_BEYOND_RADII:
        return lambda lon, lat: (lon, lat), ("longitude", "latitude")
    x, y, z = (vectors.min(axis=0) + vectors.max(axis=0)) / 2
    lon, lat = np.degrees([np.arctan2(y, x), np.arctan2(z, np.hypot(x, y))])
    local = pyproj.Proj(proj="aeqd", lon_0=lon, lat_0=lat, R=radius_m, units="km")
    return local, (f"km east of {lon:.3f}°", f"km north of {lat:.3f}°")


def draw_sizes(
    diameters: NDArray,
    area_km2: float,
    complete_above_m: float,
    slope: float | None,
    target: IO[bytes],
) -> None:
    """Draw the cumulative size-frequency, with the power law that was fitted to it."""
    curve = size_frequency(diameters, area_km2)
    with panels(target, 1, inches=(4.4, 3.6)) as (axis,):
        # Between two diameters, the count is that of the larger.
        axis.loglog(curve["diameter_m"], curve["per_km2"], drawstyle="steps-pre")
        axis.axvline(complete_above_m, color="grey", linestyle=":", label="completeness diameter")
        if slope is not None:
            ends = np.array([complete_above_m, curve["diameter_m"].max()])
            fitted = (
                (diameters >= complete_above_m).sum()
                / area_km2
                * (ends / complete_above_m) ** slope
            )
            axis.plot(ends, fitted, "--", label=f"slope {slope:.2f}")
        axis.set(xlabel="diameter (m)", ylabel="rockfalls at least as large, per km²")
        for scale in (axis.xaxis, axis.yaxis):
            scale.set(
                major_formatter="{x:g}",
                major_locator=LogLocator(subs=(1, 2, 5)),
                minor_formatter="",
            )
        axis.legend()


def draw_rose(azimuths: NDArray, target: IO[bytes]) -> None:
    """Draw the rose of the directions of travel."""
    title = f"Direction of travel (n = {np.isfinite(azimuths).sum()})"
    with panels(target, 1, inches=(3.8, 3.6), polar=True) as (axis,):
        axis.bar(
            np.arange(ROSE_SECTORS) * 2 * np.pi / ROSE_SECTORS,
            rose(azimuths),
            2 * np.pi / ROSE_SECTORS,
            edgecolor="white",
        )
        axis.set(theta_offset=np.pi / 2, theta_direction=-1, title=title)
        axis.set_xticks(np.arange(4) * np.pi / 2, list("NESW"))
