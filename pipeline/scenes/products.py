"""Which files make up a scene, and what its archive label says."""

import glob
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pipeline.errors import InputError

IMAGE_SUFFIXES = {".tif", ".tiff", ".vrt", ".jp2", ".png", ".jpg", ".jpeg"}
RAW_SUFFIXES = {".img", ".cub"}
LABEL_BYTES = 200_000


@dataclass(frozen=True)
class ArchiveLabel:
    """The text of a PDS3, PDS4 or ISIS label; empty for a file without one."""

    text: str = ""

    @classmethod
    def read(cls, path: Path | None) -> "ArchiveLabel":
        """Read the label at the start of a file; no file gives an empty label."""
        if path is None:
            return cls()
        with path.open("rb") as file:
            return cls(file.read(LABEL_BYTES).decode("latin-1"))

    def get(self, *keywords: str) -> str | None:
        """The value of the first keyword present, written `KEY = value` or `<key>value</key>`."""
        for keyword in keywords:
            key = re.escape(keyword)
            pattern = rf'(?im)^\s*{key}\s*=\s*\(?\s*"?([^"<,\r\n]+)|<(?:\w+:)?{key}\b[^>]*>([^<]+)'
            if match := re.search(pattern, self.text):
                return (match[1] or match[2]).strip()
        return None

    def number(self, *keywords: str) -> float | None:
        """The number at the start of what `get` gives, without its unit."""
        match = re.match(r"[-+]?\d+\.?\d*([eE][-+]?\d+)?", self.get(*keywords) or "")
        return float(match[0]) if match else None

    @property
    def image_name(self) -> str | None:
        """The name of the image file that a detached label points at."""
        name = self.get("FILE_NAME", "^IMAGE", "^Core", "file_name")
        return Path(name).name if name and "." in name else None


def named_image(label_path: Path, archive_label: ArchiveLabel) -> Path | None:
    """The image that a detached label points at, in whichever letter case it is there."""
    if not (name := archive_label.image_name):
        return None
    spellings = (label_path.with_name(spelling) for spelling in (name, name.upper(), name.lower()))
    return next((path for path in spellings if path.is_file()), None)


def companion(path: Path, suffix: str) -> Path | None:
    """The file of the same stem with another suffix, in either case."""
    options = (path.with_suffix(suffix.upper()), path.with_suffix(suffix.lower()))
    return next((option for option in options if option.is_file()), None)


def archive_label_of(path: Path) -> Path | None:
    """The file that holds a scene's archive label: one beside it, or the scene's own."""
    if _is_detached_label(path):
        return path
    detached = (companion(path, suffix) for suffix in (".lbl", ".xml"))
    attached = path if path.suffix.lower() in RAW_SUFFIXES else None
    return next((label for label in detached if label and _is_detached_label(label)), attached)


def _is_detached_label(path: Path) -> bool:
    if path.suffix.lower() == ".xml":
        return "Product_Observational" in ArchiveLabel.read(path).text
    return path.suffix.lower() == ".lbl"


def is_scene(path: Path) -> bool:
    """Whether a file counts as a scene of its own.

    Of an archive label and its image, the one that holds the pixels' format stands for both.
    """
    suffix = path.suffix.lower()
    if path.name.startswith(".") or not path.is_file():
        return False
    if suffix in RAW_SUFFIXES:
        return archive_label_of(path) == path
    if _is_detached_label(path):
        return archive_label_of(path.with_suffix(".img")) == path and not any(
            companion(path, s) for s in IMAGE_SUFFIXES
        )
    return suffix in IMAGE_SUFFIXES


def find_scenes(
    where: str | Path | Iterable[str | Path], skip: Iterable[Path] = ()
) -> dict[str, Path]:
    """Find the scenes in folders, globs and files, by key: the path below the folder named."""
    entries = [where] if isinstance(where, str | Path) else list(where)
    skipped = [path.absolute() for path in skip]
    found: dict[Path, Path] = {}
    for entry in entries:
        root, paths = _expand(Path(entry).expanduser().absolute())
        for path in paths:
            if not any(
                path.is_relative_to(other) and not root.is_relative_to(other) for other in skipped
            ):
                found.setdefault(path, path.relative_to(root))
    if not found:
        raise InputError(
            f"{', '.join(map(str, entries))}: no scene found."
            " Give GeoTIFF, JPEG 2000, PDS or ISIS files."
        )
    scenes: dict[str, Path] = {}
    for path, below in found.items():
        # Equal names in different folders take on as much of their path as tells them apart.
        names = (
            "/".join(path.parts[-depth:]) for depth in range(len(below.parts), len(path.parts) + 1)
        )
        scenes[next(name for name in names if name not in scenes)] = path
    return scenes


def _expand(entry: Path) -> tuple[Path, list[Path]]:
    if entry.is_dir():
        visible = (
            p
            for p in entry.rglob("*")
            if not any(part.startswith(".") for part in p.relative_to(entry).parts)
        )
        return entry, sorted(filter(is_scene, visible))
    if entry.exists() or not glob.has_magic(str(entry)):
        return entry.parent, [entry]
    root = next(parent for parent in entry.parents if parent.is_dir())
    matches = sorted(root.glob(str(entry.relative_to(root))))
    return root, [
        path
        for path in matches
        if is_scene(path)
        or (path.suffix.lower() in RAW_SUFFIXES and archive_label_of(path) not in matches)
    ]
