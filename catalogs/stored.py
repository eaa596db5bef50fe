"""A GeoPackage as it stands now, with the user's edits: what statistics and exports start from."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.errors import CatalogError
from catalogs.frames import Body, Frame
from catalogs.geopackage import GeoPackage, as_table, opened, written
from catalogs.scene_records import SceneRecord, scenes_seen
from catalogs.schema import (
    AUDIT_PLOTS,
    AUDIT_SAMPLE,
    ROCKFALLS,
    SCENES,
    SURVEYED,
    TRAINING_PLOTS,
    UNLIT,
    Layer,
)
from catalogs.sphere import area_km2, on_sphere, polygons_of
from catalogs.write_backs import doubled_rows, outdated_positions

SLIVER_SHARE = 0.005


@dataclass
class StoredCatalog:
    """The tables of a GeoPackage, with the user's edits.

    Areas are in longitude and latitude, whatever the file's own coordinates.
    """

    path: Path
    frame: Frame | None
    rockfalls: pd.DataFrame
    scenes: pd.DataFrame
    surveyed: pd.DataFrame
    unlit: pd.DataFrame
    plots: pd.DataFrame  # of the audit
    training_plots: pd.DataFrame
    sample: pd.DataFrame
    deleted: pd.DataFrame  # id, lon and lat of what the last run found and the user has deleted
    found_ids: list[str]  # of all that the last run found, whatever the user did to it
    scenes_seen: dict[str, SceneRecord]

    @classmethod
    def read(cls, path: Path) -> "StoredCatalog":
        """Read an inventory, or the file of one scene."""
        with opened(path) as file:
            return cls.of(file)

    @classmethod
    def of(cls, file: GeoPackage) -> "StoredCatalog":
        """Read a file that is open."""
        rockfalls, scenes = rockfalls_as_edited(file), file.table(SCENES)
        sampled = file.rows(AUDIT_SAMPLE) if file.has(AUDIT_SAMPLE) else []
        query = f"SELECT id, lon, lat FROM {written(ROCKFALLS)} WHERE status = ?"
        found = pd.read_sql_query(query, file.sql, params=(schema.DETECTED,))
        # An outline that the user edited outlives its scene, but was not searched this time.
        searched = file.rows(written(SCENES), "status != ?", schema.FAILED)
        gone = scenes_seen(file).keys() - {row["scene"] for row in searched}
        surveyed = _areas(file, SURVEYED)
        return cls(
            path=file.path,
            frame=file.frame,
            rockfalls=rockfalls,
            scenes=scenes,
            surveyed=surveyed[~surveyed["scene"].isin(gone)],
            unlit=_areas(file, UNLIT),
            plots=_areas(file, AUDIT_PLOTS),
            training_plots=_areas(file, TRAINING_PLOTS),
            sample=pd.DataFrame(sampled, columns=["id", "population"]),
            deleted=found[~found["id"].isin(rockfalls["id"])],
            found_ids=found["id"].tolist(),
            scenes_seen=scenes_seen(file),
        )

    @property
    def body(self) -> Body:
        """The body that was mapped. A file without georeferencing has none, and raises."""
        if self.frame is None:
            raise CatalogError(
                f"{self.path}: has no georeferenced scene, so no ground to measure."
                " Map-project the images."
            )
        return self.frame.body

    @cached_property
    def _lit_by_scene(self) -> pd.DataFrame:
        dark = self.unlit.groupby("scene")["geometry"].agg(shapely.union_all).to_dict()
        areas = zip(self.surveyed["scene"], self.surveyed["geometry"], strict=True)
        lit = np.array([area - dark[key] if key in dark else area for key, area in areas], object)
        shapely.prepare(lit)
        return self.surveyed.assign(geometry=lit)

    def parts_by_scene(self, outline: shapely.Geometry) -> dict[str, shapely.Geometry]:
        """An outline cut up among the best scenes that saw it lit. Slivers are left out."""
        areas, parts, left = self._lit_by_scene, {}, outline
        for key in self.scenes_over(outline):
            lit = shapely.union_all(areas.loc[areas["scene"] == key, "geometry"].to_numpy(object))
            if (part := polygons_of(left & lit)).area > SLIVER_SHARE * outline.area:
                parts[key], left = part, left - part
        return parts

    def scenes_at(self, point: shapely.Point) -> list[str]:
        """The scenes that searched a point: those of `scenes_over`, then any that saw it unlit."""
        areas = self.surveyed.dropna(subset="scene")
        covering = areas.loc[shapely.intersects(areas["geometry"].to_numpy(object), point), "scene"]
        return list(dict.fromkeys([*self.scenes_over(point), *covering]))

    def scenes_over(self, shape: shapely.Geometry) -> list[str]:
        """The scenes that saw some of a shape lit: those that saw most, then the finest, first."""
        if self.frame is None:
            return self.scenes["scene"].tolist()
        areas = self._lit_by_scene.dropna(subset="scene")
        areas = areas[shapely.intersects(areas["geometry"].to_numpy(object), shape)]
        sizes_m = dict(zip(self.scenes["scene"], self.scenes["pixel_size_m"], strict=True))
        ranked = (
            (-round((area & shape).area / shape.area, 2) if shape.area else 0, sizes_m[key], key)
            for key, area in zip(areas["scene"], areas["geometry"], strict=True)
            if key in sizes_m
        )
        return list(dict.fromkeys(key for *_, key in sorted(ranked)))

    @cached_property
    def lit_area(self) -> shapely.MultiPolygon:
        """The ground that at least one scene searched in daylight."""
        lit = shapely.union_all(self._lit_by_scene["geometry"].to_numpy(object))
        for drawn_by_the_user in self.unlit.loc[self.unlit["scene"].fillna("") == "", "geometry"]:
            lit -= drawn_by_the_user
        ground = polygons_of(lit)
        shapely.prepare(ground)
        return ground

    @cached_property
    def in_lit_area(self) -> pd.DataFrame:
        """The rockfalls that lie in `lit_area`, whatever their review."""
        return self.rockfalls[
            shapely.intersects_xy(self.lit_area, self.rockfalls["lon"], self.rockfalls["lat"])
        ]

    def area_km2(self, shapes: shapely.Geometry | NDArray) -> NDArray:
        """The areas of shapes in longitude and latitude, on this body."""
        return area_km2(shapes, self.body.radius_m)


def is_candidate(rockfalls: pd.DataFrame) -> pd.Series:
    """Which rows the last search found."""
    return rockfalls["status"] == schema.DETECTED


def is_confirmed(rockfalls: pd.DataFrame) -> pd.Series:
    """Which rows are confirmed. Someone who adds a point confirms it, unless they say otherwise."""
    added = (rockfalls["status"] == schema.ADDED) & (rockfalls["review"] == schema.UNREVIEWED)
    is_own_row = rockfalls["status"] != schema.DUPLICATE
    return ((rockfalls["review"] == schema.CONFIRMED) & is_own_row) | added


def is_counted(rockfalls: pd.DataFrame) -> pd.Series:
    """Which rows count as rockfalls: none that is rejected, and a missed one only if confirmed."""
    is_current = rockfalls["status"].isin([schema.DETECTED, schema.ADDED])
    return (is_current | is_confirmed(rockfalls)) & ~is_rejected(rockfalls)


def is_rejected(rockfalls: pd.DataFrame) -> pd.Series:
    """Which rows the user has rejected."""
    return rockfalls["review"] == schema.REJECTED


def rockfalls_as_edited(file: GeoPackage) -> pd.DataFrame:
    """The `rockfalls` layer, with `status`, `lon` and `lat` true of added and moved points too."""
    rows = file.rows(ROCKFALLS.name)
    doubled, mended = set(doubled_rows(file, rows)), outdated_positions(file, rows)
    rows = [row | mended.get(row["fid"], {}) for row in rows if row["fid"] not in doubled]
    table = as_table(rows, ROCKFALLS)
    recorded = dict(file.sql.execute(f"SELECT id, status FROM {written(ROCKFALLS)}").fetchall())
    # A run's row that the file has no record of came back with a table that was read earlier.
    came_back = table["id"].notna() & table["status"].isin(schema.OF_A_RUN)
    unrecorded = pd.Series(np.where(came_back, schema.MISSED, schema.ADDED), table.index)
    table["status"] = table["id"].map(recorded).astype(object).fillna(unrecorded)
    table.loc[table["id"].duplicated(), "status"] = schema.ADDED
    table["review"] = (
        table["review"].str.strip().str.lower().replace("", None).fillna(schema.UNREVIEWED)
    )
    if len(odd := table[~table["review"].isin(schema.VERDICTS)]):
        raise CatalogError(
            f"{file.path}: feature {odd['fid'].iloc[0]} has the review {odd['review'].iloc[0]!r}."
            f" Use one of {', '.join(schema.VERDICTS)}."
        )
    if file.frame:
        table["lon"], table["lat"] = file.frame.to_lonlat(
            *shapely.bounds(table["geometry"].to_numpy(object)).T[:2]
        )
    return table


def _areas(file: GeoPackage, layer: Layer) -> pd.DataFrame:
    table = file.table(layer).dropna(subset="geometry")
    shapes = shapely.make_valid(table["geometry"].to_numpy(object))
    if file.frame and not file.is_inventory:
        shapes = on_sphere(shapes, file.frame.to_lonlat)
    return table.assign(geometry=np.asarray(shapes, object))
