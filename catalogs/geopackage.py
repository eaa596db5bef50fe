"""Rows in and out of a GeoPackage.

GDAL makes the layers; SQLite writes several in one transaction.
"""

import json
import logging
import sqlite3
import struct
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import astuple
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import shapely
from pyogrio import raw
from pyogrio.errors import DataLayerError, DataSourceError
from pyproj.exceptions import ProjError

from catalogs import styles
from catalogs.errors import CatalogError, FileBusy
from catalogs.files import written_aside
from catalogs.frames import Frame
from catalogs.reprojection import Reprojection
from catalogs.schema import FORMAT_VERSION, INVENTORY_LAYERS, SCENE_LAYERS, Layer

logger = logging.getLogger(__name__)

LOCK_WAIT_S = 30
ENVELOPE_BYTES = (0, 32, 48, 48, 64)
NUMPY_TYPES = {str: object, float: np.float64, int: np.int64, bool: np.bool_}

Row = dict[str, Any]
"""Field values, with the geometry as WKB."""


class GeoPackage:
    """A GeoPackage that this product wrote, open in one transaction. `opened` makes one."""

    def __init__(self, database: sqlite3.Connection, path: Path, is_scratch: bool = False) -> None:
        self.sql, self.path, self._is_scratch = database, path, is_scratch
        if not self.has("rockfall_metadata"):
            raise CatalogError(
                f"{path}: not written by rockfall-mapper's search, so it is left alone."
                " Give another file."
            )
        self.metadata = metadata = {
            key: json.loads(value)
            for key, value in self.sql.execute("SELECT * FROM rockfall_metadata")
        }
        if metadata["format_version"] > FORMAT_VERSION:
            raise CatalogError(f"{path}: written by a newer release. Upgrade rockfall-mapper.")
        self.frame = Frame(*metadata["frame"]) if metadata["frame"] else None
        self.is_inventory: bool = metadata["is_inventory"]

    @contextmanager
    def scratch_copy(self) -> Iterator["GeoPackage"]:
        """A copy to try changes on, which is gone after the block."""
        with closing(_connect("", 0)) as database:
            self.sql.backup(database)
            database.execute("BEGIN")
            yield GeoPackage(database, self.path, is_scratch=True)

    def tell(self, change: str) -> None:
        """Tell the user of a change to the file, unless this is only a copy."""
        if not self._is_scratch:
            logger.warning("%s: %s.", self.path, change)

    def set_metadata(self, key: str, value: object) -> None:
        """Store a value, as JSON, in the table `rockfall_metadata`."""
        self.metadata[key] = value
        self.sql.execute("REPLACE INTO rockfall_metadata VALUES (?, ?)", (key, json.dumps(value)))

    def column_defaults(self, table: str) -> dict[str, Any]:
        """The value that each column of a table gives a new row; empty if there is no table."""
        columns = self.sql.execute("SELECT name, dflt_value FROM pragma_table_info(?)", (table,))
        return {
            "geometry" if name == "geom" else name: self.sql.execute(
                f"SELECT {default or 'NULL'}"
            ).fetchone()[0]
            for name, default in columns.fetchall()
        }

    def has(self, table: str) -> bool:
        """Whether the file has a table of this name."""
        return bool(
            self.sql.execute("SELECT 1 FROM sqlite_master WHERE name = ?", (table,)).fetchone()
        )

    def rows(self, table: str, where: str = "1", *values: object) -> list[Row]:
        """The rows of a table that meet the SQL condition `where`, whose slots take `values`."""
        cursor = self.sql.execute(f"SELECT * FROM {table} WHERE {where}", values)
        names = ["geometry" if name == "geom" else name for name, *_ in cursor.description]
        rows = [dict(zip(names, row, strict=True)) for row in cursor]
        for row in rows if "geometry" in names else ():
            row["geometry"] = as_wkb(row["geometry"])
        if "geometry" in names and (reprojection := self._reprojection(table)):
            shapes = reprojection.to_file([row["geometry"] for row in rows])
            for row, shape in zip(rows, shapes, strict=True):
                row["geometry"] = shape
        return rows

    def _reprojection(self, table: str) -> Reprojection | None:
        """None unless the user has written the layer back in another coordinate system."""
        system = self.rows(
            "gpkg_spatial_ref_sys JOIN gpkg_geometry_columns USING (srs_id)",
            "table_name = ? AND srs_id > 0",
            table,
        )
        if not (system and self.frame):
            return None
        definitions = (system[0].get(name) for name in ("definition_12_063", "definition"))
        wkt = next((text for text in definitions if text and text != "undefined"), None)
        try:
            return Reprojection.between(wkt, self.frame) if wkt else None
        except ProjError as error:
            raise CatalogError(
                f"{self.path}: the layer `{table}` is in a coordinate system that is not of"
                f" {self.frame.body.title}. Set the layer's own in QGIS, and save it again."
            ) from error

    def table(self, layer: Layer) -> pd.DataFrame:
        """A layer with the user's own columns, or no rows if the file has no such layer."""
        return as_table(self.rows(layer.name) if self.has(layer.name) else [], layer)

    def insert(self, table: str, rows: list[Row]) -> None:
        """Add rows, which all have the same fields, to a table."""
        if rows:
            names = list(rows[0])
            columns, slots = ", ".join(map(_column, names)), ", ".join("?" * len(names))
            statement = f"INSERT INTO {table} ({columns}) VALUES ({slots})"
            self.sql.executemany(statement, self._values(table, rows, names))

    def update(self, table: str, changes: dict[int, Row]) -> None:
        """Set fields of rows by their fid."""
        by_fields: dict[tuple[str, ...], list[Row]] = {}
        for fid, change in changes.items():
            by_fields.setdefault(tuple(change), []).append(change | {"fid": fid})
        for names, rows in by_fields.items():
            assignments = ", ".join(f"{_column(name)} = ?" for name in names)
            self.sql.executemany(
                f"UPDATE {table} SET {assignments} WHERE fid = ?",
                self._values(table, rows, [*names, "fid"]),
            )

    def delete(self, table: str, fids: Iterable[int]) -> None:
        """Delete rows by their fid."""
        self.sql.executemany(f"DELETE FROM {table} WHERE fid = ?", ((fid,) for fid in fids))

    def refresh_extent(self, layer: Layer) -> None:
        """Bring the layer's recorded extent and time of change up to date."""
        index = f"rtree_{layer.name}_geom"
        if self.has(index):
            self.sql.execute(
                "UPDATE gpkg_contents SET last_change = strftime('%Y-%m-%dT%H:%M:%fZ'), (min_x,"
                " min_y, max_x, max_y)"
                f" = (SELECT min(minx), min(miny), max(maxx), max(maxy) FROM {index}) WHERE"
                " table_name = ?",
                (layer.name,),
            )

    def _values(self, table: str, rows: list[Row], names: list[str]) -> Iterable[tuple[Any, ...]]:
        columns = {name: [row[name] for row in rows] for name in names}
        if "geometry" in columns:
            if reprojection := self._reprojection(table):
                columns["geometry"] = reprojection.to_layer(columns["geometry"])
            found = self.sql.execute(
                "SELECT srs_id FROM gpkg_geometry_columns WHERE table_name = ?", (table,)
            ).fetchone()
            bounds = shapely.bounds(
                shapely.from_wkb(np.array(columns["geometry"], object))
            ).tolist()
            columns["geometry"] = [
                wkb
                and struct.pack(
                    "<2sBBi4d", b"GP", 0, 3, found[0] if found else 0, west, east, south, north
                )
                + wkb
                for wkb, (west, south, east, north) in zip(columns["geometry"], bounds, strict=True)
            ]
        return zip(*columns.values(), strict=True)


def as_wkb(blob: bytes | None) -> bytes | None:
    """A stored geometry without the GeoPackage's header."""
    return blob and blob[8 + ENVELOPE_BYTES[blob[3] >> 1 & 7] :]


def _column(name: str) -> str:
    return '"geom"' if name == "geometry" else f'"{name}"'


def as_table(rows: list[Row], layer: Layer) -> pd.DataFrame:
    """Rows as a table with all of the layer's columns, and any others that they have."""
    table = pd.DataFrame(rows)
    table = table.reindex(columns=list(dict.fromkeys(["fid", *layer.columns, *table])))
    if layer.geometry:
        table["geometry"] = shapely.from_wkb(np.array([row["geometry"] for row in rows], object))
    kinds = {
        name: float if kind is float else object
        for name, kind in layer.fields.items()
        if kind in {float, str}
    }
    return table.astype(kinds, errors="ignore")  # in format 1, a user's column may have such a name


def as_rows(table: pd.DataFrame, layer: Layer, is_inventory: bool) -> list[Row]:
    """A table's values as rows of the layer, with None for what is missing."""
    values = table[list(layer.fields)].astype(object).to_numpy(copy=True)
    values[pd.isna(values)] = None
    if layer.geometry:
        shapes = table["geometry"].to_numpy(object)
        if (kind := geometry_type(layer, is_inventory)).startswith("Multi") and len(shapes):
            parts, owner = shapely.get_parts(shapes, return_index=True)
            collect = shapely.multipolygons if kind == "MultiPolygon" else shapely.multilinestrings
            shapes = collect(parts, indices=owner, out=np.full(len(shapes), None))
        values = np.column_stack([values, shapely.to_wkb(shapes, byte_order=1)])
    return [dict(zip(layer.columns, row, strict=True)) for row in values.tolist()]


def geometry_type(layer: Layer, is_inventory: bool) -> str:
    """The layer's type of geometry, as OGR names it.

    In an inventory it is multi-part, since any line or polygon may have to be cut at 180 degrees.
    """
    assert layer.geometry
    return (
        f"Multi{layer.geometry}"
        if is_inventory and layer.geometry in {"Polygon", "LineString"}
        else layer.geometry
    )


@contextmanager
def opened(path: Path, write: bool = False, wait_s: float | None = None) -> Iterator[GeoPackage]:
    """Open a GeoPackage for one transaction, which is undone if the block fails."""
    if not path.is_file():
        problem = "is a folder" if path.is_dir() else "no such file"
        raise CatalogError(
            f"{path}: {problem}. Give a GeoPackage that `detect` or the workflow wrote."
        )
    with _named_failure(path), closing(_connect(path, wait_s or LOCK_WAIT_S)) as database:
        database.execute("PRAGMA cache_spill = OFF")  # readers are locked out only while committing
        database.execute("BEGIN IMMEDIATE" if write else "BEGIN")
        yield GeoPackage(database, path)
        database.execute("COMMIT")


def _connect(path: Path | str, wait_s: float) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=wait_s, isolation_level=None)
    # The spatial index's triggers call these, on blobs that carry their envelope.
    for slot, name in enumerate(("ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY")):
        database.create_function(name, 1, partial(_envelope, slot), deterministic=True)
    database.create_function("ST_IsEmpty", 1, lambda blob: not blob or blob[3] >> 4 & 1)
    return database


@contextmanager
def made_anew(path: Path) -> Iterator[Path]:
    """Give a scratch path for a new GeoPackage, which then takes the place of any at `path`.

    SQLite would replay the journals of an earlier file of that name into the new one. They may
    hold edits to a file that was moved away without them, so they are kept under another name.
    """
    with written_aside(path) as scratch:
        yield scratch
        for suffix in ("-wal", "-journal", "-shm"):
            journal = path.with_name(path.name + suffix)
            if journal.exists() and (suffix == "-shm" or not journal.stat().st_size):
                journal.unlink()
            elif journal.exists():
                journal.replace(f"{journal}.orphaned-{journal.stat().st_mtime_ns}")


@contextmanager
def _named_failure(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DataSourceError, DataLayerError) as error:
        raise (FileBusy if "is locked" in str(error) else CatalogError)(
            f"{path}: {str(error).rpartition('failed: ')[2]}. The file is unchanged;"
            " check that it is a GeoPackage, that the disk has room"
            " and that no other program is writing to it."
        ) from error


def _envelope(slot: int, blob: bytes) -> float:
    return struct.unpack_from("<d", blob, 8 + 8 * slot)[0]


def add_layer(path: Path, layer: Layer, frame: Frame | None, is_inventory: bool) -> None:
    """Add an empty layer to a GeoPackage, which is made if it does not exist."""
    with (
        _named_failure(path),
        warnings.catch_warnings(action="ignore"),
    ):  # of a missing CRS, which is meant
        raw.write(
            path,
            np.empty(0, object) if layer.geometry else None,
            [np.empty(0, NUMPY_TYPES[kind]) for kind in layer.fields.values()],
            list(layer.fields),
            layer=layer.name,
            driver="GPKG",
            geometry_type=geometry_type(layer, is_inventory) if layer.geometry else None,
            crs=frame.portable_wkt() if frame and layer.geometry else None,
            dataset_options={"VERSION": "1.2"},  # later ones make QGIS 3.22 warn
        )


@lru_cache(maxsize=8)
def empty_file(frame: Frame | None, is_inventory: bool) -> bytes:
    """The content of a new GeoPackage.

    Its layers are styled, and each has a hidden twin that remembers what was last written to it.
    """
    layers = INVENTORY_LAYERS if is_inventory else SCENE_LAYERS
    metadata = {
        "format_version": FORMAT_VERSION,
        "frame": frame and astuple(frame),
        "is_inventory": is_inventory,
    }
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "empty.gpkg"
        for layer in (*layers, styles.LAYER_STYLES):
            add_layer(path, layer, frame, is_inventory)
        with _named_failure(path), closing(sqlite3.connect(path)) as database, database:
            database.execute("CREATE TABLE rockfall_metadata (key TEXT PRIMARY KEY, value TEXT)")
            database.executemany(
                "INSERT INTO rockfall_metadata VALUES (?, ?)",
                [(k, json.dumps(v)) for k, v in metadata.items()],
            )
            for layer in layers:
                columns = ", ".join(map(_column, layer.columns))
                database.execute(
                    f"CREATE TABLE {written(layer)} (fid INTEGER PRIMARY KEY, {columns})"
                )
            GeoPackage(database, path).insert(styles.LAYER_STYLES.name, styles.style_rows())
        return path.read_bytes()


def written(layer: Layer) -> str:
    """The name of the hidden table that remembers what was last written to a layer."""
    return f"rockfall_written_{layer.name}"
