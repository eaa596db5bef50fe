"""The rockfalls whose measurements no longer follow from their geometry, and storing new ones."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray

from catalogs import schema
from catalogs.drawn_lines import joined_from, pieces_of
from catalogs.edits import EditedLayer, differs
from catalogs.frames import Frame
from catalogs.geopackage import GeoPackage, Row, as_wkb, written
from catalogs.schema import ROCKFALLS, TRACK_ROW_FIELDS, TRACKS


@dataclass
class Drawn:
    """A rockfall as it stands in a file, beside what was last written of it."""

    row: Row
    record: Row
    track_rows: list[Row]
    track_record: Row  # empty if it never had a track
    frame: Frame | None

    @cached_property
    def point(self) -> NDArray:
        """The boulder, in the file's coordinates."""
        return shapely.get_coordinates(shapely.from_wkb(self.row["geometry"]))[0]

    @cached_property
    def line(self) -> NDArray:
        """The track as it stands, from the boulder upslope; no points if it has none."""
        return joined_from(self.point, pieces_of(self.track_rows), self.frame)

    @cached_property
    def traced_line(self) -> NDArray:
        """The track as the last run traced it."""
        rows = [self.track_record] if self.track_record else []
        found_at = shapely.from_wkb(self.record["geometry"] or self.row["geometry"])
        return joined_from(shapely.get_coordinates(found_at)[0], pieces_of(rows), self.frame)

    @property
    def track_scene(self) -> str | None:
        """The scene that its line lies on, which may be out of register with the others."""
        return next((row["scene"] for row in self.track_rows if row.get("scene")), None)

    @property
    def is_added(self) -> bool:
        """Whether it is the user's own point, which no run has found."""
        return self.record["status"] == schema.ADDED

    @property
    def is_moved(self) -> bool:
        """Whether the user placed its point."""
        return self.row["geometry"] != self.record["geometry"]

    @property
    def is_redrawn(self) -> bool:
        """Whether the user drew, changed or deleted its track, or moved it to the other end."""
        traced = [line] if (line := self.track_record.get("geometry")) else []
        if self.is_added or [row["geometry"] for row in self.track_rows] != traced:
            return True
        was_redrawn = self.is_unmeasured and self.record["track_top_lon"] is not None
        return was_redrawn or (self.is_moved and not np.array_equal(self.line, self.traced_line))

    @property
    def has_spare_lines(self) -> bool:
        """Whether some of its lines are no part of `line`."""
        return len(self.line) < sum(map(len, pieces_of(self.track_rows)))

    @property
    def is_unmeasured(self) -> bool:
        """Whether it has a track that the tracer did not just make, as in a file of format 1."""
        return bool(self.track_rows) and self.track_record.get("confidence") is None

    def typed(self, field: str) -> Any:
        """The value that the user gave a field of the rockfall, or its match in `tracks`."""
        pairs = [(self.row.get(field), self.record[field])]
        if own := TRACK_ROW_FIELDS.get(field):
            pairs += [(row.get(own), self.track_record.get(own)) for row in self.track_rows]
        return next(
            (now for now, was in pairs if now not in {None, ""} and differs(now, was)), None
        )


class Drawings:
    """A file's rockfalls with their tracks. Its added rows must have been adopted."""

    def __init__(self, file: GeoPackage) -> None:
        self._file = file
        self._rockfalls, self._tracks = EditedLayer(file, ROCKFALLS), EditedLayer(file, TRACKS)
        lines = defaultdict(list)
        for row in sorted(
            [*self._tracks.current.values(), *self._tracks.added], key=itemgetter("fid")
        ):
            lines[row.get("rockfall_id")].append(row)
        rows = self._rockfalls.current
        is_empty = shapely.is_empty(shapely.from_wkb([row["geometry"] for row in rows.values()]))
        self.rockfalls = [
            Drawn(
                row,
                self._rockfalls.written[key],
                lines.pop(key[0], []),
                self._tracks.written.get(key, {}),
                file.frame,
            )
            for (key, row), has_no_point in zip(rows.items(), is_empty, strict=True)
            if row["geometry"] and not has_no_point
        ]
        self.lines_of_no_rockfall = [row for own in lines.values() for row in own]

    def store(self, measured: list[tuple[Drawn, Row]]) -> None:
        """Write fields of `rockfalls`, and their matches in `tracks`, around what users typed."""
        changes: dict[str, dict[int, Row]] = defaultdict(dict)

        def note(edits: EditedLayer, row: Row, record: Row, change: Row) -> None:
            if change:
                changes[edits.layer.name][row["fid"]] = change
                changes[written(edits.layer)].setdefault(record["fid"], {}).update(change)

        for drawn, values in measured:
            values = values | _given({name: drawn.typed(name) for name in TRACK_ROW_FIELDS})
            self._keep_typed_end_typed(drawn)
            change = self._rockfalls.unedited_part(values, drawn.record, drawn.row)
            note(self._rockfalls, drawn.row, drawn.record, change)
            matches = {
                own: values[name] for name, own in TRACK_ROW_FIELDS.items() if name in values
            }
            own_scene = drawn.typed("scene") or values.get("scene", drawn.record["scene"])
            matches["scene"] = drawn.track_scene or own_scene
            for row in drawn.track_rows if drawn.track_record else ():
                # A line that was drawn anew has empty fields, which nobody has cleared.
                empty = dict.fromkeys(row.keys() - _given(row).keys())
                change = self._tracks.unedited_part(
                    matches, drawn.track_record | empty, row | empty
                )
                note(self._tracks, row, drawn.track_record, change)
        for table, by_fid in changes.items():
            self._file.update(table, by_fid)

    def _keep_typed_end_typed(self, drawn: Drawn) -> None:
        """So that the other layer follows too if the user returns to the end that was traced."""
        rows = [(ROCKFALLS, drawn.row, drawn.record)]
        for layer, row, record in rows + [
            (TRACKS, r, drawn.track_record) for r in drawn.track_rows
        ]:
            if record and row.get("track_end") not in {None, "", record["track_end"]}:
                self._file.update(written(layer), {record["fid"]: {"track_end": None}})


def is_as_written(file: GeoPackage) -> bool:
    """A quick check that no point, line or shared field needs measuring. It may wrongly say no."""
    if file.metadata["format_version"] < schema.FORMAT_VERSION:
        return False
    for layer, fields in ((ROCKFALLS, TRACK_ROW_FIELDS), (TRACKS, TRACK_ROW_FIELDS.values())):
        names = [*layer.key, *fields]
        if not file.column_defaults(layer.name).keys() >= set(names):
            return False
        now, before = (
            Counter(
                (*values, as_wkb(blob))
                for blob, *values in file.sql.execute(
                    f"SELECT geom, {', '.join(names)} FROM {table}"
                )
            )
            for table in (layer.name, written(layer))
        )
        if now != before:
            return False
    return not file.rows(written(TRACKS), "confidence IS NULL LIMIT 1")


def _given(row: Row) -> Row:
    return {name: value for name, value in row.items() if value not in (None, "")}
