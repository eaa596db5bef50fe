"""One layer's three-way merge: what was written, what the user made of it, and what is new."""

import math
from typing import Any

import shapely

from catalogs.geopackage import GeoPackage, Row, written
from catalogs.schema import Layer

Key = tuple[Any, ...]

NEVER_THE_USERS = {"fid", "status"}
UNMOVED_M = 0.01  # a layer that was reprojected, and back, does not return to the last digit


class EditedLayer:
    """A layer's rows as they stand, beside the rows that the last run wrote to it."""

    def __init__(self, file: GeoPackage, layer: Layer) -> None:
        self.file, self.layer = file, layer
        self.written = {self.key(row): row for row in file.rows(written(layer))}
        self.current: dict[Key, Row] = {}
        self.added: list[Row] = []
        self._defaults = file.column_defaults(layer.name)
        self.columns = [name for name in layer.columns if name in self._defaults]
        rows = file.rows(layer.name)
        # A pasted copy shares its original's key; the original is the one that has not moved.
        for row in sorted(rows, key=self._has_moved):
            if self.key(row) in self.written and self.key(row) not in self.current:
                self.current[self.key(row)] = row
            else:
                self.added.append(row)

    def _has_moved(self, row: Row) -> bool:
        """Whether the row's geometry is not what was written. One that nearly is, is made so."""
        now, before = row.get("geometry"), self.written.get(self.key(row), {}).get("geometry")
        if now and before and now != before:
            frame = self.file.frame
            is_in_degrees = frame and frame.crs.is_geographic
            unit_m = frame.radius_m / 57.3 if frame and is_in_degrees else 1
            if shapely.hausdorff_distance(*shapely.from_wkb([now, before])) * unit_m < UNMOVED_M:
                row["geometry"] = before
        return row.get("geometry") != before

    def key(self, row: Row) -> Key:
        """The values that identify a row."""
        return tuple(row[name] for name in self.layer.key)

    def has_own_values(self, row: Row) -> bool:
        """Whether the user has filled in a column of their own. Its default does not count."""
        return any(
            value not in (None, "", self._defaults[name])
            for name, value in row.items()
            if name != "fid" and name not in self.layer.fields and name != "geometry"
        )

    def edited(self) -> set[Key]:
        """The keys of rows in which the user changed a value, or filled in their own column."""
        names = [name for name in self.columns if name not in NEVER_THE_USERS]
        return {
            key
            for key, row in self.current.items()
            if any(differs(row[name], self.written[key][name]) for name in names)
            or self.has_own_values(row)
        }

    def deleted(self) -> set[Key]:
        """The keys of rows that the user deleted."""
        return self.written.keys() - self.current.keys()

    def merge(self, fresh: list[Row], kept: set[str], deleted: set[str]) -> None:
        """Write `fresh` around the user's edits. Rows that it lacks go, unless they were edited.

        Rows of the rockfalls in `kept` stay too. Those in `deleted` go, but are remembered.
        """
        edited, fresh_keys = self.edited(), {self.key(row) for row in fresh}
        new: list[Row] = []
        changes: dict[int, Row] = {}
        remembered: dict[int, Row] = {}
        for row in fresh:
            old, now = self.written.get(self.key(row)), self.current.get(self.key(row))
            if old is None:
                new.append(row)
            # An edited value's record stays too, so that it never comes to look unedited.
            elif change := self.unedited_part(row, old, now or old):
                remembered[old["fid"]] = change
                changes |= {now["fid"]: change} if now else {}
        stale = {key for key in self.written.keys() - fresh_keys - edited if key[0] not in kept}
        leaving = (stale | {key for key in self.current if key[0] in deleted}) - edited

        name, twin = self.layer.name, written(self.layer)
        self.file.delete(name, [self.current[key]["fid"] for key in leaving & self.current.keys()])
        self.file.delete(twin, [self.written[key]["fid"] for key in stale if key[0] not in deleted])
        self.file.update(name, changes)
        self.file.update(twin, remembered)
        self.insert([row for row in new if self.key(row)[0] not in deleted])
        self.file.insert(twin, new)
        self.file.refresh_extent(self.layer)

    def unedited_part(self, fresh: Row, old: Row, now: Row) -> Row:
        """The fresh values that are news, less those of fields that the user has changed."""
        return {
            name: fresh[name]
            for name in self.columns
            if name in fresh
            and not (fresh[name] == old[name] == now[name])
            and (name in NEVER_THE_USERS or not differs(now[name], old[name]))
        }

    def insert(self, rows: list[Row]) -> None:
        """Add rows to the layer, with those of their fields that it still has."""
        self.file.insert(self.layer.name, [{name: r[name] for name in self.columns} for r in rows])


def differs(now: object, written_value: object) -> bool:
    """Whether a value is an edit. Programs change last digits, and save empty text for none."""
    if isinstance(now, float) and isinstance(written_value, float):
        return not math.isclose(now, written_value, rel_tol=1e-9, abs_tol=1e-9)
    return now != written_value and not (now == "" and written_value is None)
