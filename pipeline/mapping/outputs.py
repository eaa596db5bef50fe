"""Which file a scene's rockfalls go to."""

import itertools
import json
from pathlib import Path

from catalogs.geopackage import GeoPackage, Row, opened, written
from catalogs.scene_records import possible_paths, scenes_seen
from catalogs.schema import SCENES, Catalog
from catalogs.sightings import Sightings
from catalogs.signatures import is_same_image
from pipeline.errors import InputError


def is_single_file(out: Path) -> bool:
    """Whether `--out` names a GeoPackage, and not a folder."""
    return out.suffix.lower() == ".gpkg" and not out.is_dir()


def output_path(catalog: Catalog, out: Path) -> Path:
    """The file for a scene's catalogue: `<stem>.gpkg`, or `<stem>-2.gpkg` if another has that."""
    if is_single_file(out):
        if other := _other_scene(out, catalog):
            raise InputError(
                f"{out}: holds the results of {other}, so it is left alone. Give another output."
            )
        return out
    stem = Path(catalog[SCENES]["path"].iloc[0]).stem
    names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (out / f"{name}.gpkg" for name in names)
    return next(path for path in paths if not _other_scene(path, catalog))


def _other_scene(output: Path, catalog: Catalog) -> str | None:
    """What else the file holds the results of, or None if it is free for this scene."""
    if not output.exists():
        return None
    scene = catalog[SCENES].iloc[0]
    with opened(output) as file:
        if file.is_inventory:
            return "an inventory"
        for earlier in file.rows(written(SCENES)):
            record = scenes_seen(file).get(earlier["scene"], {})
            paths = possible_paths(output, earlier["path"], record)
            is_same = is_same_image(earlier["signature"], scene["signature"])
            if Path(scene["path"]).resolve() in map(Path.resolve, paths):
                if not (is_same or _is_another_version(file, earlier, catalog)):
                    return f"another image that was called {earlier['scene']}"
            elif not is_same or any(map(Path.exists, paths)):  # or it has only been moved
                return str(paths[0])
    return None


def _is_another_version(file: GeoPackage, earlier: Row, catalog: Catalog) -> bool:
    """Whether other pixels at the same path are another band, or show the same rockfalls."""
    scene = catalog[SCENES].iloc[0]
    bands = {json.loads(settings)["band"] for settings in (earlier["settings"], scene["settings"])}
    if len(bands) > 1 and (earlier["width"], earlier["height"]) == (
        scene["width"],
        scene["height"],
    ):
        return True
    now, before = Sightings.fresh(catalog), Sightings.earlier(file)
    accounts = (now.pairs_on_the_ground, now.pairs_in_pixels, now.pairs_out_of_register)
    return any(now.is_convincing(pairs(before), before) for pairs in accounts)
