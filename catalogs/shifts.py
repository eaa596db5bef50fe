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
from catalogs.schema import AUDIT_PLOTS, SCENES, SURVEYED, Catalog
from catalogs.sightings import Sightings, in_space, on_map
from catalogs.signatures import is_same_image

UNMOVED_PX = 0.5
PIXEL_FIELDS = (("col", "row"), ("col_min", "row_min"), ("col_max", "row_max"))


@dataclass(frozen=True)
class Shift:
    """How a scene has moved, known at some anchors. Everything moves as the nearest anchor did."""

    anchors: NDArray  # (anchors, 3), where they were
    metres: NDArray  # (anchors, 3) metres
    pixels: NDArray  # (anchors, 2)

    def move(self, row: Row, frame: Frame | None) -> Row:
        """The fields of a row that the shift changes."""
        shape = shapely.from_wkb(row["geometry"])
        (nearest,) = nearest_indices(_first_vertex(shape, frame), self.anchors)
        change: Row = {}
        if (metres := self.metres[nearest]).any():
            moved = shapely.transform(
                shape, lambda x, y: _moved(x, y, metres, frame), interleaved=False
            )
            change["geometry"] = shapely.to_wkb(moved, byte_order=1)
            if frame and _are_numbers(row, "lon", "lat"):
                lon, lat = _moved(np.r_[row["lon"]], np.r_[row["lat"]], metres, frame.body.frame)
                change |= {"lon": lon.item(), "lat": lat.item()}
        for fields in PIXEL_FIELDS if self.pixels[nearest].any() else ():
            if _are_numbers(row, *fields):
                moved = np.add([row[name] for name in fields], self.pixels[nearest])
                change |= dict(zip(fields, moved.tolist(), strict=True))
        return change


def follow_shifts(file: GeoPackage, catalog: Catalog, records: dict[str, SceneRecord]) -> None:
    """Move the rows of each scene that has moved since `records` were made."""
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
    return Shift(before.position, metres * has_moved[:, None], np.zeros((len(now), 2)))


def _of_outline(now: shapely.Geometry, before: shapely.Geometry, frame: Frame | None) -> Shift:
    """For want of any rockfall in common."""
    end, start = (_first_vertex(outline.centroid, frame) for outline in (now, before))
    has_moved = np.linalg.norm(end - start) > 1.0
    return Shift(start, (end - start) * has_moved, np.zeros((1, 2)))


def _of_another_version(now: Sightings, before: Sightings) -> Shift:
    """Other pixels under the same name: by whichever account pairs the most rockfalls."""
    unmoved, same_pixels = now.pairs_on_the_ground(before), now.pairs_in_pixels(before)
    offset = now.pairs_out_of_register(before) if len(unmoved) < min(len(now), len(before)) else {}
    pairs = max(unmoved, same_pixels, offset, key=len)
    if not now.is_convincing(pairs, before):
        pairs = unmoved
    if pairs is same_pixels:
        return _of_pixels(now, before, pairs)
    now, before = _paired(now, before, pairs)
    metres, pixels = now.position - before.position, now.pixel - before.pixel
    is_recut = (
        np.linalg.norm(pixels, axis=1, keepdims=True)
        > now.reach_m()[:, None] / now.pixel_m[:, None]
    )
    return Shift(before.position, metres * (pairs is offset), pixels * is_recut)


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
    layers = [layer for layer in catalog.layers if layer.geometry]
    tables = [name for layer in layers for name in (layer.name, written(layer))]
    keys, tree = list(outlines), shapely.STRtree(list(outlines.values()))
    for table in filter(file.has, [*tables, AUDIT_PLOTS.name]):
        changes = {}
        for row in file.rows(table, "geom NOT NULL"):
            key = row.get("scene")
            if key is None:  # drawn by the user, on the one scene that lies there
                under = tree.query(shapely.from_wkb(row["geometry"]).centroid, "intersects")
                key = keys[under[0]] if len(under) == 1 else None
            if key in shifts and not shapely.from_wkb(row["geometry"]).is_empty:
                changes[row["fid"]] = shifts[key].move(row, file.frame)
        file.update(table, {fid: change for fid, change in changes.items() if change})


def _first_vertex(shape: shapely.Geometry, frame: Frame | None) -> NDArray:
    x, y = shapely.get_coordinates(shape)[:1].T
    return in_space(x, y, frame)


def _moved(x: NDArray, y: NDArray, metres: NDArray, frame: Frame | None) -> tuple[NDArray, NDArray]:
    new_x, new_y = on_map(in_space(x, y, frame) + metres, frame)
    if frame and frame.period:  # on the same side of the map's edge as before
        new_x = new_x + frame.period * np.round((x - new_x) / frame.period)
    return new_x, new_y


def _are_numbers(row: Row, *fields: str) -> bool:
    return all(isinstance(row.get(name), int | float) for name in fields)
