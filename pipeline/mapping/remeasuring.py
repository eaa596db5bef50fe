"""Measuring again the rockfalls whose points or tracks a user has changed."""

import logging
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from catalogs import schema
from catalogs.edits import differs
from catalogs.frames import Frame
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.redrawn import Drawings, Drawn
from catalogs.schema import (
    BOX_FIELDS,
    PIXEL_TRACK_FIELDS,
    SCENES,
    SURVEYED,
    TRACK_ROW_FIELDS,
    UNLIT,
)
from catalogs.sightings import apart_m
from catalogs.track_terms import EDGE, LOST, SOURCE, TRACK_ENDS
from pipeline.errors import InputError
from pipeline.mapping.measure import SMALLEST_MEASURABLE_PX
from pipeline.mapping.placing import in_pixels, in_view, pixel_sizes_m
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.mapping.terrain import SITE_FIELDS, TRACK_TERRAIN_FIELDS, terrain_fields
from pipeline.mapping.track_fields import fields_of_lines, fields_of_pixels
from pipeline.scenes.elevation import Elevation
from pipeline.scenes.scene import Scene
from pipeline.tracks.ribbons import USUAL_DIAMETER_PX, last_stretch_px
from pipeline.tracks.tracing import measure_lines
from pipeline.wording import counted

logger = logging.getLogger(__name__)

UNMOVED_M = 0.5

Measured = list[tuple[Drawn, Row]]


@dataclass(frozen=True)
class Remeasurer:
    """Makes a file's measurements follow its geometry. What a user typed stays."""

    elevation: Elevation | None = None
    scenes_folder: Path | None = None
    is_thorough: bool = False  # also fill in what unedited rows lack

    def __call__(self, file: GeoPackage) -> int:
        """Measure a file whose added rows have been adopted, and return how many were measured."""
        drawings = Drawings(file)
        if stray := len(drawings.lines_of_no_rockfall):
            advice = "Add a point on the boulder, or fill in `rockfall_id`."
            logger.warning("%s: %s at no rockfall. %s", file.path, counted(stray, "track"), advice)
        measured: Measured = [(own, {}) for own in drawings.rockfalls if self._is_due(own)]
        if measured:
            _measure_geometry(measured, file)
            _warn_of_slips(measured, file)
            self._measure_pixels(measured, file)
            if file.frame:
                self._measure_terrain(measured, file.frame)
            drawings.store([(own, _without_nan(values)) for own, values in measured])
        return len(measured)

    def _is_due(self, own: Drawn) -> bool:
        is_edited = (
            own.is_moved or self._measures_track(own) or any(map(own.typed, TRACK_ROW_FIELDS))
        )
        return is_edited or (self.is_thorough and self.elevation is not None)

    def _measures_track(self, own: Drawn) -> bool:
        return own.is_redrawn or (self.is_thorough and own.is_unmeasured)

    def _measure_pixels(self, measured: Measured, file: GeoPackage) -> None:
        scenes = SearchedScenes.of_file(file, self.scenes_folder)
        points: dict[str | None, Measured] = defaultdict(list)
        lines: dict[str | None, Measured] = defaultdict(list)
        for own, values in measured:
            key = own.typed("scene") or values.get("scene", own.record["scene"])
            if own.is_moved:
                points[key].append((own, values))
            if self._measures_track(own) and len(own.line):
                lines[own.track_scene if own.track_scene in scenes else key].append((own, values))
        for key in filter(None, {**points, **lines}):
            try:
                with scenes.open(key) as scene:
                    _place_in(scene, points[key], file.frame)
                    _measure_tracks(scene, lines[key], file.frame)
            except InputError as error:
                logger.warning(
                    "Rows that you have changed since the last time lack their widths. %s", error
                )

    def _measure_terrain(self, measured: Measured, frame: Frame) -> None:
        if self.elevation is None:  # what was measured at another place holds no longer
            for own, values in measured:
                has_moved = _is_new(own, values, "lon", "lat")
                values |= dict.fromkeys(SITE_FIELDS if has_moved else ())
                if has_moved or _is_line_new(own, values):
                    values |= dict.fromkeys(TRACK_TERRAIN_FIELDS)
            return
        table = pd.DataFrame([own.record | values for own, values in measured])
        typed = pd.to_numeric(
            pd.Series([own.typed("azimuth_deg") for own, _ in measured]), "coerce"
        )
        table["azimuth_deg"] = typed.fillna(table["azimuth_deg"].astype(float))
        found = terrain_fields(table, self.elevation, frame.body)
        for (_, values), fields in zip(measured, found.to_dict("records"), strict=True):
            values |= fields


def _without_nan(values: Row) -> Row:
    return {name: None if pd.isna(value) else value for name, value in values.items()}


def _measure_geometry(measured: Measured, file: GeoPackage) -> None:
    """The fields that need neither an image nor an elevation model."""
    lines = [shapely.LineString(own.line) if len(own.line) else None for own, _ in measured]
    of_lines = fields_of_lines(file.frame, np.array(lines, object)).to_dict("records")
    covering = _scenes_covering([own for own, _ in measured], file)
    for (own, values), fields, scene in zip(measured, of_lines, covering, strict=True):
        if own.is_moved and file.frame:
            values["lon"], values["lat"] = map(float, file.frame.to_lonlat(*own.point))
        if own.is_added:
            values["scene"] = scene
        if own.is_redrawn:
            values |= fields
        elif own.is_unmeasured:
            values |= {name: fields[name] for name in ("track_top_lon", "track_top_lat")}
        if _is_line_new(own, values):  # in case that its scene cannot be opened
            values |= dict.fromkeys(PIXEL_TRACK_FIELDS)
            values["track_end"] = _end_of(own, LOST) if len(own.line) else None
        if end := own.typed("track_end"):
            values["track_leaves_image"] = end == EDGE


def _is_new(own: Drawn, values: Row, *names: str) -> bool:
    """Whether some of these fields have come out otherwise than when they were last measured."""
    fresh = _without_nan({name: values[name] for name in names if name in values})
    return any(differs(value, own.record[name]) for name, value in fresh.items())


def _is_line_new(own: Drawn, values: Row) -> bool:
    names = ("track_length_m", "track_top_lon", "track_top_lat")
    return own.is_redrawn and (own.frame is None or _is_new(own, values, *names))


def _warn_of_slips(measured: Measured, file: GeoPackage) -> None:
    for own, values in measured:
        end, where = own.typed("track_end"), f"{file.path}: {own.row['id']}"
        if own.has_spare_lines:
            logger.warning("%s has several lines from its boulder; the newest counts.", where)
        if end and str(end).strip().lower() not in TRACK_ENDS:
            logger.warning("%s ends %r, which is none of %s.", where, end, ", ".join(TRACK_ENDS))
        was_source = own.record["track_end"] in {SOURCE, None} and own.record["track_top_lon"]
        if end == SOURCE and was_source and _is_new(own, values, "track_top_lon", "track_top_lat"):
            logger.warning("%s has a new upper end, which you still call its source.", where)


def _scenes_covering(rockfalls: list[Drawn], file: GeoPackage) -> list[str | None]:
    """For each, the finest scene that saw its ground lit, or else any that saw it."""
    scenes = file.rows(written(SCENES), "status != ? ORDER BY pixel_size_m DESC", schema.FAILED)
    if not file.is_inventory:
        return [scenes[0]["scene"]] * len(rockfalls)
    points = shapely.STRtree(shapely.points([own.point for own in rockfalls]))
    under = {
        (layer.name, row["scene"]): points.query(shapely.from_wkb(row["geometry"]), "intersects")
        for layer in (SURVEYED, UNLIT)
        for row in file.rows(written(layer))
    }
    seen, lit = np.full((2, len(rockfalls)), None)
    for key in (row["scene"] for row in scenes if (SURVEYED.name, row["scene"]) in under):
        seen[under[SURVEYED.name, key]] = key
        lit[np.setdiff1d(under[SURVEYED.name, key], under.get((UNLIT.name, key), []))] = key
    return [in_light or at_all for in_light, at_all in zip(lit, seen, strict=True)]


def _end_of(own: Drawn, seen: str | None) -> str | None:
    """A line whose upper end has not moved still ends as the tracer said."""
    if not len(own.traced_line) or own.typed("track_end"):
        return seen
    is_unmoved = apart_m(own.line[-1], own.traced_line[-1], own.frame) < UNMOVED_M
    return (is_unmoved and own.record["track_end"]) or seen


def _place_in(scene: Scene, measured: Measured, frame: Frame | None) -> None:
    """A placed point's column and row, with its box, and the size that the user gave it."""
    pixels = in_pixels(scene, np.reshape([own.point for own, _ in measured], (-1, 2)), frame)
    sizes_m = pixel_sizes_m(scene, pixels)
    for (own, values), pixel, size_m in zip(measured, pixels, sizes_m, strict=True):
        shift = pixel - np.array([own.record["col"], own.record["row"]], float)
        box = np.array([own.record[name] for name in BOX_FIELDS], float) + np.tile(shift, 2)
        values |= dict(
            zip(("col", "row", *BOX_FIELDS), [*pixel.tolist(), *box.tolist()], strict=True)
        )
        if own.is_added and (size_px := diameter_px(own, size_m)) > 0:
            values |= {"diameter_px": size_px, "diameter_m": float(size_px * size_m)}
            values["unresolved"] = size_px < SMALLEST_MEASURABLE_PX


def diameter_px(own: Drawn, pixel_m: float) -> float:
    """The boulder's diameter, as the user typed it or as it was found; NaN if it has none."""
    typed_m = own.typed("diameter_m")
    if isinstance(typed_m, int | float) and pixel_m > 0:
        return float(typed_m / pixel_m)
    size_px = own.row.get("diameter_px")
    return float(size_px) if isinstance(size_px, int | float) else np.nan


def _measure_tracks(scene: Scene, measured: Measured, frame: Frame | None) -> None:
    boulders = in_pixels(scene, np.reshape([own.point for own, _ in measured], (-1, 2)), frame)
    sizes_m = pixel_sizes_m(scene, boulders)
    lines = [in_view(scene, own.line, frame) for own, _ in measured]
    diameters = [diameter_px(own, size) for (own, _), size in zip(measured, sizes_m, strict=True)]
    tracks = measure_lines(scene.view, lines, np.array(diameters))
    fields = fields_of_pixels(tracks, sizes_m).to_dict("records")
    for (own, values), track, seen in zip(measured, tracks, fields, strict=True):
        end = own.typed("track_end") or _end_of(own, track.end)
        values |= seen | {"track_end": _end_of(own, track.end), "track_leaves_image": end == EDGE}
        stretch_px = last_stretch_px(np.nan_to_num(track.diameter_px, nan=USUAL_DIAMETER_PX))
        if frame and own.is_redrawn:
            values |= _heading(own, frame, stretch_px / track.length_px)


def _heading(own: Drawn, frame: Frame, share: float) -> Row:
    """The azimuth of a track's last stretch, if that is not the stretch that was traced."""
    upper = shapely.LineString(own.line).interpolate(share, normalized=True)
    if len(own.traced_line) and apart_m(own.line[0], own.traced_line[0], frame) < UNMOVED_M:
        traced = shapely.LineString(own.traced_line)
        here, there = shapely.get_coordinates(shapely.shortest_line(upper, traced))
        if apart_m(here, there, frame) < UNMOVED_M:
            return {}
    lonlat = frame.to_lonlat([upper.x], [upper.y]), frame.to_lonlat(*own.line[:1].T)
    return {"azimuth_deg": float(frame.between(*lonlat)[0][0])}
