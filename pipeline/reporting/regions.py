"""An inventory's figures by polygon and by slope class."""

from itertools import pairwise
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from catalogs.sphere import on_sphere, polygons_of, random_points
from catalogs.statistics import Statistics
from catalogs.stored import StoredCatalog
from catalogs.vector_files import frame_of, read_polygons
from pipeline.errors import InputError
from pipeline.scenes.elevation import Elevation

SLOPE_EDGES_DEG = (0, 5, 10, 15, 20, 25, 30, 35, 40, 90)
AREA_SAMPLES = 100_000


def figures_by_region(
    inventory: Path,
    polygons: Path | None,
    layer: str | None,
    dem: Path | None,
    complete_above_m: float | None,
) -> pd.DataFrame:
    """One row per polygon, then one per slope class, each over the area surveyed in it."""
    if not (polygons or dem):
        raise InputError(
            f"{inventory}: nothing to divide it by. Give a polygon layer, --dem, or both."
        )
    stored = StoredCatalog.read(inventory)
    if not stored.area_km2(stored.lit_area):
        raise InputError(f"{inventory}: has no lit, surveyed ground. Search more scenes.")
    statistics = Statistics(stored, complete_above_m)
    tables = [_by_polygon(statistics, polygons, layer)] if polygons else []
    tables += [_by_slope(statistics, dem)] if dem else []
    return pd.concat(tables, ignore_index=True)


def _by_polygon(statistics: Statistics, path: Path, layer: str | None) -> pd.DataFrame:
    features = read_polygons(path, layer)
    frame = frame_of(features, path, statistics.stored.body)
    if frame is None:
        raise InputError(
            f"{path}: has no coordinate system. Set the layer's own in QGIS, and save it again."
        )
    planar = [polygons_of(shape) for shape in shapely.make_valid(features.geometry.to_numpy())]
    figures = statistics.within(on_sphere(np.array(planar), frame.to_lonlat))
    attributes = (
        pd.DataFrame(features.drop(columns=features.geometry.name))
        .rename_axis("feature")
        .reset_index()
    )
    return attributes.rename(columns={name: f"{name}_of_layer" for name in figures}).join(figures)


def _by_slope(statistics: Statistics, dem: Path) -> pd.DataFrame:
    """The area in each class is estimated from seeded random points on the surveyed ground."""
    stored, elevation, rockfalls = (
        statistics.stored,
        Elevation(dem, statistics.stored.body.name),
        statistics.rockfalls,
    )
    points = random_points(stored.lit_area, AREA_SAMPLES, np.random.default_rng(0))
    ground, fallen = (
        elevation.sample(stored.body, *lonlat.T)["slope_deg"].to_numpy()
        for lonlat in (points, rockfalls[["lon", "lat"]].to_numpy(float))
    )
    if np.isnan(ground).all():
        raise InputError(
            f"{dem}: has no heights on the surveyed ground. Give a model that covers it."
        )
    total_km2 = float(stored.area_km2(stored.lit_area))
    classes = {
        f"{low} to {high}": [(s >= low) & (s < high) for s in (ground, fallen)]
        for low, high in pairwise(SLOPE_EDGES_DEG)
    }
    classes["unknown"] = [np.isnan(ground), np.isnan(fallen)]
    rows = (
        {"slope_deg": name} | statistics.figures(rockfalls[held], total_km2 * area.mean())
        for name, (area, held) in classes.items()
    )
    return pd.DataFrame(rows)
