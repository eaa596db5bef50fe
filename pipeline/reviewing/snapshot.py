"""An inventory in memory, for a review that goes on while other programs edit the file."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

import numpy as np
import pandas as pd
import shapely

from catalogs.audit import is_outdated
from catalogs.geopackage import GeoPackage, Row, as_table, opened
from catalogs.plots import plot_of
from catalogs.review import REVIEW_FIELDS, RowKey, as_shown
from catalogs.schema import AUDIT_PLOTS, OBSERVATIONS, ROCKFALLS, TRACKS, Layer
from catalogs.stored import StoredCatalog, is_candidate

LOCK_WAIT_S = 1.0  # the page tries again, and says that it is waiting


class Snapshot:
    """The file as it was last read, with this review's own writes."""

    def __init__(self, file: GeoPackage) -> None:
        self.stored = StoredCatalog.of(file)
        self.rows = self.stored.rockfalls.set_index("fid", drop=False).rename_axis(None)
        self.plots = {True: self.stored.plots.copy(), False: self.stored.training_plots.copy()}
        self._track_fids, self._observation_fids = (
            _fids_by_rockfall(file, layer) for layer in (TRACKS, OBSERVATIONS)
        )

    def row(self, key: RowKey) -> Row | None:
        """A row of `rockfalls`, or None if it has gone."""
        if key.fid in self.rows.index:
            row = self.rows.loc[key.fid].to_dict()
            if key_of(row) == key:
                return row
        same_id = self.rows[self.rows["id"] == key.id] if key.id else self.rows[:0]
        return same_id.iloc[0].to_dict() if len(same_id) else None

    def rows_in_plot(self, outline: shapely.Geometry) -> pd.DataFrame:
        """The rows whose points lie in an outline of longitudes and latitudes."""
        return self.rows[shapely.intersects_xy(outline, self.rows["lon"], self.rows["lat"])]

    @cached_property
    def audited_fids(self) -> pd.Index:
        """Of the candidates in the audit's sample and plots."""
        rows = self.rows[is_candidate(self.rows)]
        is_sampled = rows["id"].isin(self.stored.sample["id"])
        return rows.index[is_sampled | (plot_of(rows, self.stored.plots) >= 0)]

    @cached_property
    def is_audit_outdated(self) -> bool:
        """Whether the audit was drawn from other candidates than the file now has."""
        return is_outdated(self.stored)

    def tracks(self, rockfall_id: str) -> list[Row]:
        """A rockfall's rows in `tracks`, read from the file."""
        return self._read(TRACKS, self._track_fids, rockfall_id)

    def observations(self, rockfall_id: str) -> list[Row]:
        """A rockfall's rows in `observations`, read from the file."""
        return self._read(OBSERVATIONS, self._observation_fids, rockfall_id)

    def _read(self, layer: Layer, fids: pd.Series, rockfall_id: str) -> list[Row]:
        if rockfall_id not in fids.index:
            return []
        with opened(self.stored.path, wait_s=LOCK_WAIT_S) as file:
            where = "fid = ? AND rockfall_id = ?"
            own = fids.loc[[rockfall_id]].tolist()
            return [row for fid in own for row in file.rows(layer.name, where, fid, rockfall_id)]

    def note_review(self, row: Row) -> None:
        """Take over the review of a row that was just written."""
        if row["fid"] in self.rows.index:
            shown = as_shown(row)
            for name in REVIEW_FIELDS:
                self.rows.at[row["fid"], name] = shown[name] or None

    def note_added(self, row: Row) -> None:
        """Take over a row that was just added."""
        added = as_table([row], ROCKFALLS).set_axis([row["fid"]])
        others = self.rows.drop(row["fid"], errors="ignore")
        self.rows = pd.concat([others, added.dropna(axis="columns")])

    def note_removed(self, key: RowKey) -> None:
        """Forget a row that was just deleted."""
        if row := self.row(key):
            self.rows = self.rows.drop(row["fid"])

    def note_plot(self, layer: Layer, plot: int, is_complete: bool) -> None:
        """Take over the state of a plot that was just marked."""
        plots = self.plots[layer is AUDIT_PLOTS]
        plots["complete"] = np.where(plots["plot"] == plot, is_complete, plots["complete"])


def key_of(row: Row) -> RowKey:
    """The key of a row of `rockfalls`."""
    return RowKey(int(row["fid"]), row["id"] if isinstance(row["id"], str) else "")


def _fids_by_rockfall(file: GeoPackage, layer: Layer) -> pd.Series:
    has_ids = "rockfall_id" in file.column_defaults(layer.name)
    query = f"SELECT rockfall_id, fid FROM {layer.name} WHERE rockfall_id NOT NULL ORDER BY 1"
    pairs = file.sql.execute(query).fetchall() if has_ids else []
    return pd.Series([fid for _, fid in pairs], [name for name, _ in pairs], int)


class WatchedInventory:
    """An inventory whose `snapshot` is read again once another program has changed the file."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._changes: Counter[str | None] = Counter()  # by the tab that made them
        self._lock, self._state = threading.RLock(), self._state_on_disk()
        with opened(path) as file:
            self.snapshot = Snapshot(file)

    def revision(self, apart_from_tab: str = "") -> int:
        """A count that rises with each change to the file, but for those of one tab."""
        return self._changes.total() - self._changes[apart_from_tab]

    def refreshed(self) -> Snapshot:
        """The snapshot of the file as it stands now."""
        with self._lock:
            if (state := self._state_on_disk()) != self._state:
                with opened(self.path, wait_s=LOCK_WAIT_S) as file:
                    self.snapshot = Snapshot(file)
                self._state = state
                self._changes[None] += 1
            return self.snapshot

    @contextmanager
    def writing(self, tab: str) -> Iterator[GeoPackage]:
        """One transaction. The caller notes what it wrote in the snapshot, under `held`."""
        with self._lock:
            with opened(self.path, write=True, wait_s=LOCK_WAIT_S) as file:
                is_current = self._state_on_disk() == self._state
                yield file
            self._changes[tab] += 1
            if is_current:
                self._state = self._state_on_disk()

    @contextmanager
    def held(self) -> Iterator[Snapshot]:
        """The snapshot, which no other thread changes or replaces during the block."""
        with self._lock:
            yield self.snapshot

    def _state_on_disk(self) -> list[tuple[int, int, int]]:
        """QGIS keeps its saved edits in a write-ahead log. An empty one holds none."""
        paths = (self.path, self.path.with_name(f"{self.path.name}-wal"))
        states = [path.stat() for path in paths if path.exists()]
        return [
            (state.st_ino, state.st_size, state.st_mtime_ns) for state in states if state.st_size
        ]
