"""Finding the scenes in folders, globs and lists of files."""

import glob
import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from pipeline.errors import InputError
from pipeline.scenes.products import IMAGE_SUFFIXES, RAW_SUFFIXES, archive_label_of, is_scene
from pipeline.wording import printable

SCENE_SUFFIXES = {".lbl", ".xml", *IMAGE_SUFFIXES, *RAW_SUFFIXES}


def find_scenes(
    where: str | Path | Iterable[str | Path], skip: Iterable[Path] = (), kind: str = "scene"
) -> dict[str, Path]:
    """Find the scenes in folders, globs and files, by key: the path below the folder named.

    A link that leads nowhere is listed too, so that it fails by name and is not passed over.
    """
    entries = [where] if isinstance(where, str | Path) else list(where)
    skipped = [path.resolve() for path in skip]
    found: dict[Path, tuple[Path, Path]] = {}  # by real path, so that a scene counts once
    for entry in entries:
        root, paths = _expand(Path(os.path.normpath(Path(entry).expanduser().absolute())))
        barred = [other for other in skipped if not root.resolve().is_relative_to(other)]
        for path in paths:
            real = Path(os.path.realpath(path))  # `resolve` raises for a link to itself
            if not any(map(real.is_relative_to, barred)):
                found.setdefault(real, (path, path.relative_to(root)))
    if not found:
        raise InputError(
            f"{', '.join(map(str, entries))}: no {kind} found."
            " Give GeoTIFF, JPEG 2000, PDS or ISIS files."
        )
    scenes: dict[str, Path] = {}
    for path, below in found.values():
        # Equal names in different folders take on as much of their path as tells them apart.
        depths = range(len(below.parts), len(path.parts) + 1)
        names = (printable("/".join(path.parts[-depth:])) for depth in depths)
        scenes[next(name for name in names if name not in scenes)] = path
    return scenes


def files_below(folder: Path, _above: frozenset[Path] = frozenset()) -> Iterator[Path]:
    """Every file in a folder and its subfolders, linked ones too, that is not hidden."""
    if folder.resolve() in _above:  # a link back up
        return
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "lost+found":
            continue
        if path.is_dir():
            yield from files_below(path, _above | {folder.resolve()})
        else:
            yield path


def _expand(entry: Path) -> tuple[Path, list[Path]]:
    if entry.is_dir():
        return entry, [path for path in files_below(entry) if _is_wanted(path)]
    if os.path.lexists(entry) or not glob.has_magic(str(entry)):
        return entry.parent, [entry]
    root = next(parent for parent in entry.parents if parent.is_dir())
    pattern = str(entry.relative_to(root))
    matches = sorted(root / name for name in glob.iglob(pattern, root_dir=root, recursive=True))  # noqa: PTH207
    listed = set(matches)
    return root, [
        path
        for path in matches
        if _is_wanted(path)
        or (path.suffix.lower() in RAW_SUFFIXES and archive_label_of(path) not in listed)
    ]


def _is_wanted(path: Path) -> bool:
    if path.is_symlink() and not path.exists():
        may_be_a_folder = not path.suffix[1:].isalpha()
        return may_be_a_folder or path.suffix.lower() in SCENE_SUFFIXES
    return is_scene(path)
