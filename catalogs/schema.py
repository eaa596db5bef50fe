"""The layers of a rockfall GeoPackage. docs/geopackage.md explains each field."""

from dataclasses import dataclass, field

import pandas as pd

from catalogs.frames import Frame

FORMAT_VERSION = 2
UNREVIEWED, CONFIRMED, REJECTED, UNSURE = VERDICTS = (
    "unreviewed",
    "confirmed",
    "rejected",
    "unsure",
)
DETECTED, MISSED, DUPLICATE = OF_A_RUN = "detected", "missed", "duplicate"
ADDED = "added"
BOX_FIELDS = ["col_min", "row_min", "col_max", "row_max"]


@dataclass(frozen=True)
class Layer:
    """The definition of a layer. `key` names the fields that identify a row."""

    name: str
    geometry: str | None
    key: tuple[str, ...]
    fields: dict[str, type]

    @property
    def columns(self) -> list[str]:
        """The names of the fields, and `geometry` if the layer has one."""
        return [*self.fields, *(["geometry"] if self.geometry else [])]


def _reals(*names: str) -> dict[str, type]:
    return dict.fromkeys(names, float)


_SIGHTING = _reals(
    "score", "lon", "lat", "col", "row", *BOX_FIELDS, "diameter_m", "azimuth_deg", "track_length_m"
)
PIXEL_TRACK_FIELDS: dict[str, type] = (  # what an image shows of a track
    {"track_end": str, "track_leaves_image": bool, "track_motion": str}
    | _reals("track_confidence", "track_width_m", "track_width_error_m", "track_width_px")
    | _reals("bounce_spacing_m")
)
# The fields of `rockfalls` that `tracks` repeats, and their names there.
TRACK_ROW_FIELDS = {
    "track_length_m": "length_m",
    "track_end": "track_end",
    "track_confidence": "confidence",
}
_OF_ROCKFALL: dict[str, type] = {"rockfall_id": str, "scene": str}

ROCKFALLS = Layer(
    "rockfalls",
    "Point",
    ("id",),
    {"id": str, "scene": str}
    | _SIGHTING
    | _reals("elevation_m", "slope_deg")
    | {"review": str, "notes": str, "reviewed_at": str, "status": str}
    | _reals("diameter_px", "track_drop_m", "downhill_offset_deg")
    | {"unresolved": bool, "track_leaves_image": bool}
    | {"scenes_covering": int, "scenes_seen": int, "first_seen": str, "last_absent": str}
    | PIXEL_TRACK_FIELDS
    | _reals("track_top_lon", "track_top_lat", "track_top_elevation_m")
    | _reals("track_slope_deg", "reach_angle_deg"),
)
BOXES = Layer("boxes", "Polygon", ("rockfall_id",), _OF_ROCKFALL | {"score": float})
TRACKS = Layer(
    "tracks",
    "LineString",
    ("rockfall_id",),
    _OF_ROCKFALL | {"length_m": float, "track_end": str, "confidence": float},
)
SURVEYED = Layer("surveyed", "MultiPolygon", ("scene",), {"scene": str, "area_km2": float})
UNLIT = Layer("unlit", "MultiPolygon", ("scene",), SURVEYED.fields)
OBSERVATIONS = Layer(
    "observations",
    "Point",
    ("rockfall_id", "scene"),
    _OF_ROCKFALL | _SIGHTING | {"diameter_px": float, "date": str, "track_end": str},
)
SCENES = Layer(
    "scenes",
    None,
    ("scene",),
    {"scene": str, "status": str, "message": str, "product_id": str, "date": str}
    | {"incidence_deg": float, "width": int, "height": int, "pixel_size_m": float, "rockfalls": int}
    | {
        "model": str,
        "settings": str,
        "version": str,
        "path": str,
        "signature": str,
        "simulated": bool,
    },
)
AUDIT_PLOTS = Layer("audit_plots", "MultiPolygon", ("plot",), {"plot": int, "complete": bool})
TRAINING_PLOTS = Layer("training_plots", "MultiPolygon", ("plot",), AUDIT_PLOTS.fields)
PLOT_LAYERS = (AUDIT_PLOTS, TRAINING_PLOTS)
AUDIT_SAMPLE = "rockfall_audit_sample"

ROCKFALL_LAYERS = (ROCKFALLS, BOXES, TRACKS, OBSERVATIONS)  # each row belongs to one rockfall
SCENE_LAYERS = (ROCKFALLS, BOXES, TRACKS, SURVEYED, UNLIT, SCENES)
INVENTORY_LAYERS = (ROCKFALLS, BOXES, TRACKS, SURVEYED, UNLIT, OBSERVATIONS, SCENES)
OK, FAILED, NOT_GEOREFERENCED = "ok", "failed", "not georeferenced"


@dataclass
class Catalog:
    """The tables of a scene or an inventory, on their way to a file.

    Until they are saved, `id` and `rockfall_id` are provisional numbers that only tie them
    together.
    """

    frame: Frame | None
    tables: dict[str, pd.DataFrame] = field(default_factory=dict)
    is_inventory: bool = False

    @property
    def layers(self) -> tuple[Layer, ...]:
        """The layers that a file of this kind has."""
        return INVENTORY_LAYERS if self.is_inventory else SCENE_LAYERS

    def __getitem__(self, layer: Layer) -> pd.DataFrame:
        table = self.tables.get(layer.name, pd.DataFrame()).reindex(columns=layer.columns)
        table["scene"] = table["scene"].astype(object)
        return table


def failed_scene(key: str, message: str) -> Catalog:
    """The catalogue of a scene that could not be searched, with the reason."""
    return Catalog(
        None, {SCENES.name: pd.DataFrame([{"scene": key, "status": FAILED, "message": message}])}
    )
