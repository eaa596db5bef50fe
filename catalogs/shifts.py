"""Moving a file's rows along with a scene whose georeferencing or extent has changed.

Afterwards the earlier rows lie where the scene now shows their boulders, so that a rerun finds them
there. That holds for the user's own points and outlines too.
"""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from catalogs.frames import Frame
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.linking import nearest_indices
from catalogs.scene_records import SceneRecord
from catalogs.schema import PLOT_LAYERS, ROCKFALLS, SCENES, SURVEYED, Catalog
from catalogs.sightings import Sightings, in_space, on_map
from catalogs.signatures import is_same_image
from catalogs.write_backs import remember_positions

UNMOVED_PX = 0.5
PIXEL_FIELDS = (("col", "row"), ("col_min", "row_min"), ("col_max", "row_max"))


@dataclass(frozen=True)
class Shift:
    """How a scene has moved, known at some anchors. Everything moves as the nearest anchor did."""

    anchors: NDArray  # (anchors, 3), where they were
    metres: NDArray  # (anchors, 3) metres
    pixels: NDArray  # (anchors, 2)
    stretch: NDArray | None = None  # (3, 3): how a move grows with the way from its anchor

    def move(self, row: Row, frame: Frame | None) -> Row:
        """The fields of a row that the shift changes."""
        shape = shapely.from_wkb(row["geometry"])
        (nearest,) = nearest_indices(_first_vertex(shape, frame), self.anchors)
        change: Row = {}
        if self.metres[nearest].any() or self.stretch is not None:
            moved = shapely.transform(
                shape, lambda x, y: self._moved(x, y, nearest, frame), interleaved=False
            )
            change["geometry"] = shapely.to_wkb(moved, byte_order=1)
            if frame and _are_numbers(row, "lon", "lat"):
                lonlat = np.r_[row["lon"]], np.r_[row["lat"]]
                lon, lat = self._moved(*lonlat, nearest, frame.body.frame)
                change |= {"lon": lon.item(), "lat": lat.item()}
        for fields in PIXEL_FIELDS if self.pixels[nearest].any() else ():
            if _are_numbers(row, *fields):
                moved = np.add([row[name] for name in fields], self.pixels[nearest])
                change |= dict(zip(fields, moved.tolist(), strict=True))
        return change

    def _moved(
        self, x: NDArray, y: NDArray, anchor: int, frame: Frame | None
    ) -> tuple[NDArray, NDArray]:
        start = in_space(np.column_stack([x, y]), frame)
        end = start + self.metres[anchor]
        if self.stretch is not None:
            end += (start - self.anchors[anchor]) @ self.stretch
        new_x, new_y = on_map(end, frame)
        if frame and frame.period:  # on the same side of the map's edge as before
            new_x = new_x + frame.period * np.round((x - new_x) / frame.period)
        return new_x, new_y


def follow_shifts(file: GeoPackage, catalog: Catalog, records: dict[str, SceneRecord]) -> None:
    """Move the rows of each scene that has moved since `records` were made."""
    if not file.rows(written(SCENES), "1 LIMIT 1"):  # a new file
        return
    fresh, earlier = Sightings.fresh(catalog), Sightings.earlier(file)
    fresh_index, earlier_index = fresh.by_scene(), earlier.by_scene()
    outlines = {
        row["scene"]: shapely.from_wkb(row["geometry"]) for row in file.rows(written(SURVEYED))
    }
    new_outlines = catalog[SURVEYED].set_index("scene")["geometry"]
    shifts, no_index = {}, np.empty(0, int)
    for key, signature in catalog[SCENES][["scene", "signature"]].itertuples(index=False):
        now, before = (
            fresh[fresh_index.get(key, no_index)],
            earlier[earlier_index.get(key, no_index)],
        )
        if is_same_image(signature, records.get(key, {}).get("signature")):
            shift = _of_pixels(now, before, now.pairs_in_pixels(before))
            if not len(shift.anchors) and key in outlines and key in new_outlines:
                shift = _of_outline(new_outlines[key], outlines[key], file.frame)
        else:
            shift = _of_another_version(now, before)
        if shift.metres.any() or shift.pixels.any():
            shifts[key] = shift
    if shifts:
        _move_rows(file, catalog, shifts, outlines)


def _of_pixels(now: Sightings, before: Sightings, pairs: dict[int, int]) -> Shift:
    """The same pixels, placed anew. Another model's slightly other boulders are no shift."""
    now, before = _paired(now, before, pairs)
    metres = now.position - before.position
    scatter_px = np.linalg.norm(now.pixel - before.pixel, axis=1)
    has_moved = np.linalg.norm(metres, axis=1) > (2 * scatter_px + UNMOVED_PX) * now.pixel_m
    metres *= has_moved[:, None]
    return Shift(before.position, metres, np.zeros((len(now), 2)), _stretch(before, metres))


def _of_outline(now: shapely.Geometry, before: shapely.Geometry, frame: Frame | None) -> Shift:
    """For want of any rockfall in common. An outline of another shape says nothing of a move."""
    end, start = (_first_vertex(outline.centroid, frame) for outline in (now, before))
    has_same_corners = shapely.count_coordinates(now) == shapely.count_coordinates(before)
    is_alike = has_same_corners and abs(now.area - before.area) < 0.01 * now.area
    has_moved = is_alike and np.linalg.norm(end - start) > 1.0
    return Shift(start, (end - start) * has_moved, np.zeros((1, 2)))


def _of_another_version(now: Sightings, before: Sightings) -> Shift:
    """Other pixels under the same name: recompressed, recut, reprojected or shifted."""
    now, before = _paired(now, before, now.pairs_in_another_version(before))
    metres, pixels = now.position - before.position, now.pixel - before.pixel
    if len(now):
        metres *= np.median(np.linalg.norm(metres, axis=1) / now.reach_m()) > 1
        pixels *= np.median(np.linalg.norm(pixels, axis=1) * now.pixel_m / now.reach_m()) > 1
    return Shift(before.position, metres, pixels, _stretch(before, metres))


def _stretch(before: Sightings, metres: NDArray) -> NDArray | None:
    """The scaling or turn that explains the moves, where a mere offset plainly does not."""
    if len(before) < 3:
        return None
    spread, excess = before.position - before.position.mean(axis=0), metres - metres.mean(axis=0)
    _, extents, axes = np.linalg.svd(spread, full_matrices=False)
    reach_m = before.reach_m().max()
    if np.abs(excess).max() < reach_m or extents[1] < 10 * reach_m:
        return None
    stretch = axes[:2].T @ np.linalg.lstsq(spread @ axes[:2].T, excess)[0]
    return stretch if np.abs(spread @ stretch - excess).max() < reach_m else None


def _paired(
    now: Sightings, before: Sightings, pairs: dict[int, int]
) -> tuple[Sightings, Sightings]:
    return now[np.fromiter(pairs, int)], before[np.fromiter(pairs.values(), int)]


def _move_rows(
    file: GeoPackage,
    catalog: Catalog,
    shifts: dict[str, Shift],
    outlines: dict[str, shapely.Geometry],
) -> None:
    """A layer and its hidden twin move alike, so that no row comes to look edited."""
    recorded = file.rows(written(ROCKFALLS), "geom NOT NULL")
    remember_positions(file, [row for row in recorded if row["scene"] in shifts])
    layers = [layer for layer in catalog.layers if layer.geometry]
    tables = [name for layer in layers for name in (layer.name, written(layer))]
    keys, tree = list(outlines), shapely.STRtree(list(outlines.values()))
    for table in filter(file.has, [*tables, *(layer.name for layer in PLOT_LAYERS)]):
        changes = {}
        for row in file.rows(table, "geom NOT NULL"):
            key = row.get("scene")
            if key is None:  # drawn by the user; it moves if every scene under it does
                under = tree.query(shapely.from_wkb(row["geometry"]).centroid, "intersects")
                if len(under) and all(keys[number] in shifts for number in under):
                    key = keys[under[0]]
            if key in shifts and not shapely.from_wkb(row["geometry"]).is_empty:
                changes[row["fid"]] = shifts[key].move(row, file.frame)
        file.update(table, {fid: change for fid, change in changes.items() if change})


def _first_vertex(shape: shapely.Geometry, frame: Frame | None) -> NDArray:
    return in_space(shapely.get_coordinates(shape)[:1], frame)


def _are_numbers(row: Row, *fields: str) -> bool:
    return all(isinstance(row.get(name), int | float) for name in fields)
