"""Labelled images, and finding the image that a label names."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

import numpy as np
import shapely
from numpy.typing import NDArray

from pipeline.errors import InputError
from pipeline.labels.classes import ClassRule
from pipeline.scenes.finding import files_below
from pipeline.scenes.opening import open_scene
from pipeline.scenes.products import is_scene
from pipeline.scenes.scene import Scene

LARGEST_TILE_PX = 17_000_000  # nobody labels a larger image completely without saying so
OVERHANG = 0.5  # the share of a box that may lie beyond the image's edge


@dataclass
class LabelledImage:
    """An image, its labelled boxes in pixels, and how much of it was labelled."""

    path: Path
    shape: tuple[int, int]
    band_count: int = 1
    band: int | None = None  # the one to read; None leaves the choice to the scene
    corners: list[tuple[float, ...]] = field(default_factory=list)
    areas: shapely.Geometry | None = None  # in pixels: what was labelled completely
    reviewed: shapely.Geometry | None = None  # in a snapshot: the boxes that were given a verdict
    barred: shapely.Geometry = field(default_factory=shapely.Polygon)  # to learn nothing from
    split: str = "train"
    group: str = "labels"

    @classmethod
    def of(cls, path: Path) -> "LabelledImage":
        """An image with no labels yet."""
        with open_scene(path) as scene:
            return cls(path, scene.raster.shape, scene.raster.dataset.count)

    def open(self) -> Scene:
        """Open the image, on the band that it is to be read from."""
        return open_scene(self.path, self.band)

    @property
    def boxes(self) -> NDArray:
        """The (labels, 4) boxes."""
        return np.reshape(self.corners, (-1, 4)).astype(float)

    @property
    def is_unbounded(self) -> bool:
        """Whether it is a full-size scene with no word on which of its ground was labelled."""
        is_large = self.shape[0] * self.shape[1] > LARGEST_TILE_PX
        return is_large and self.areas is None and self.reviewed is None

    @property
    def has_mere_boxes(self) -> bool:
        """Whether some of its labels say nothing about the ground around them."""
        return self.is_unbounded or self.reviewed is not None

    @property
    def mapped(self) -> shapely.Geometry:
        """The ground that was searched by eye, so that it can show what a model misses."""
        whole = shapely.box(0, 0, *self.shape[::-1])
        if self.areas is not None:
            return whole.intersection(self.areas) - self.barred
        return shapely.Polygon() if self.has_mere_boxes else whole - self.barred

    @property
    def known(self) -> shapely.Geometry:
        """The area in which a rockfall would have been labelled."""
        boxes = shapely.box(*self.boxes.T) if self.is_unbounded else [self.reviewed]
        return shapely.union_all([self.mapped, *boxes]) - self.barred

    def check_size(self, width: float, height: float, where: str) -> None:
        """Refuse labels that were drawn on a copy of another size."""
        if (height, width) != self.shape:
            raise InputError(
                f"{where}: was drawn on an image of {width:g} x {height:g} px, but {self.path.name}"
                f" is {self.shape[1]} x {self.shape[0]}. Give the images that were labelled."
            )

    def add_box(self, corners: Iterable[float], where: str) -> None:
        """Add a label, whose corners may come in either order. `where` names its file and line."""
        x1, y1, x2, y2 = corners
        box = np.array([min(x1, x2), min(y1, y2), max(x1, x2), max(y1, y2)])
        inside = box.clip(0, self.shape[::-1] * 2)
        sides, sides_inside = box[2:] - box[:2], inside[2:] - inside[:2]
        if not np.isfinite([x1, y1, x2, y2]).all():
            raise InputError(f"{where}: a corner of the box is not a number. Correct or remove it.")
        if sides.min() < 1:
            raise InputError(
                f"{where}: the box ({x1:g}, {y1:g}, {x2:g}, {y2:g}) is under a pixel wide."
                " Give its corners in pixels."
            )
        if sides_inside.prod() < (1 - OVERHANG) * sides.prod():
            raise InputError(
                f"{where}: the box ({x1:g}, {y1:g}, {x2:g}, {y2:g}) lies outside {self.path.name},"
                f" which is {self.shape[1]} x {self.shape[0]} px. Correct or remove it."
            )
        if (clipped := tuple(inside.tolist())) not in self.corners:
            self.corners.append(clipped)


class ImageFolder:
    """The folder of a label set's images. `images` holds those that labels have named so far."""

    def __init__(self, root: Path, classes: ClassRule | None = None) -> None:
        self.root = Path(os.path.normpath(root))
        self.classes = classes or ClassRule()
        self.images: dict[Path, LabelledImage] = {}

    @cached_property
    def paths(self) -> list[Path]:
        """All scenes in the folder and below it."""
        return list(filter(is_scene, files_below(self.root))) if self.root.is_dir() else []

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for path in self.paths:
            for name in (path.name, path.stem):
                found.setdefault(_folded(name), []).append(path)
        return found

    def image(self, path: Path) -> LabelledImage:
        """The image at a path, which is added to `images` on first use."""
        path = Path(os.path.normpath(path))
        if path not in self.images:
            self.images[path] = LabelledImage.of(path)
        return self.images[path]

    def named(self, name: str, where: str) -> LabelledImage:
        """The image that a label names, whatever its letter case or the folders before it."""
        if name and (self.root / name).is_file():
            return self.image(self.root / name)
        parts = [_folded(part) for part in PureWindowsPath(name).parts] or [""]
        matches = self._by_name.get(parts[-1], [])
        for depth, part in enumerate(reversed(parts[:-1])):
            matches = [
                path for path in matches if _folded(path.parents[depth].name) == part
            ] or matches
            if len(matches) < 2:
                break
        if not matches:
            raise InputError(
                f"{where}: the image {name!r} is not in {self.root}."
                " Put it there, or give --scenes."
            )
        if len(matches) > 1:
            raise InputError(
                f"{where}: {name!r} could be {matches[0]} or {matches[1]}."
                " Write its folder too, or give --scenes."
            )
        return self.image(matches[0])


def _folded(name: str) -> str:
    return normalize("NFC", name).casefold()
