"""Which file a scene's rockfalls go to."""

import itertools
import json
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from catalogs.errors import CatalogError
from catalogs.geopackage import GeoPackage, Row, opened, written
from catalogs.scene_records import possible_paths, scenes_seen
from catalogs.schema import SCENES, Catalog
from catalogs.sightings import Sightings
from catalogs.signatures import hashes, is_same_image
from pipeline.errors import InputError
from pipeline.scenes.products import own_labels


def is_single_file(out: Path) -> bool:
    """Whether `--out` names a GeoPackage, and not a folder."""
    return out.suffix.lower() == ".gpkg" and not out.is_dir()


class Outputs:
    """The GeoPackage, or the folder of them, that `--out` names."""

    def __init__(self, out: Path) -> None:
        self._out = out

    def path_for(self, catalog: Catalog) -> Path:
        """`<stem>.gpkg`, or `<stem>-2.gpkg` if another has that. A renamed scene keeps its file."""
        if is_single_file(self._out):
            if other := _other_scene(self._out, catalog):
                raise InputError(
                    f"{self._out}: holds the results of {other}, so it is left alone."
                    " Give another output."
                )
            return self._out
        scene = catalog[SCENES].iloc[0]
        stem = Path(scene["path"]).stem
        names = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
        paths = (self._out / f"{name}.gpkg" for name in names)
        own = next(path for path in paths if not _other_scene(path, catalog))
        if own.exists():
            return own
        earlier = (
            path for key in hashes(scene["signature"]) for path in self._by_hash.get(key, [])
        )
        return next((path for path in earlier if not _other_scene(path, catalog)), own)

    @cached_property
    def _by_hash(self) -> dict[str, list[Path]]:
        """The files that earlier runs left in the folder, by the hashes of their scenes."""
        found: dict[str, list[Path]] = {}
        for path in sorted(self._out.glob("*.gpkg")):
            with suppress(CatalogError), opened(path) as file:
                for scene in [] if file.is_inventory else file.rows(written(SCENES)):
                    for key in hashes(scene["signature"]):
                        found.setdefault(key, []).append(path)
        return found


def _other_scene(output: Path, catalog: Catalog) -> str | None:
    """What else the file holds the results of, or None if it is free for this scene."""
    if not output.exists():
        return None
    scene = catalog[SCENES].iloc[0]
    image = Path(scene["path"])
    its_names = {path.resolve() for path in (image, *own_labels(image))}
    with opened(output) as file:
        if file.is_inventory:
            return "an inventory"
        for earlier in file.rows(written(SCENES)):
            record = scenes_seen(file).get(earlier["scene"], {})
            paths = possible_paths(output, earlier["path"], record)
            is_same = is_same_image(earlier["signature"], scene["signature"])
            if not its_names.isdisjoint(map(Path.resolve, paths)):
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
    return bool(Sightings.fresh(catalog).pairs_in_another_version(Sightings.earlier(file)))
