"""What a reviewer writes: verdicts, notes, missed boulders and finished plots.

Each write names what the reviewer saw, and holds only if the file still says so. A write that is
sent twice does no harm.
"""

import hashlib
from collections.abc import Mapping
from typing import Any, NamedTuple

import pandas as pd
import shapely

from catalogs import schema
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.migration import migrate
from catalogs.schema import ROCKFALLS, Layer

REVIEW_FIELDS = ("review", "reviewed_at", "notes")
SET_BY_ADDING = {"fid", "geometry", "scene", "review", "reviewed_at", "diameter_m", "diameter_px"}


class RowKey(NamedTuple):
    """What finds a row again. A point that was just drawn has no id, and a rewrite changes fids."""

    fid: int
    id: str


class Conflict(Exception):
    """Raised when the file no longer says what the reviewer saw. `now` is None if that is gone."""

    def __init__(self, now: Row | None, reason: str | None = None) -> None:
        self.now, self.reason = now, reason


def as_shown(row: Mapping[str, Any]) -> Row:
    """What a reviewer's write rests on: the row's review, and a short hash of its place."""
    review, reviewed_at, notes, scene = (
        "" if pd.isna(value := row.get(name)) else str(value) for name in (*REVIEW_FIELDS, "scene")
    )
    point = row["geometry"]
    point = shapely.from_wkb(point) if isinstance(point, bytes) else point
    place = repr((scene, shapely.get_coordinates(point).round(7).tolist()))
    return {
        "review": review.strip().lower() or schema.UNREVIEWED,
        "reviewed_at": reviewed_at,
        "notes": notes,
        "place": hashlib.sha256(place.encode()).hexdigest()[:10],
    }


def record(file: GeoPackage, key: RowKey, was: Row, change: Row) -> Row:
    """Set some of `REVIEW_FIELDS`, and return the row as it then stands."""
    if (row := _find(file, key)) is None:
        raise Conflict(None)
    if _holds(shown := as_shown(row), was):
        change = {name: value or None for name, value in change.items()}
        file.update(ROCKFALLS.name, {row["fid"]: change})
        return row | change
    if not _holds(shown, change | {"reviewed_at": shown["reviewed_at"]}):  # or both agree
        raise Conflict(shown)
    return row


def add_point(file: GeoPackage, typed: Row, measured: Row) -> Row:
    """Add a rockfall under the id in `typed`, and return its row.

    `measured` holds the fields that are to follow the point if it is moved.
    """
    migrate(file)
    if not file.rows(ROCKFALLS.name, "id = ?", typed["id"]):
        own = measured | {"id": typed["id"], "status": schema.ADDED}
        row = own | typed
        columns = file.column_defaults(ROCKFALLS.name)
        file.insert(ROCKFALLS.name, [{name: row[name] for name in row if name in columns}])
        file.insert(written(ROCKFALLS), [own])
        file.refresh_extent(ROCKFALLS)
    return file.rows(ROCKFALLS.name, "id = ?", typed["id"])[0]


def place_point(file: GeoPackage, key: RowKey, was: Row, typed: Row, measured: Row) -> Row:
    """Give a point that was added by hand another place and size, and return its row."""
    if (row := _find(file, key)) is None:
        raise Conflict(None)
    _check_is_added_and_as_seen(row, was)
    change = dict.fromkeys(("diameter_m", "diameter_px")) | measured | typed
    file.update(ROCKFALLS.name, {row["fid"]: change})
    file.update(written(ROCKFALLS), {own["fid"]: measured for own in _records_of(file, row)})
    return row | change


def remove_point(file: GeoPackage, key: RowKey, was: Row) -> None:
    """Delete a point that was added by hand, unless it holds what adding it again would lose."""
    if (row := _find(file, key)) is None:
        return
    _check_is_added_and_as_seen(row, was)
    records = _records_of(file, row)
    ours = [file.column_defaults(ROCKFALLS.name), *records]
    typed = [name for name in row if not any(row[name] in ("", own.get(name)) for own in ours)]
    if held := sorted(set(typed) - SET_BY_ADDING):
        raise Conflict(as_shown(row), f"It holds your {', '.join(held)}. Reject it instead.")
    file.delete(ROCKFALLS.name, [row["fid"]])
    if not file.rows(ROCKFALLS.name, "id = ?", row["id"]):
        file.delete(written(ROCKFALLS), [own["fid"] for own in records])


def _check_is_added_and_as_seen(row: Row, was: Row) -> None:
    if not _holds(shown := as_shown(row), was) or row.get("status") in schema.OF_A_RUN:
        raise Conflict(shown)


def _records_of(file: GeoPackage, added: Row) -> list[Row]:
    return file.rows(written(ROCKFALLS), "id = ? AND status = ?", added["id"], schema.ADDED)


def mark_plot(file: GeoPackage, layer: Layer, plot: int, is_complete: bool) -> None:
    """Say whether a plot has been mapped completely."""
    if not (rows := file.rows(layer.name, "plot = ?", plot) if file.has(layer.name) else []):
        raise Conflict(None)
    file.update(layer.name, {row["fid"]: {"complete": is_complete} for row in rows})


def _find(file: GeoPackage, key: RowKey) -> Row | None:
    rows = file.rows(ROCKFALLS.name, "fid = ? AND coalesce(id, '') = ?", *key)
    if key.id and not rows:
        rows = file.rows(ROCKFALLS.name, "id = ?", key.id)
    return rows[0] if rows else None


def _holds(shown: Row, values: Row) -> bool:
    return all(shown[name] == value for name, value in values.items())
