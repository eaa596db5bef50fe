"""Labels in pixels: CSV and COCO JSON."""

import json
from itertools import compress
from pathlib import Path
from typing import Any

import shapely
import shapely.affinity

from pipeline.errors import InputError
from pipeline.labels.images import ImageFolder, LabelledImage
from pipeline.scenes.products import IMAGE_SUFFIXES, RAW_SUFFIXES
from pipeline.tables import (
    NumberedRow,
    check_fits_header,
    find_columns,
    is_number,
    only_column,
    parse_number,
    plain_name,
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
}
SIZE_COLUMNS = {"width": {"width", "imagewidth"}, "height": {"height", "imageheight"}}
NO_VALUE = {"", "na", "n/a", "nan", "null", "none", "-"}


def read_csv(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a CSV file to the folder's images.

    Its rows hold name, x1, y1, x2, y2 and class, in that order unless a header says otherwise.
    """
    header, columns, rows = _below_header(path, read_rows(path))
    boxed, sizes = [], find_columns(header, SIZE_COLUMNS)
    for line, cells in rows:
        if len(find_columns(cells, COLUMNS)) >= len(CORNERS):  # a header again, in joined files
            continue
        where = f"{path}, line {line}"
        check_fits_header(cells, header, where)
        cells.extend([""] * (len(header) - len(cells)))
        record = {name: cells[position] for name, position in columns.items()}
        image, corners = folder.named(record["name"], where), [record[name] for name in CORNERS]
        if all(corner.lower() in NO_VALUE for corner in corners):
            continue
        box = [parse_number(corner, where) for corner in corners]
        if any(box):  # DeepForest writes 0,0,0,0 for an image without one
            boxed.append((image, box, cells, where))
            size = [cells[positions[0]] for positions in sizes.values()]
            if len(size) == 2 and all(map(is_number, size)):
                _check_size(image, box, [parse_number(cell, where) for cell in size], where)
    fields = [
        (title, [cells[position] for _, _, cells, _ in boxed])
        for position, title in enumerate(header)
        if position not in columns.values()
    ]
    for image, box, _, where in compress(boxed, folder.classes.rows(fields, len(boxed), path)):
        image.add_box(box, where)


def _check_size(image: LabelledImage, box: list[float], size: list[float], where: str) -> None:
    """A row's width and height are the image's, if they cannot be those of its box or boulder."""
    x1, y1, x2, y2 = box
    if size[0] >= max(x1, x2) > abs(x2 - x1) + 1 and size[1] >= max(y1, y2) > abs(y2 - y1) + 1:
        image.check_size(size[0], size[1], where)


def _below_header(
    path: Path, rows: list[NumberedRow]
) -> tuple[list[str], dict[str, int], list[NumberedRow]]:
    """The header, where the columns are, and the rows after any title and header."""
    for index, (line, cells) in enumerate(rows):
        named, where = find_columns(cells, COLUMNS), f"{path}, line {line}"
        if named.keys() >= {"name", *CORNERS}:
            columns = {c: only_column(named[c], cells, where, "Rename one.") for c in CORNERS}
            # In Pascal VOC's tables, `name` is the class.
            columns["name"] = min(named["name"], key=lambda n: plain_name(cells[n]) == "name")
            return cells, columns, rows[index + 1 :]
        numbers = sum(map(is_number, cells[1:]))
        if numbers >= 2 or Path(cells[0]).suffix.lower() in IMAGE_SUFFIXES | RAW_SUFFIXES:
            return [*COLUMNS, "class"], {name: n for n, name in enumerate(COLUMNS)}, rows[index:]
        if sum(map(bool, cells)) > len(CORNERS) or {"w", "width"} & set(map(plain_name, cells)):
            raise InputError(
                f"{where}: these columns are not understood. Name them name,x1,y1,x2,y2."
            )
    return [], {}, []


def is_coco(path: Path) -> bool:
    """Whether a .json file holds COCO labels, and is not GeoJSON or someone's notes."""
    return b'"annotations"' in path.read_bytes()


def read_coco(path: Path, folder: ImageFolder) -> None:
    """Add the boxes of a COCO file to the folder's images.

    An image may carry a `band`, and a `labelled_area`, `mapped_area` and `barred_area` as WKT in
    pixels; `export` writes those.
    """
    try:
        coco = json.loads(read_text(path))
        if isinstance(coco, list):
            raise InputError(f"{path}: is Label Studio's own JSON. Export as COCO or YOLO instead.")
        images = {entry["id"]: _coco_image(path, entry, folder) for entry in coco["images"]}
        categories = coco.get("categories", [])
        classes = {str(category["id"]): str(category["name"]) for category in categories}
        # Roboflow lists the name of the whole set as a category above the others.
        groups = {
            category.get("supercategory")
            for category in categories
            if category["name"] != category.get("supercategory")
        }
        kinds = [_coco_class(entry, classes, path) for entry in coco["annotations"]]
        wanted = folder.classes.wanted(kinds, path, set(classes.values()) - groups)
        for entry in coco["images"]:
            if entry.get("width") and entry.get("height"):
                where = f"{path}, image {entry['id']}"
                images[entry["id"]].check_size(float(entry["width"]), float(entry["height"]), where)
            if entry.get("band"):
                images[entry["id"]].band = int(entry["band"])
            if "labelled_area" in entry:
                images[entry["id"]].reviewed = shapely.from_wkt(entry["labelled_area"])
            if "mapped_area" in entry:
                images[entry["id"]].areas = shapely.from_wkt(entry["mapped_area"])
            if "barred_area" in entry:
                images[entry["id"]].barred = shapely.from_wkt(entry["barred_area"])
        for annotation, kind in zip(coco["annotations"], kinds, strict=True):
            where = f"{path}, annotation {annotation.get('id')}"
            if annotation["image_id"] not in images:
                raise InputError(
                    f"{where}: names image {annotation['image_id']}, which is not listed."
                    " Correct it."
                )
            if kind in wanted:
                _add_coco_box(annotation, images[annotation["image_id"]], where)
    except InputError:
        raise
    except (ValueError, KeyError, TypeError, shapely.errors.GEOSException) as error:
        raise InputError(
            f"{path}: not COCO JSON with images and annotations ({error}). Export it again."
        ) from error


def _coco_class(annotation: dict[str, Any], classes: dict[str, str], path: Path) -> str:
    number = str(annotation.get("category_id", ""))
    if classes and number and number not in classes:
        raise InputError(
            f"{path}, annotation {annotation.get('id')}: its category {number} is not listed."
            " Correct it."
        )
    return classes.get(number, number)


def _add_coco_box(annotation: dict[str, Any], image: LabelledImage, where: str) -> None:
    x, y, width, height = map(float, annotation["bbox"])
    box = shapely.box(x, y, x + width, y + height)
    if annotation.get("iscrowd"):  # many rockfalls, not told apart: ground to learn nothing from
        image.barred |= box
    elif degrees := (annotation.get("attributes") or {}).get("rotation"):  # CVAT's
        image.add_box(shapely.affinity.rotate(box, float(degrees)).bounds, where)
    else:
        image.add_box((x, y, x + width, y + height), where)


def _coco_image(path: Path, entry: dict[str, Any], folder: ImageFolder) -> LabelledImage:
    """A snapshot's images lie as they did from its folder, or else where it was exported from."""
    if "exported_from" in entry:
        for image in (path.resolve().parent / entry["file_name"], Path(entry["exported_from"])):
            if image.is_file():
                return folder.image(image)
    return folder.named(entry["file_name"], f"{path}, image {entry['id']}")
