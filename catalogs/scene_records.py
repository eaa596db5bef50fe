"""What a GeoPackage remembers of its scenes: where they lie, and what they were called."""

import os
from pathlib import Path

import pandas as pd

from catalogs.geopackage import GeoPackage, written
from catalogs.schema import INVENTORY_LAYERS, SCENES, Catalog
from catalogs.sightings import Sightings
from catalogs.signatures import hashes, is_same_image

METADATA_KEY = "scenes_seen"
REPLACED = " (replaced)"

SceneRecord = dict[str, str | None]
"""A scene's `signature`, and the absolute `path` that it had."""


def scenes_seen(file: GeoPackage) -> dict[str, SceneRecord]:
    """Every scene that was ever searched into the file, by key, also those gone since."""
    listed = {
        row["scene"]: {"signature": row["signature"], "path": row["path"]}
        for row in file.rows(written(SCENES), "signature NOT NULL")
    }
    return listed | file.metadata.get(METADATA_KEY, {})


def possible_paths(geopackage: Path, relative: str | None, record: SceneRecord) -> list[Path]:
    """Where a scene may be: beside the file as before, or where it was if only the file moved."""
    folder = geopackage.resolve().parent
    return [
        Path(os.path.normpath(folder / path)) for path in (relative, record.get("path")) if path
    ]


def with_relative_paths(scenes: pd.DataFrame, geopackage: Path) -> pd.DataFrame:
    """The `scenes` table with its paths relative to the file, so that both can move together."""
    folder = geopackage.resolve().parent
    paths = scenes["path"].map(lambda path: relative_path(Path(path), folder), na_action="ignore")
    return scenes.assign(path=paths)


def relative_path(path: Path, folder: Path) -> str:
    """The way from a folder to a file, or the file's absolute path if it is on another drive."""
    real = path.absolute().parent.resolve() / path.name
    start = folder.resolve()
    return Path(os.path.relpath(real, start) if real.drive == start.drive else real).as_posix()


def follow_renames(file: GeoPackage, catalog: Catalog) -> dict[str, SceneRecord]:
    """Give the rows of renamed scenes their new keys, and return the earlier records by those."""
    earlier, rows = scenes_seen(file), catalog[SCENES].to_dict("records")
    records = {
        row["scene"]: {
            name: row[name] if pd.notna(row[name]) else None for name in ("signature", "path")
        }
        for row in rows
        if pd.notna(row["signature"])
    }
    fresh = {key: str(record["signature"]) for key, record in records.items()}
    if catalog.is_inventory:
        new_keys = _renames(earlier, fresh)
        new_keys |= _renamed_versions(file, catalog, new_keys, earlier)
    else:  # the same scene, whatever its file is called now
        key = rows[0]["scene"]
        new_keys = {row["scene"]: key for row in file.rows(written(SCENES)) if row["scene"] != key}
    _rename(file, new_keys)

    earlier = {new_keys.get(key, key): record for key, record in earlier.items()}
    file.set_metadata(METADATA_KEY, earlier | records)
    return earlier


def _renames(earlier: dict[str, SceneRecord], fresh: dict[str, str]) -> dict[str, str]:
    """New keys by old. A scene whose key another has taken over is set aside under a new one."""
    is_unchanged = {
        key
        for key in fresh.keys() & earlier.keys()
        if is_same_image(fresh[key], earlier[key]["signature"])
    }
    new_keys: dict[str, str] = {}
    unclaimed = {key: signature for key, signature in fresh.items() if key not in is_unchanged}
    for rank in (0, 1):  # the same grid and pixels first, then the same pixels
        by_hash: dict[str, list[str]] = {}
        for key, signature in unclaimed.items():
            for digest in hashes(signature)[rank : rank + 1]:
                by_hash.setdefault(digest, []).append(key)
        for old in (key for key in earlier if key not in is_unchanged and key not in new_keys):
            for digest in hashes(earlier[old]["signature"])[rank : rank + 1]:
                if by_hash.get(digest):
                    new_keys[old] = by_hash[digest].pop(0)
                    del unclaimed[new_keys[old]]
    for key in set(new_keys.values()) & earlier.keys() - new_keys.keys():
        new_keys[key] = key + REPLACED
        while new_keys[key] in earlier:
            new_keys[key] += REPLACED
    return new_keys


def _renamed_versions(
    file: GeoPackage, catalog: Catalog, known: dict[str, str], seen: dict[str, SceneRecord]
) -> dict[str, str]:
    """New keys by old, of scenes that were saved anew: same size, rockfalls on the same pixels."""
    scenes = catalog[SCENES].dropna(subset="signature").set_index("scene")
    arrived = scenes.drop(index=[*seen, *known.values()], errors="ignore")
    current = {*catalog[SCENES]["scene"], *known}
    gone = [row for row in file.rows(written(SCENES)) if row["scene"] not in current]
    if arrived.empty or not gone:
        return {}
    fresh, earlier, new_keys = Sightings.fresh(catalog), Sightings.earlier(file), {}
    for row in gone:
        before = earlier[earlier.scene == row["scene"]]
        is_alike = (arrived["width"] == row["width"]) & (arrived["height"] == row["height"])
        for key in arrived.index[is_alike]:
            now = fresh[fresh.scene == key]
            if now.is_convincing(now.pairs_in_pixels(before), before):
                new_keys[row["scene"]], arrived = key, arrived.drop(index=key)
                break
    return new_keys


def _rename(file: GeoPackage, new_keys: dict[str, str]) -> None:
    tables = (name for layer in INVENTORY_LAYERS for name in (layer.name, written(layer)))
    for table in tables if new_keys else ():
        if "scene" in file.column_defaults(table):
            rows = file.sql.execute(f"SELECT fid, scene FROM {table}").fetchall()
            file.update(
                table, {fid: {"scene": new_keys[key]} for fid, key in rows if key in new_keys}
            )
