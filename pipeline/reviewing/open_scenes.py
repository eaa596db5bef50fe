"""The scenes that a review keeps open, and pictures of their ground."""

import threading
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from cachetools import LRUCache
from numpy.typing import NDArray

from catalogs.stored import StoredCatalog
from pipeline.errors import InputError
from pipeline.inference.pyramid import level_of
from pipeline.inference.source import Held, Source
from pipeline.inference.windows import Window
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.reporting.contrast import evened, stretched_about
from pipeline.scenes.grey import as_grey
from pipeline.scenes.scene import Scene

MOST_OPEN = 64
RECENT_BYTES = 128 * 2**20
MOST_READ_PX = 40_000_000  # for one picture, at full size


class OpenScenes:
    """Opens each scene once, and again when its file, or the inventory's record of it, changes."""

    def __init__(self, folder: Path | None) -> None:
        self._folder, self._lock = folder, threading.Lock()
        self._open: LRUCache[str, tuple[Scene, object]] = LRUCache(MOST_OPEN)
        self._recent: LRUCache[tuple[Source, int, Window], Held] = LRUCache(
            RECENT_BYTES, lambda held: held.pixels.nbytes
        )

    def scene(self, stored: StoredCatalog, key: str) -> Scene:
        """The scene with the pixels that were searched, or an error that says why not."""
        record = stored.scenes_seen.get(key)
        with self._lock:
            scene, version = self._open.get(key, (None, None))
            if scene is None or version != (record, _versions(scene)):
                self._open.pop(key, None)
                scene = SearchedScenes.of(stored, self._folder).open(key)
                self._open[key] = scene, (record, _versions(scene))
            return scene

    def pixels(self, scene: Scene, level: int, window: Window) -> NDArray:
        """A window at a level of the pyramid. Decoding is slow, so recent ones are kept."""
        with self._lock:
            keys = [key for key in self._recent if key[:2] == (scene.raster, level)]
            held = next((self._recent[key] for key in keys if key[2].covers(window)), None)
        held = held or Held.of(level_of(scene.view, level), window)
        if held.pixels.nbytes <= self._recent.maxsize:
            with self._lock:
                self._recent[scene.raster, level, held.window] = held
        return held.read(*window)


def _versions(scene: Scene) -> list[tuple[int, int, int]]:
    states = (path.stat() for path in map(Path, scene.raster.dataset.files) if path.exists())
    return [(state.st_ino, state.st_size, state.st_ctime_ns) for state in states]


@dataclass(frozen=True)
class Picture:
    """A window of a scene's view, in the pixels of one level of its pyramid."""

    level: int
    col: int
    row: int
    width: int
    height: int
    contrast: str  # `focus`, `even` or `whole`
    focus_col: float
    focus_row: float
    focus_radius: float

    def png(self, scenes: OpenScenes, scene: Scene) -> bytes:
        """The picture, transparent where the scene has no data."""
        is_sized = 0 <= self.level < 8 and min(self.width, self.height) > 0
        if not is_sized or self.width * self.height * 4**self.level > MOST_READ_PX:
            raise InputError("That is too much ground for one picture. Zoom in.")
        pixels = scenes.pixels(
            scene, self.level, Window(self.col, self.row, self.width, self.height)
        )
        if self.contrast == "focus":
            focus = complex(self.focus_col - self.col, self.focus_row - self.row)
            grey = stretched_about(pixels, focus, self.focus_radius)
        else:
            grey = evened(pixels) if self.contrast == "even" else as_grey(pixels)
        if (missing := np.isnan(pixels)).any():
            grey = np.dstack([grey, grey, grey, np.where(missing, 0, 255).astype(np.uint8)])
        return cv2.imencode(".png", grey)[1].tobytes()
