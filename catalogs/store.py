"""Saving a catalogue without losing anything that the user did to the file."""

from pathlib import Path

import pandas as pd
import shapely

from catalogs import schema
from catalogs.edits import EditedLayer
from catalogs.errors import CatalogError
from catalogs.files import written_aside
from catalogs.geopackage import GeoPackage, Row, as_rows, empty_file, opened, written
from catalogs.identity import assign_ids, new_id
from catalogs.schema import OBSERVATIONS, ROCKFALLS, SCENES, Catalog
from catalogs.styles import LAYER_STYLES


def save(catalog: Catalog, path: Path) -> None:
    """Save a catalogue to a GeoPackage, keeping the user's edits.

    An existing file is updated in place, in one transaction. A new one appears whole or not at all.
    """
    if path.exists():
        with opened(path, write=True) as file:
            if _can_continue(file, catalog):
                _merge(file, catalog)
                return
    with written_aside(path) as scratch:
        scratch.write_bytes(empty_file(catalog.frame, catalog.is_inventory))
        with opened(scratch, write=True) as file:
            _merge(file, catalog)


def _can_continue(file: GeoPackage, catalog: Catalog) -> bool:
    """False where the file must be made anew, which it is only if nothing would be lost."""
    if file.is_inventory != catalog.is_inventory:
        kind = "an inventory" if file.is_inventory else "the file of one scene"
        raise CatalogError(f"{file.path}: is {kind}, so it is left alone. Give another output.")
    simulated = (
        pd.concat([file.table(SCENES)["simulated"], catalog[SCENES]["simulated"]])
        .dropna()
        .astype(bool)
    )
    if simulated.nunique() > 1:
        raise CatalogError(
            f"{file.path}: simulated and real scenes cannot share a file. Give another output."
        )
    old, new = file.frame, catalog.frame
    if old == new or (old and new and old.crs == new.crs) or (catalog.is_inventory and new is None):
        return True
    ours = {layer.name for layer in (*catalog.layers, LAYER_STYLES)}
    has_other_layers = any(row["table_name"] not in ours for row in file.rows("gpkg_contents"))
    if has_other_layers or file.rows(ROCKFALLS.name, "1 LIMIT 1"):
        raise CatalogError(
            f"{file.path}: holds data of another body or coordinate system, so it is left"
            " alone."
            " Give another output, or move the file away."
        )
    return False


def _merge(file: GeoPackage, catalog: Catalog) -> None:
    _adopt_added_rows(file)
    layers = {layer.name: EditedLayer(file, layer) for layer in catalog.layers}
    rockfalls = layers[ROCKFALLS.name]
    of_rockfalls = [
        edits for edits in layers.values() if edits.layer.key[0] in {"id", "rockfall_id"}
    ]
    deleted = {key[0] for key in rockfalls.deleted()}
    worked_on = {key[0] for edits in of_rockfalls for key in edits.edited()}
    ids = _ids(file, catalog, layers)
    missed = worked_on - set(ids.values())

    for edits in layers.values():
        table, owner = catalog[edits.layer], edits.layer.key[0]
        if edits not in of_rockfalls:
            edits.merge(as_rows(table, edits.layer, catalog.is_inventory), set(), set())
            continue
        rows = as_rows(
            table.assign(**{owner: table[owner].map(ids)}), edits.layer, catalog.is_inventory
        )
        if edits is rockfalls:
            rows = [row | {"review": schema.UNREVIEWED, "status": schema.DETECTED} for row in rows]
            rows += [
                _as_missed(old) for (old_id,), old in edits.written.items() if old_id in missed
            ]
            _follow_moved_points(file, edits, rows)
        edits.merge(rows, missed, deleted)


def _as_missed(old: Row) -> Row:
    return old | {"status": schema.ADDED if old["geometry"] is None else schema.MISSED}


def _adopt_added_rows(file: GeoPackage) -> None:
    """Give the user's own points an id, and a blank record so that all they hold is an edit."""
    edits = EditedLayer(file, ROCKFALLS)
    taken = {key[0] for key in edits.written}
    changes, blanks = {}, []
    for row in edits.added:
        own_id = (
            row["id"]
            if row["id"] and row["id"] not in taken
            else new_id(f"added {row['fid']}", taken)
        )
        taken.add(own_id)
        change = {
            "id": own_id,
            "status": schema.ADDED,
            "review": row.get("review") or schema.CONFIRMED,
        }
        changes[row["fid"]] = {
            name: value for name, value in change.items() if name in edits.columns
        }
        blanks.append(dict.fromkeys(ROCKFALLS.columns) | {"id": own_id, "status": schema.ADDED})
    file.update(ROCKFALLS.name, changes)
    file.insert(written(ROCKFALLS), blanks)


def _ids(file: GeoPackage, catalog: Catalog, layers: dict[str, EditedLayer]) -> dict[int, str]:
    def sightings(rows: list[Row], owner: str) -> pd.DataFrame:
        table = pd.DataFrame(rows, columns=[owner, "scene", "geometry"]).dropna(subset="geometry")
        table["geometry"] = shapely.from_wkb(table["geometry"].to_numpy(object))
        return table[~shapely.is_empty(table["geometry"].to_numpy(object))].rename(
            columns={owner: "rockfall_id"}
        )

    layer = OBSERVATIONS if catalog.is_inventory else ROCKFALLS
    rockfalls, owner = layers[ROCKFALLS.name], layer.key[0]
    added = [
        row for key, row in rockfalls.current.items() if rockfalls.written[key]["geometry"] is None
    ]
    fresh, known = (
        catalog[layer].rename(columns={owner: "rockfall_id"}),
        sightings(list(layers[layer.name].written.values()), owner),
    )
    if not catalog.is_inventory:  # the same scene, whatever its file is called now
        known["scene"] = catalog[SCENES]["scene"].iloc[0]
    return assign_ids(
        fresh, known, sightings(added, "id"), file.frame, {key[0] for key in rockfalls.written}
    )


def _follow_moved_points(file: GeoPackage, edits: EditedLayer, rows: list[Row]) -> None:
    """Keep lon and lat true to the points that the user placed."""
    for row in rows if file.frame else ():
        now = edits.current.get(edits.key(row))
        if (
            file.frame
            and now
            and now["geometry"]
            and now["geometry"] != edits.written[edits.key(row)]["geometry"]
        ):
            for x, y in shapely.get_coordinates(shapely.from_wkb(now["geometry"])):
                row["lon"], row["lat"] = map(float, file.frame.to_lonlat(x, y))
