"""What a table that is written back from a notebook brings along, and is no edit of the user's."""

import pandas as pd
import shapely

from catalogs.errors import CatalogError
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.schema import BOX_FIELDS, ROCKFALLS

FORMER_POSITIONS = "rockfall_former_positions"
POSITION_FIELDS = ("geometry", "lon", "lat", "col", "row", *BOX_FIELDS)
SAME_SPOT_DEG = 1e-7  # a few millimetres


def remember_positions(file: GeoPackage, rows: list[Row]) -> None:
    """Record where these rockfalls lie, before they move with their scene."""
    file.sql.execute(f"CREATE TABLE IF NOT EXISTS {FORMER_POSITIONS} (id TEXT, geom BLOB)")
    file.insert(FORMER_POSITIONS, [{"id": row["id"], "geometry": row["geometry"]} for row in rows])


def undo_write_back(file: GeoPackage) -> None:
    """Remove doubled rows, and return outdated points to their rockfalls."""
    rows = file.rows(ROCKFALLS.name)
    file.delete(ROCKFALLS.name, doubled_rows(file, rows))
    file.update(ROCKFALLS.name, outdated_positions(file, rows))


def doubled_rows(file: GeoPackage, rows: list[Row]) -> list[int]:
    """The fids of rows that repeat an earlier one, as when a layer is appended to itself."""
    if "id" not in file.column_defaults(ROCKFALLS.name):
        raise CatalogError(
            f"{file.path}: `rockfalls` has lost its column `id`, by which runs know its rows."
            " Write it back with that column."
        )
    first: dict[tuple[str, bytes], Row] = {}
    doubled = []
    for row in (row for row in rows if row["id"]):
        original = first.setdefault((row["id"], row["geometry"]), row)
        if original | {"fid": row["fid"]} != row:
            raise CatalogError(
                f"{file.path}: features {original['fid']} and {row['fid']} are one rockfall with"
                " different values. Delete one of them."
            )
        doubled += [] if original is row else [row["fid"]]
    return doubled


def outdated_positions(file: GeoPackage, rows: list[Row]) -> dict[int, Row]:
    """The true position, by fid, of each row whose point nobody has moved to where it is.

    It lies where it did before its scene was shifted, or has degrees in place of map coordinates.
    """
    recorded = {row["id"]: row for row in file.rows(written(ROCKFALLS), "geom NOT NULL")}
    moved = [
        row
        for row in rows
        if row["geometry"]
        and row["id"] in recorded
        and row["geometry"] != recorded[row["id"]]["geometry"]
    ]
    former = file.rows(FORMER_POSITIONS) if moved and file.has(FORMER_POSITIONS) else []
    spots = pd.DataFrame(former, columns=["id", "geometry"]).groupby("id")["geometry"].agg(list)
    is_in_degrees = file.frame and file.frame.crs.is_geographic
    changes = {}
    for row in moved:
        point, true = shapely.from_wkb(row["geometry"]), recorded[row["id"]]
        is_outdated = any(
            point.distance(spot) < (SAME_SPOT_DEG if is_in_degrees else 0.005)
            for spot in shapely.from_wkb(spots.get(row["id"], []))
        )
        if true["lon"] is not None and not is_in_degrees:
            is_outdated |= point.distance(shapely.Point(true["lon"], true["lat"])) < SAME_SPOT_DEG
        if is_outdated:
            changes[row["fid"]] = {name: true[name] for name in POSITION_FIELDS if name in row}
    return changes
