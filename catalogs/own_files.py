"""Telling the files that this product writes from the user's own of the same name."""

import hashlib
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from catalogs.errors import CatalogError
from catalogs.files import write_whole

_CSV = rb"\A\xef\xbb\xbf"  # QGIS and pandas write no byte-order mark
# What each kind of file holds near its start, in every release.
REPORT_PAGE = rb"<title>Rockfalls of "
ROCKFALL_TABLE = _CSV + rb"id,scene,score,lon,lat,"
COMPARISON_TABLE = _CSV + rb"match,id,lon,lat,"
PROFILE_TABLE = _CSV + rb"rockfall_id,distance_m,lon,lat,"
REGION_TABLE = _CSV + rb"[^\n]*area_km2,raw_count,raw_count_low,"
STATISTICS = rb'\A\{\}\Z|"raw_count_low"'
SCORES = rb'"hit_ap"'
LABEL_SNAPSHOT = rb"the boxes are model-labelled"
SIMULATED_TABLE = rb"simulated-001\.tif,|\Ascene,lon,lat,col,row,azimuth_deg,"
DENSITY_GRID = rb'(?s)\A(?!.*rockfall_metadata).*CREATE TABLE "density" [^)]*"raw_per_km2_low"'
FIGURE = rb"(?s)Matplotlib.*pHYs\x00\x00\x10\xeb"  # at our 110 dots an inch
LOOKED_AT_BYTES = 2**20

REPORT_FILES = {
    "report.html": REPORT_PAGE,
    "rockfalls.csv": ROCKFALL_TABLE,
    "statistics.json": STATISTICS,
    "density.gpkg": DENSITY_GRID,
}


def check_replaceable(path: Path, kind: bytes) -> None:
    """Raise an error if there is a file at `path` that is not this product's own of that kind."""
    if not path.exists():
        return
    with path.open("rb") as file:
        start = file.read(LOOKED_AT_BYTES)
    if start and not re.search(kind, start):
        raise CatalogError(
            f"{path}: would be replaced, but is not a file of that kind from rockfall-mapper."
            " Move it away, or give another output."
        )
    if start and _holds_users_work(path, kind):
        raise CatalogError(
            f"{path}: would be replaced, but has been edited since it was written."
            " Move it away, or give another output."
        )


def _holds_users_work(path: Path, kind: bytes) -> bool:
    if kind == DENSITY_GRID:
        with closing(sqlite3.connect(path)) as database:
            layers = {name for (name,) in database.execute("SELECT table_name FROM gpkg_contents")}
        return bool(layers - {"density", "layer_styles"})
    record = _record_of(path)
    return record.exists() and _digest(path.read_bytes()) not in record.read_text()


def _record_of(table: Path) -> Path:
    """The hidden file with a table's checksum. A spreadsheet saves it with the same first line."""
    return table.with_name(f".{table.name}.sha256")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_own(path: Path, kind: bytes, content: bytes | str) -> None:
    """Write a file whole, over nothing but an earlier one of its kind."""
    check_replaceable(path, kind)
    if kind.startswith(_CSV) and isinstance(content, bytes):
        earlier = path.read_bytes() if path.exists() else b""  # which a kill may leave in place
        write_whole(_record_of(path), f"{_digest(earlier)}\n{_digest(content)}\n")
    write_whole(path, content)
