"""Saving a catalogue without losing anything that the user did to the file."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd
import shapely

from catalogs import schema
from catalogs.drawn_lines import adopt_drawn_lines
from catalogs.edits import EditedLayer, differs
from catalogs.errors import CatalogError
from catalogs.frames import Frame
from catalogs.geopackage import GeoPackage, Row, as_rows, empty_file, made_anew, opened, written
from catalogs.identity import assign_ids, new_id, seen_again
from catalogs.migration import migrate
from catalogs.scene_records import follow_renames, with_relative_paths
from catalogs.schema import ROCKFALLS, SCENES, SURVEYED, TRACKS, Catalog
from catalogs.shifts import follow_shifts
from catalogs.sightings import Sightings
from catalogs.styles import LAYER_STYLES
from catalogs.write_backs import undo_write_back

MEASURED = set(ROCKFALLS.fields) - {"id", "status", "review", "notes", "reviewed_at"}


@dataclass(frozen=True)
class Saved:
    """What a file holds after a run."""

    rockfalls: int  # the rows of its `rockfalls` layer
    held_back: int  # rockfalls that the run found, but that the user has deleted


def save(
    catalog: Catalog, path: Path, finish: Callable[[GeoPackage], None] = lambda _: None
) -> Saved:
    """Save a catalogue to a GeoPackage, keeping the user's edits.

    An existing file is updated in place, in one transaction. A new one appears whole or not at all.
    `finish` is given the file once the rows are in, before anyone else can see them.
    """
    if path.exists():
        with opened(path, write=True) as file:
            migrate(file)
            if _can_continue(file, catalog):
                saved = _merge(file, _in_frame(catalog, file.frame), path)
                finish(file)
                return saved
    with made_anew(path) as scratch:
        scratch.write_bytes(empty_file(catalog.frame, catalog.is_inventory))
        with opened(scratch, write=True) as file:
            saved = _merge(file, catalog, path)
            finish(file)
            return saved


def take_in_edits(file: GeoPackage) -> None:
    """Make the rows that the user added, copied or wrote back into rows of the catalogue."""
    migrate(file)
    undo_write_back(file)
    _adopt_added_rows(file)
    adopt_drawn_lines(file)


def restore(path: Path) -> int:
    """Bring back the deleted rows of rockfalls that the last run found, and return how many."""
    with opened(path, write=True) as file:
        migrate(file)
        ids = held_back(EditedLayer(file, ROCKFALLS))
        for layer in schema.ROCKFALL_LAYERS:
            if file.has(layer.name):
                edits = EditedLayer(file, layer)
                gone = edits.deleted()
                edits.insert(
                    [
                        r
                        for key, r in edits.written.items()
                        if key in gone and key[0] in ids and r["geometry"]
                    ]
                )
                file.refresh_extent(layer)
        return len(ids)


def held_back(rockfalls: EditedLayer) -> set[str]:
    """The ids of the rockfalls that the last run found, and whose rows the user has deleted."""
    rows = (rockfalls.written[key] for key in rockfalls.deleted())
    return {row["id"] for row in rows if row["status"] == schema.DETECTED}


def _can_continue(file: GeoPackage, catalog: Catalog) -> bool:
    """False where the file must be made anew, which it is only if nothing would be lost."""
    if file.is_inventory != catalog.is_inventory:
        kind = "an inventory" if file.is_inventory else "the file of one scene"
        raise CatalogError(f"{file.path}: is {kind}, so it is left alone. Give another output.")
    simulated = pd.concat([file.table(SCENES)["simulated"], catalog[SCENES]["simulated"]])
    if simulated.dropna().astype(bool).nunique() > 1:
        raise CatalogError(
            f"{file.path}: simulated and real scenes cannot share a file. Give another output."
        )
    old, new = file.frame, catalog.frame
    if old == new or (catalog.is_inventory and new is None):
        return True
    is_same_body = bool(old and new and old.body.is_same(new.body))
    if is_same_body and (catalog.is_inventory or _holds_users_work(file, catalog)):
        return True
    is_of_another_body = bool(old and new and not is_same_body)
    is_in_use = (catalog.is_inventory or is_of_another_body) and file.rows(
        ROCKFALLS.name, "1 LIMIT 1"
    )
    if is_in_use or _holds_users_work(file, catalog):
        raise CatalogError(
            f"{file.path}: holds data of another body, or with other georeferencing, so it is left"
            " alone. Give another output, or move the file away."
        )
    return False


def _holds_users_work(file: GeoPackage, catalog: Catalog) -> bool:
    undo_write_back(file)
    ours = {layer.name for layer in (*catalog.layers, LAYER_STYLES)}
    if any(row["table_name"] not in ours for row in file.rows("gpkg_contents")):
        return True
    layers = (EditedLayer(file, layer) for layer in catalog.layers)
    return any(edits.added or edits.edited() or edits.deleted() for edits in layers)


def _in_frame(catalog: Catalog, frame: Frame | None) -> Catalog:
    """The catalogue in the file's frame, for a scene whose projection has changed since."""
    if catalog.frame is None or frame is None or catalog.frame == frame:
        return catalog
    to_lonlat, tables = catalog.frame.to_lonlat, dict(catalog.tables)
    for layer in (layer for layer in catalog.layers if layer.geometry):
        shapes = shapely.transform(
            catalog[layer]["geometry"].to_numpy(object),
            lambda x, y: frame.from_lonlat(*to_lonlat(x, y)),
            interleaved=False,
        )
        tables[layer.name] = catalog[layer].assign(geometry=shapes)
    return replace(catalog, frame=frame, tables=tables)


def _merge(file: GeoPackage, catalog: Catalog, path: Path) -> Saved:
    take_in_edits(file)
    follow_shifts(file, catalog, follow_renames(file, catalog))
    layers = {layer.name: EditedLayer(file, layer) for layer in catalog.layers}
    rockfalls = layers[ROCKFALLS.name]
    of_rockfalls = [edits for edits in layers.values() if edits.layer in schema.ROCKFALL_LAYERS]
    deleted = {key[0] for key in rockfalls.deleted()}
    worked_on = {key[0] for edits in of_rockfalls for key in edits.edited()}
    ids, statuses = _identify(file, catalog, layers, worked_on | deleted)

    for edits in layers.values():
        table, owner = catalog[edits.layer], edits.layer.key[0]
        if edits not in of_rockfalls:
            table = with_relative_paths(table, path) if edits.layer is SCENES else table
            edits.merge(as_rows(table, edits.layer, catalog.is_inventory), set(), set())
            continue
        table = table.assign(**{owner: table[owner].map(ids)})
        rows = as_rows(table, edits.layer, catalog.is_inventory)
        if edits is rockfalls:
            rows = [row | {"review": schema.UNREVIEWED, "status": schema.DETECTED} for row in rows]
            rows += [edits.written[key,] | {"status": status} for key, status in statuses.items()]
            _follow_moved_points(file, edits, rows)
        elif edits.layer is TRACKS:
            _keep_scenes_of_edited_lines(edits, rows)
        edits.merge(rows, statuses.keys() - deleted, deleted)
    (count,) = file.sql.execute(f"SELECT count(*) FROM {ROCKFALLS.name}").fetchone()
    return Saved(count, len(deleted & set(ids.values())))


def _adopt_added_rows(file: GeoPackage) -> None:
    """Give the user's own points an id, and a blank record so that all they hold is an edit."""
    edits = EditedLayer(file, ROCKFALLS)
    taken = {key[0] for key in edits.written}
    changes, blanks, stale = {}, [], []
    for row in edits.added:
        review = row.get("review") or None
        is_known = not row["id"] or row["id"] in taken
        # A table that was read before a run and written after it brings back rows that had gone.
        if not is_known and row.get("status") in schema.OF_A_RUN and review == schema.UNREVIEWED:
            stale += [] if row.get("notes") or edits.has_own_values(row) else [row["fid"]]
            continue
        own_id = new_id(f"added {row['fid']}", taken) if is_known else row["id"]
        taken.add(own_id)
        change = {"id": own_id, "status": schema.ADDED, "review": review or schema.CONFIRMED}
        changes[row["fid"]] = {name: change[name] for name in change if name in edits.columns}
        # What a pasted copy took over from its original was measured there, and not typed.
        original = edits.written.get((row["id"],), {})
        copied = {name: original[name] for name in MEASURED & original.keys() & row.keys()}
        copied = {name: value for name, value in copied.items() if not differs(row[name], value)}
        blanks.append(
            dict.fromkeys(ROCKFALLS.columns) | copied | {"id": own_id, "status": schema.ADDED}
        )
    file.delete(ROCKFALLS.name, stale)
    file.update(ROCKFALLS.name, changes)
    file.insert(written(ROCKFALLS), blanks)


def _identify(
    file: GeoPackage, catalog: Catalog, layers: dict[str, EditedLayer], worked_on: set[str]
) -> tuple[dict[int, str], dict[str, str]]:
    """The ids of the fresh rockfalls, and the status of each worked-on row that gets none."""
    rockfalls, fresh, earlier = (
        layers[ROCKFALLS.name],
        Sightings.fresh(catalog),
        Sightings.earlier(file),
    )
    is_added = {key[0] for key, row in rockfalls.written.items() if row["geometry"] is None}
    added = [row for key, row in rockfalls.current.items() if key[0] in is_added]
    footprints = None
    if catalog.is_inventory:
        before = layers[SURVEYED.name].written.values()
        footprints = {row["scene"]: shapely.from_wkb(row["geometry"]) for row in before}
        footprints |= catalog[SURVEYED].set_index("scene")["geometry"].to_dict()
    ids = assign_ids(
        fresh,
        earlier,
        Sightings.of_rows(added, ROCKFALLS, file.frame),
        footprints,
        preferred=worked_on,
        taken={key[0] for key in rockfalls.written} | {row["id"] for row in rockfalls.added},
    )
    unmatched = {key[0] for key in rockfalls.written} & worked_on - set(ids.values())
    doubled = seen_again(fresh, earlier[pd.Series(earlier.rockfall).isin(unmatched).to_numpy()])
    statuses = dict.fromkeys(sorted(unmatched), schema.MISSED)
    statuses |= dict.fromkeys(unmatched & is_added, schema.ADDED)
    return ids, statuses | dict.fromkeys(doubled, schema.DUPLICATE)


def _keep_scenes_of_edited_lines(edits: EditedLayer, rows: list[Row]) -> None:
    """An edited line stays on its scene, even if another now shows the rockfall better."""
    for row in rows:
        now, old = edits.current.get(edits.key(row)), edits.written.get(edits.key(row))
        if now and old and now["geometry"] != old["geometry"]:
            row["scene"] = old["scene"] or row["scene"]


def _follow_moved_points(file: GeoPackage, edits: EditedLayer, rows: list[Row]) -> None:
    """Keep lon and lat true to the points that the user placed."""
    for row in rows if file.frame else ():
        point = edits.current.get(edits.key(row), {}).get("geometry")
        if file.frame and point and point != edits.written[edits.key(row)]["geometry"]:
            for x, y in shapely.get_coordinates(shapely.from_wkb(point)):
                row["lon"], row["lat"] = map(float, file.frame.to_lonlat(x, y))
