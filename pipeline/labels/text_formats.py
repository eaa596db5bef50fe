"""Labels in pixels: CSV, COCO JSON and YOLO text."""

import json
import re
from pathlib import Path

import numpy as np
import shapely

from pipeline.errors import InputError
from pipeline.labels.images import ImageFolder, rockfall_classes
from pipeline.scenes.products import IMAGE_SUFFIXES, RAW_SUFFIXES
from pipeline.tables import find_columns, parse_number, read_rows, read_text

CORNERS = ("x1", "y1", "x2", "y2")
COLUMNS = {
    "name": {
        "name",
        "image",
        "imageid",
        "imagename",
        "imagepath",
        "file",
        "filename",
        "path",
        "scene",
        "img",
    },
    "x1": {"x1", "xmin", "colmin", "left"},
    "y1": {"y1", "ymin", "rowmin", "top"},
    "x2": {"x2", "xmax", "colmax", "right"},
    "y2": {"y2", "ymax", "rowmax", "bottom"},
    "class": {"label", "class", "classname", "category"},
}
NO_VALUE = {"", "na", "n/a", "nan", "null", "none", "-"}


def read_csv(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a CSV file to the folder's images.

    Its rows hold name, x1, y1, x2, y2 and class, in that order unless a header says otherwise.
    """
    columns, rows = _below_header(path, read_rows(path))
    records = [
        (
            f"{path}, line {line}",
            {name: cells[i] if i < len(cells) else "" for name, i in columns.items()},
        )
        for line, cells in rows
        if len(find_columns(cells, COLUMNS))
        < len(CORNERS)  # a header again, where files were joined
    ]
    boxed = [
        (where, record)
        for where, record in records
        if any(record[c].lower() not in NO_VALUE for c in CORNERS)
    ]
    wanted = rockfall_classes((record.get("class", "").lower() for _, record in boxed), path)
    for where, record in records:
        folder.named(record["name"], where)
    for where, record in boxed:
        if record.get("class", "").lower() in wanted:
            folder.named(record["name"], where).add_box(
                [parse_number(record[c], where) for c in CORNERS], where
            )


def _below_header(
    path: Path, rows: list[tuple[int, list[str]]]
) -> tuple[dict[str, int], list[tuple[int, list[str]]]]:
    """Where the columns are, and the rows after any title and header."""
    for index, (line, cells) in enumerate(rows):
        named = find_columns(cells, COLUMNS)
        if named.keys() >= {"name", *CORNERS}:
            return named, rows[index + 1 :]
        numbers = sum(bool(re.fullmatch(r"[-+]?[\d.,]+", cell)) for cell in cells[1:])
        if numbers >= 2 or Path(cells[0]).suffix.lower() in IMAGE_SUFFIXES | RAW_SUFFIXES:
            return {name: position for position, name in enumerate(COLUMNS)}, rows[index:]
        if sum(map(bool, cells)) > len(CORNERS):
            raise InputError(
                f"{path}, line {line}: these columns are not understood."
                " Name them name,x1,y1,x2,y2."
            )
    return {}, []


def read_coco(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a COCO file to the folder's images.

    An image may carry a `band`, and a `labelled_area` as WKT in pixels; `export` writes those.
    """
    try:
        coco = json.loads(read_text(path))
        images = {
            entry["id"]: folder.named(entry["file_name"], f"{path}, image {entry['id']}")
            for entry in coco["images"]
        }
        classes = {category["id"]: str(category["name"]) for category in coco.get("categories", [])}
        wanted = rockfall_classes(
            (classes.get(a.get("category_id"), "") for a in coco["annotations"]), path
        )
        for entry in coco["images"]:
            if entry.get("band"):
                images[entry["id"]].band = int(entry["band"])
            if "labelled_area" in entry:
                images[entry["id"]].areas = shapely.from_wkt(entry["labelled_area"])
        for annotation in coco["annotations"]:
            where = f"{path}, annotation {annotation.get('id')}"
            if annotation["image_id"] not in images:
                raise InputError(
                    f"{where}: names image {annotation['image_id']}, which is not listed."
                    " Correct it."
                )
            if classes.get(annotation.get("category_id"), "") in wanted:
                x, y, width, height = map(float, annotation["bbox"])
                images[annotation["image_id"]].add_box((x, y, x + width, y + height), where)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, shapely.errors.GEOSException) as error:
        raise InputError(
            f"{path}: not COCO JSON with images and annotations ({error}). Export it again."
        ) from error


def yolo_files(root: Path) -> list[Path]:
    """The YOLO files below `root`: text in a `labels` folder, or beside the image of its name."""
    images = {path.with_suffix("") for path in ImageFolder(root).paths}
    texts = (path for path in sorted(root.rglob("*.txt")) if path.name != "classes.txt")
    return [
        path
        for path in texts
        if "labels" in path.relative_to(root.parent).parts[:-1] or path.with_suffix("") in images
    ]


def class_list(folder: ImageFolder) -> Path | None:
    """The file that names a YOLO set's classes, if it has one."""
    return next(folder.root.rglob("classes.txt"), None)


def read_yolo(files: list[Path], folder: ImageFolder) -> None:
    """Add the boxes of YOLO files to the folder's images.

    A line holds a class, then a box's centre and size or a polygon, in shares of the image.
    """
    lines = [
        (path, n, line.split())
        for path in files
        for n, line in enumerate(read_text(path).splitlines(), 1)
        if line.strip()
    ]
    listing = class_list(folder)
    names = (
        {str(n): name.strip() for n, name in enumerate(read_text(listing).splitlines())}
        if listing
        else {}
    )
    wanted = rockfall_classes(
        (names.get(cells[0], cells[0]) for *_, cells in lines), files[0].parent
    )
    images = {path: folder.named(str(_image_stem(path)), str(path)) for path in files}
    for sibling in {
        image.path.parent for image in images.values()
    }:  # no label file means no rockfall
        for path in folder.paths:
            if path.parent == sibling:
                folder.image(path)
    for path, line, (kind, *cells) in lines:
        where = f"{path}, line {line}"
        if len(cells) < len(CORNERS) or len(cells) % 2:
            raise InputError(
                f"{where}: not a YOLO box. Write class, centre x, centre y, width and height."
            )
        points = (
            np.reshape([parse_number(cell, where) for cell in cells], (-1, 2))
            * images[path].shape[::-1]
        )
        if len(points) == 2:
            points = points[0] + [[-0.5], [0.5]] * points[1]
        if names.get(kind, kind) in wanted:
            images[path].add_box([*points.min(axis=0), *points.max(axis=0)], where)


def _image_stem(text_file: Path) -> Path:
    return Path(
        *("images" if part == "labels" else part for part in text_file.with_suffix("").parts[-4:])
    )
