"""Finding the images behind a catalogue again, wherever they are now."""

import json
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import product
from pathlib import Path, PurePosixPath

import pandas as pd

from catalogs.geopackage import GeoPackage
from catalogs.scene_records import SceneRecord, possible_paths, scenes_seen
from catalogs.schema import SCENES
from catalogs.signatures import is_same_image
from catalogs.stored import StoredCatalog
from pipeline.errors import InputError, SceneError
from pipeline.scenes.finding import find_scenes
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene


class SearchedScenes:
    """Opens a catalogue's scenes as they were searched. `folder` is where else to look for them."""

    def __init__(
        self, path: Path, scenes: pd.DataFrame, seen: dict[str, SceneRecord], folder: Path | None
    ) -> None:
        self._path, self._seen, self._folder = path, seen, folder
        self._rows = scenes.dropna(subset="path").set_index("scene")
        if folder and not Path(folder).exists():
            raise InputError(f"{folder}: no such folder. Check --scenes.")

    @classmethod
    def of(cls, stored: StoredCatalog, folder: Path | None = None) -> "SearchedScenes":
        """The scenes of a catalogue that has been read."""
        return cls(stored.path, stored.scenes, stored.scenes_seen, folder)

    @classmethod
    def of_file(cls, file: GeoPackage, folder: Path | None = None) -> "SearchedScenes":
        """The scenes of a file that is open."""
        return cls(file.path, file.table(SCENES), scenes_seen(file), folder)

    def __contains__(self, key: object) -> bool:
        return key in self._rows.index

    def band(self, key: str) -> int | None:
        """The band that the user chose for the search, if they chose one."""
        return json.loads(self._rows.at[key, "settings"])["band"]

    def open(self, key: str) -> Scene:
        """Open a scene by its key. A file with other pixels is never taken for it."""
        if key not in self:
            raise InputError(f"{key}: this scene is no longer in the inventory.")
        row = self._rows.loc[key]
        body, problem = json.loads(row["settings"]).get("body"), "is not where it was"
        for path in filter(Path.is_file, self._paths(key)):
            with suppress(SceneError):
                scene = open_scene(path, self.band(key), body)
                if not isinstance(row["signature"], str) or is_same_image(
                    scene.signature, row["signature"]
                ):
                    return scene
                scene.close()
            problem = "has changed since it was searched, or is not where it was"
        raise InputError(f"{key}: {problem}. Give its folder as --scenes, or search it again.")

    def _paths(self, key: str) -> Iterator[Path]:
        """The likeliest first. A scene that was renamed is found among all in the folder."""
        name = PurePosixPath(key).name
        yield from (path for path in self._in_folder if path.name == name)
        record = self._seen.get(key, {})
        yield from possible_paths(self._path, self._rows.at[key, "path"], record)
        # A file of release 0.1.0 has an absolute path, of which a move leaves only the end true.
        parts = Path(self._rows.at[key, "path"]).parts
        for folder, depth in product(self._path.resolve().parents[:3], range(1, 5)):
            yield folder.joinpath(*parts[-depth:])
        yield from (path for path in self._in_folder if path.name != name)

    @cached_property
    def _in_folder(self) -> list[Path]:
        return list(find_scenes(self._folder).values()) if self._folder else []
