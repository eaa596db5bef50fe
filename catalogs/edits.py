"""One layer's three-way merge: what was written, what the user made of it, and what is new."""

from typing import Any

from catalogs.geopackage import GeoPackage, Row, written
from catalogs.schema import Layer

Key = tuple[Any, ...]


class EditedLayer:
    """A layer's rows as they stand, beside the rows that the last run wrote to it."""

    def __init__(self, file: GeoPackage, layer: Layer) -> None:
        self.file, self.layer = file, layer
        self.written = {self.key(row): row for row in file.rows(written(layer))}
        self.current: dict[Key, Row] = {}
        self.added: list[Row] = []
        rows = file.rows(layer.name)
        self.columns = [name for name in layer.columns if not rows or name in rows[0]]
        # A pasted copy shares its original's key; the original is the one that has not moved.
        for row in sorted(
            rows,
            key=lambda row: (
                row.get("geometry") != self.written.get(self.key(row), {}).get("geometry")
            ),
        ):
            if self.key(row) in self.written and self.key(row) not in self.current:
                self.current[self.key(row)] = row
            else:
                self.added.append(row)

    def key(self, row: Row) -> Key:
        """The values that identify a row."""
        return tuple(row[name] for name in self.layer.key)

    def edited(self) -> set[Key]:
        """The keys of rows in which the user changed a value, or filled in their own column."""
        return {
            key
            for key, row in self.current.items()
            if any(
                value != self.written[key].get(name) for name, value in row.items() if name != "fid"
            )
        }

    def deleted(self) -> set[Key]:
        """The keys of rows that the user deleted."""
        return self.written.keys() - self.current.keys()

    def merge(self, fresh: list[Row], kept: set[str], deleted: set[str]) -> None:
        """Write `fresh` around the user's edits. Rows that it lacks go, unless they were edited.

        Rows of the rockfalls in `kept` stay too. Those in `deleted` go, but are remembered.
        """
        edited, fresh_keys = self.edited(), {self.key(row) for row in fresh}
        new, changes, remembered = [], {}, {}
        for row in fresh:
            old, now = self.written.get(self.key(row)), self.current.get(self.key(row))
            if old is None:
                new.append(row)
            elif now is not None:
                # An edited value's record stays too, so that it never comes to look unedited.
                change = {n: row[n] for n in self.columns if row[n] != old[n] and now[n] == old[n]}
                if change:
                    changes[now["fid"]] = remembered[old["fid"]] = change
        stale = {key for key in self.written.keys() - fresh_keys - edited if key[0] not in kept}
        leaving = (stale | {key for key in self.current if key[0] in deleted}) - edited

        name, twin = self.layer.name, written(self.layer)
        self.file.delete(name, [self.current[key]["fid"] for key in leaving & self.current.keys()])
        self.file.delete(twin, [self.written[key]["fid"] for key in stale if key[0] not in deleted])
        self.file.update(name, changes)
        self.file.update(twin, remembered)
        self.file.insert(
            name,
            [{n: row[n] for n in self.columns} for row in new if self.key(row)[0] not in deleted],
        )
        self.file.insert(twin, new)
        self.file.refresh_extent(self.layer)
