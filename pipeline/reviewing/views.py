"""What the page needs to draw a rockfall or a plot. Positions are pixels of a scene's view."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.drawn_lines import pieces_of
from catalogs.geopackage import Row
from catalogs.review import as_shown
from pipeline.errors import InputError
from pipeline.mapping.placing import in_pixels, in_view, pixel_sizes_m
from pipeline.reporting.chips import FOCUS_SHARE, Framing
from pipeline.reviewing.open_scenes import OpenScenes
from pipeline.reviewing.snapshot import Snapshot, key_of
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points

SHOWN_FIELDS = (
    "id", "scene", "status", "lon", "lat", "col", "row", "diameter_m", "diameter_px", "azimuth_deg",
    "track_length_m", "track_width_m", "track_end", "track_motion", "slope_deg",
)  # fmt: skip
PLOT_MARGIN = 0.1  # of its side: the tracks of boulders inside come from outside

Json = dict[str, Any]


@dataclass(frozen=True)
class Views:
    """Describes the rows and plots of a snapshot. In an audit, it gives no score."""

    snapshot: Snapshot
    scenes: OpenScenes
    audit: bool

    def facts(self, row: Row) -> Json:
        """A row's key, review and measurements."""
        names = SHOWN_FIELDS if self.audit else (*SHOWN_FIELDS, "score")
        values = {name: None if pd.isna(row[name]) else row[name] for name in names}
        return values | as_shown(row) | {"key": "{}:{}".format(*key_of(row))}

    def rockfall(self, row: Row) -> Json:
        """The facts, with the view in its own scene or the reason that there is none."""
        covering = self.snapshot.stored.scenes_at(shapely.Point(row["lon"], row["lat"]))
        own = [row["scene"]] if isinstance(row["scene"], str) else []
        scenes = list(dict.fromkeys([*own, *covering]))
        described = self.facts(row) | {"scenes": scenes}
        try:
            if not scenes:
                raise InputError("This point lies on no scene of the inventory.")
            return described | {"view": self.in_scene(row, scenes[0])}
        except (InputError, OSError) as error:
            return described | {"problem": str(error)}

    def in_scene(self, row: Row, key: str) -> Json:
        """The view of a rockfall in any scene, and whether that scene's search found it."""
        scene = self.scenes.scene(self.snapshot.stored, key)
        boulder, sighting = self._placed(row, key, scene)
        framing = Framing.of(scene, sighting or {}, boulder)
        if sighting is None and row["diameter_m"] > 0 and scene.georeference:
            size = {"diameter_px": row["diameter_m"] / scene.georeference.pixel_size_m}
            framing = Framing.of(scene, size, boulder)
        return self._ground(scene, key, framing.centre, framing.side) | {
            "boulder": _pair(framing.boulder),
            "upslope": _pair(framing.upslope),
            "radius": framing.ring_radius,
            "focus_radius": FOCUS_SHARE * framing.side,
            "is_found_here": sighting is not None,
        }

    def track(self, row: Row, key: str) -> list[list[list[float]]]:
        """The pieces of a rockfall's track. In another scene they move as its boulder does."""
        scene = self.scenes.scene(self.snapshot.stored, key)
        shift = self._placed(row, key, scene)[0] - self._in_view(scene, row["geometry"])[0]
        pieces, frame = pieces_of(self.snapshot.tracks(row["id"])), self.snapshot.stored.frame
        return [list(map(_pair, in_view(scene, piece, frame) + shift)) for piece in pieces]

    def plot(self, number: int) -> Json:
        """A plot in the scene that shows it best, with its outline and the rows in and near it."""
        stored, plots = self.snapshot.stored, self.snapshot.plots[self.audit]
        outline = shapely.union_all(plots.loc[plots["plot"] == number, "geometry"].to_numpy(object))
        if not (parts := stored.parts_by_scene(outline)):
            raise InputError(f"Plot {number} lies on no scene of the inventory.")
        inside = self.snapshot.rows_in_plot(outline)
        around = self.snapshot.rows_in_plot(outline.buffer(outline.area**0.5))
        around = around[around["status"] != schema.DUPLICATE].to_dict("records")
        views = [self._plot_in(key, part, around, inside.index) for key, part in parts.items()]
        return {"plot": number, "views": views}

    def _plot_in(self, key: str, part: shapely.Geometry, rows: list[Row], inside: pd.Index) -> Json:
        stored = self.snapshot.stored
        scene = self.scenes.scene(stored, key)
        to_view = partial(in_view, scene, frame=stored.body.frame)
        flat = shapely.transform(part, lambda points: to_view(points).view(float).reshape(-1, 2))
        whole = shapely.make_valid(flat).buffer(0.1, join_style="mitre")  # with no cut at 180°
        corners = shapely.get_coordinates(whole)
        centre = complex(*(corners.min(axis=0) + corners.max(axis=0)) / 2)
        side = (1 + 2 * PLOT_MARGIN) * np.ptp(corners, axis=0).max()
        points = [
            self.facts(row)
            | {"at": _pair(self._placed(row, key, scene)[0]), "is_inside": row["fid"] in inside}
            for row in rows
        ]
        rings = shapely.get_rings(shapely.get_parts(whole))
        outline = [shapely.get_coordinates(ring).round(2).tolist() for ring in rings]
        return self._ground(scene, key, centre, side) | {"outline": outline, "points": points}

    def _placed(self, row: Row, key: str, scene: Scene) -> tuple[complex, Row | None]:
        """Where a scene shows a rockfall, and that scene's sighting of it if it has one."""
        sighting: Row | None = row
        if isinstance(row["scene"], str) and row["scene"] != key:
            others = self.snapshot.observations(row["id"])
            sighting = next((own for own in others if own["scene"] == key), None)
        point = (sighting or row)["geometry"]
        point = shapely.from_wkb(point) if isinstance(point, bytes) else point
        return complex(self._in_view(scene, point)[0]), sighting

    def _in_view(self, scene: Scene, shape: shapely.Geometry) -> NDArray:
        return in_view(scene, shapely.get_coordinates(shape), self.snapshot.stored.frame)

    def _ground(self, scene: Scene, key: str, centre: complex, side: float) -> Json:
        """A square of a scene, with its scale and its north."""
        record = self.snapshot.stored.scenes.set_index("scene").loc[key]
        view = {"scene": key, "centre": _pair(centre), "side": float(side)}
        view |= {"signature": str(record["signature"])}
        view |= {"date": record["date"] if isinstance(record["date"], str) else None}
        if not scene.georeference:
            return view
        pixel = np.column_stack(
            transform_points(scene.view_to_pixels, [centre.real], [centre.imag])
        )
        northward = np.linalg.solve(scene.georeference.ground_steps(pixel)[0], [0, 1])
        north = complex(*transform_points(~scene.view_to_pixels, *(pixel[0] + northward))) - centre
        size_m = float(pixel_sizes_m(scene, pixel)[0])
        return view | {"pixel_m": size_m, "north": _pair(north / abs(north))}


def drawn_point(
    scene: Scene, snapshot: Snapshot, at: complex, diameter_px: float
) -> tuple[Row, Row]:
    """The typed and the measured fields of a point that was put on a scene's view."""
    frame = snapshot.stored.frame
    col, row = map(float, transform_points(scene.view_to_pixels, at.real, at.imag))
    measured: Row = {"col": col, "row": row}
    point = transform_points(scene.pixels_to_map, col, row)
    if frame and scene.georeference:
        measured["lon"], measured["lat"] = map(float, scene.georeference.lonlat(col, row))
        point = frame.from_lonlat(measured["lon"], measured["lat"])
    typed: Row = {"geometry": shapely.Point(*map(float, point)).wkb}
    if diameter_px and frame:
        size_m = pixel_sizes_m(scene, in_pixels(scene, np.array([point], float), frame))[0]
        typed["diameter_m"], measured["diameter_px"] = float(diameter_px * size_m), diameter_px
    elif diameter_px:
        typed["diameter_px"] = diameter_px
    return typed, measured


def _pair(point: complex) -> list[float]:
    return [round(float(point.real), 3), round(float(point.imag), 3)]
