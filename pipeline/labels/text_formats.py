"""Labels in pixels: CSV and COCO JSON."""

import json
from pathlib import Path
from typing import Any

import shapely

from pipeline.errors import InputError
from pipeline.labels.classes import CLASS_TITLES, class_column, rockfall_classes
from pipeline.labels.images import ImageFolder, LabelledImage
from pipeline.scenes.products import IMAGE_SUFFIXES, RAW_SUFFIXES
from pipeline.tables import (
    NumberedRow,
    check_fits_header,
    find_columns,
    is_number,
    only_column,
    parse_number,
    read_rows,
    read_text,
)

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
    "class": CLASS_TITLES,
}
NO_VALUE = {"", "na", "n/a", "nan", "null", "none", "-"}


def read_csv(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a CSV file to the folder's images.

    Its rows hold name, x1, y1, x2, y2 and class, in that order unless a header says otherwise.
    """
    header, columns, rows = _below_header(path, read_rows(path))
    boxed = []
    for line, cells in rows:
        if len(find_columns(cells, COLUMNS)) >= len(CORNERS):  # a header again, in joined files
            continue
        where = f"{path}, line {line}"
        check_fits_header(cells, header, where)
        record = {name: cells[i] if i < len(cells) else "" for name, i in columns.items()}
        image, corners = folder.named(record["name"], where), [record[name] for name in CORNERS]
        if all(corner.lower() in NO_VALUE for corner in corners):
            continue
        box = [parse_number(corner, where) for corner in corners]
        if any(box):  # DeepForest writes 0,0,0,0 for an image without one
            boxed.append((image, box, record.get("class", ""), where))
    wanted = rockfall_classes((kind.lower() for _, _, kind, _ in boxed), path)
    for image, box, kind, where in boxed:
        if kind.lower() in wanted:
            image.add_box(box, where)


def _below_header(
    path: Path, rows: list[NumberedRow]
) -> tuple[list[str], dict[str, int], list[NumberedRow]]:
    """The header, where the columns are, and the rows after any title and header."""
    for index, (line, cells) in enumerate(rows):
        named, where = find_columns(cells, COLUMNS), f"{path}, line {line}"
        if named.keys() >= {"name", *CORNERS}:
            columns = {c: only_column(named[c], cells, where, "Rename one.") for c in CORNERS}
            columns["name"] = named["name"][0]
            values = [
                [row[n] for _, row in rows[index + 1 :] if n < len(row)] for n in range(len(cells))
            ]
            if (position := class_column(cells, values, columns.values())) is not None:
                columns["class"] = position
            return cells, columns, rows[index + 1 :]
        numbers = sum(map(is_number, cells[1:]))
        if numbers >= 2 or Path(cells[0]).suffix.lower() in IMAGE_SUFFIXES | RAW_SUFFIXES:
            return list(COLUMNS), {name: n for n, name in enumerate(COLUMNS)}, rows[index:]
        if sum(map(bool, cells)) > len(CORNERS):
            raise InputError(
                f"{where}: these columns are not understood. Name them name,x1,y1,x2,y2."
            )
    return [], {}, []


def is_coco(path: Path) -> bool:
    """Whether a .json file holds COCO labels, and is not GeoJSON or someone's notes."""
    return b'"annotations"' in path.read_bytes()


def read_coco(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a COCO file to the folder's images.

    An image may carry a `band`, and a `labelled_area` as WKT in pixels; `export` writes those.
    """
    try:
        coco = json.loads(read_text(path))
        images = {entry["id"]: _coco_image(path, entry, folder) for entry in coco["images"]}
        categories = coco.get("categories", [])
        classes = {category["id"]: str(category["name"]) for category in categories}
        # Roboflow lists the name of the whole set as a category above the others.
        groups = {
            category.get("supercategory")
            for category in categories
            if category["name"] != category.get("supercategory")
        }
        used = (classes.get(entry.get("category_id"), "") for entry in coco["annotations"])
        wanted = rockfall_classes(used, path, set(classes.values()) - groups)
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


def _coco_image(path: Path, entry: dict[str, Any], folder: ImageFolder) -> LabelledImage:
    """A snapshot's images lie as they did from its folder, or else where it was exported from."""
    if "exported_from" in entry:
        for image in (path.resolve().parent / entry["file_name"], Path(entry["exported_from"])):
            if image.is_file():
                return folder.image(image)
    return folder.named(entry["file_name"], f"{path}, image {entry['id']}")
