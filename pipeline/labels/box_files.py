"""Labels in one text file for each image: YOLO, and DOTA's rotated boxes as LRD-RB has them."""

import itertools
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray

from pipeline.errors import InputError
from pipeline.labels.images import ImageFolder
from pipeline.scenes.finding import files_below
from pipeline.tables import is_number, parse_number, read_text

LABEL_FOLDERS = {"labels", "labeltxt", "annfiles", "annotations"}
CLASS_LISTS = ("classes.txt", "*.names", "*.labels", "data.yaml", "*.yaml", "*.yml", "notes.json")
DOTA_CORNERS = 8
DOTA_HEADERS = ("imagesource:", "gsd:")
LARGEST_SHARE = 2  # a YOLO coordinate may overhang its image, but past this it is in pixels


@dataclass(frozen=True)
class _Line:
    """One labelled object: its class, and the points that it reaches to."""

    file: Path
    where: str
    kind: str
    points: NDArray
    is_in_pixels: bool  # and not in shares of the image


def box_files(root: Path) -> list[Path]:
    """The label files below `root`: text in a labels folder, or beside the image of its name."""
    images = {path.with_suffix("") for path in ImageFolder(root).paths}
    texts = (path for path in files_below(root) if path.suffix.lower() == ".txt")
    return [
        path
        for path in texts
        if path.name != "classes.txt" and not path.name.upper().startswith("README")
        if path.with_suffix("") in images
        or LABEL_FOLDERS & {root.name.lower(), *map(str.lower, path.relative_to(root).parts[:-1])}
    ]


def find_class_names(*roots: Path) -> tuple[Path | None, dict[str, str]]:
    """The file that names a YOLO set's classes, and those names by number.

    It lies in one of the roots; or else below; or else above, for one split of a set.
    """
    for place, pattern, root in itertools.product(("", "**/", "../"), CLASS_LISTS, roots):
        for path in sorted(root.glob(place + pattern)):
            if names := _class_names(path):
                return path, names
    return None, {}


def _class_names(path: Path) -> dict[str, str]:
    if path.suffix in {".txt", ".names", ".labels"}:
        return {str(n): name.strip() for n, name in enumerate(read_text(path).splitlines())}
    try:
        if path.suffix == ".json":  # Label Studio's
            categories = json.loads(read_text(path))["categories"]
            return {str(category["id"]): str(category["name"]) for category in categories}
        settings = yaml.load(read_text(path), yaml.BaseLoader)
        names = settings["names"]
    except (KeyError, TypeError):
        return {}  # a file of that name for another purpose
    except (yaml.YAMLError, json.JSONDecodeError) as error:
        raise InputError(f"{path}: its class names cannot be read. Export it again.") from error
    if "kpt_shape" in settings:
        raise InputError(f"{path}: describes keypoints. Export the set for detection instead.")
    numbered = names.items() if isinstance(names, dict) else enumerate(np.atleast_1d(names))
    return {str(number): str(name) for number, name in numbered}


def read_box_files(files: list[Path], names: dict[str, str], folder: ImageFolder) -> None:
    """Add the objects of the files to the folder's images, each as the upright box around it."""
    lines = [line for file in files for line in _lines(file, names)]
    wanted = folder.classes.wanted(
        (line.kind for line in lines), files[0].parent, filter(None, names.values())
    )
    images = {file: folder.named(str(_image_stem(file)), str(file)) for file in files}
    image_folders = {image.path.parent for image in images.values()}
    for path in folder.paths:
        if path.parent in image_folders:  # no label file means no rockfall
            folder.image(path)
    for line in lines:
        if line.kind in wanted:
            image = images[line.file]
            points = line.points if line.is_in_pixels else line.points * image.shape[::-1]
            image.add_box([*points.min(axis=0), *points.max(axis=0)], line.where)


def _lines(file: Path, names: dict[str, str]) -> Iterator[_Line]:
    for number, text in enumerate(read_text(file).splitlines(), 1):
        cells, where = text.split(), f"{file}, line {number}"
        if not cells or text.startswith(DOTA_HEADERS):
            continue
        if is_dota := _is_dota(cells):
            cells = _class_last(cells)
            coordinates, (kind, *rest) = cells[:DOTA_CORNERS], cells[DOTA_CORNERS:]
            kind = " ".join([kind, *(word for word in rest if not is_number(word))])
        elif len(cells) >= 5 and len(cells) % 2:
            kind, *coordinates = cells
        else:
            raise InputError(
                f"{where}: not a YOLO box. Write class, centre x, centre y, width and height."
            )
        points = np.reshape([parse_number(cell, where) for cell in coordinates], (-1, 2))
        if len(points) == 2:
            points = points[0] + [[-0.5], [0.5]] * points[1]
        if is_number(kind):
            kind = f"{parse_number(kind, where):g}"
            if names and kind not in names:
                raise InputError(f"{where}: the class {kind} has no name. Add it to the list.")
        yield _Line(file, where, names.get(kind, kind), points, is_dota)


def _is_dota(cells: list[str]) -> bool:
    """Four corners in pixels, then the class and perhaps a difficulty."""
    if len(cells) <= DOTA_CORNERS or not all(map(is_number, cells[:DOTA_CORNERS])):
        return False
    largest = max(parse_number(cell, "") for cell in cells[1:DOTA_CORNERS])
    return largest > LARGEST_SHARE or not is_number(cells[DOTA_CORNERS])


def _class_last(cells: list[str]) -> list[str]:
    """Some tools write the class before the corners. Only the right reading gives a rectangle."""
    if len(cells) > DOTA_CORNERS + 1 or not all(map(is_number, cells)):
        return cells

    def skew(reading: list[str]) -> float:
        a, b, c, d = np.reshape([parse_number(cell, "") for cell in reading[:-1]], (4, 2))
        return float(np.abs(a - b + c - d).sum())

    return min(cells, [*cells[1:], cells[0]], key=skew)


def _image_stem(text_file: Path) -> Path:
    parts = text_file.with_suffix("").parts[-4:]
    return Path(*("images" if part.lower() in LABEL_FOLDERS else part for part in parts))
