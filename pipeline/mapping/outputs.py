"""Which file a scene's rockfalls go to."""

import itertools
from pathlib import Path

from catalogs.geopackage import opened
from catalogs.schema import SCENES, Catalog
from pipeline.errors import InputError


def is_single_file(out: Path) -> bool:
    """Whether `--out` names a GeoPackage, and not a folder."""
    return out.suffix.lower() == ".gpkg" and not out.is_dir()


def output_path(catalog: Catalog, out: Path) -> Path:
    """The file for a scene's catalogue: `<stem>.gpkg`, or `<stem>-2.gpkg` if another has that."""
    scene = catalog[SCENES].iloc[0]
    if is_single_file(out):
        if other := _other_scene(out, scene["path"], scene["signature"]):
            raise InputError(
                f"{out}: holds the results of {other}, so it is left alone. Give another output."
            )
        return out
    stem = Path(scene["path"]).stem
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (out / f"{name}.gpkg" for name in names)
    return next(path for path in paths if not _other_scene(path, scene["path"], scene["signature"]))


def _other_scene(output: Path, path: str, signature: str) -> str | None:
    if not output.exists():
        return None
    with opened(output) as file:
        if file.is_inventory:
            return "an inventory"
        for earlier in file.rows(SCENES.name):
            before = Path(earlier["path"])
            has_moved = earlier["signature"] == signature and not before.exists()
            if not has_moved and before.resolve() != Path(path).resolve():
                return str(before)
    return None
