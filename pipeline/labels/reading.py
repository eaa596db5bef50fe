"""From a label file or folder to labelled images."""

import sys
from pathlib import Path

from pipeline.errors import InputError
from pipeline.labels.images import ImageFolder, LabelledImage
from pipeline.labels.text_formats import read_coco, read_csv, read_yolo, yolo_files

TABLE_SUFFIXES = {".csv", ".tsv"}
VECTOR_SUFFIXES = {".gpkg", ".shp", ".geojson", ".fgb", ".gml", ".kml", ".sqlite", ".tab"}
LABEL_SUFFIXES = TABLE_SUFFIXES | VECTOR_SUFFIXES | {".json"}


def read_labels(
    labels: Path, scenes: Path | None = None, areas: Path | None = None
) -> list[LabelledImage]:
    for path in (labels, scenes, areas):
        if path and not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
    rmam = sorted(labels.rglob("*_labels/*_labels_*.csv")) if labels.is_dir() else []
    if rmam := [table for table in rmam if not table.name.startswith(".")]:
        images = [image for table in rmam for image in _read_rmam(table)]
    else:
        images = _read_one_set(labels, scenes, areas)
    if not images:
        raise InputError(f"{labels}: names no image. Give rows of name,x1,y1,x2,y2.")
    if unbounded := [image for image in images if image.is_unbounded]:
        print(
            f"{unbounded[0].path.name} and {len(unbounded) - 1} more are full-size scenes, so only"
            " the ground in their"
            " boxes counts. Give --areas to say what was labelled completely.",
            file=sys.stderr,
        )
    return sorted(images, key=lambda image: image.path)


def _rmam_images(table: Path) -> Path:
    return table.parent.with_name(table.parent.name.replace("_labels", "_images"))


def _read_rmam(table: Path) -> list[LabelledImage]:
    folder = ImageFolder(_rmam_images(table))
    read_csv(table, folder)
    for image in folder.images.values():
        image.split, image.group = (
            ("test" if table.name.startswith("test") else "train"),
            table.absolute().parents[1].name,
        )
    return list(folder.images.values())


def _read_one_set(labels: Path, scenes: Path | None, areas: Path | None) -> list[LabelledImage]:
    file = labels if labels.is_file() else _label_file(labels, areas)
    root = labels if labels.is_dir() else labels.parent
    if file and _rmam_images(file.absolute()).is_dir():
        root = _rmam_images(file.absolute())
    if root.name in {"labels", "annotations"} and (root.parent / "images").is_dir():
        root = root.parent
    folder, areas_layer = ImageFolder(scenes or root), None
    if file is None:
        if not (texts := yolo_files(labels)):
            raise InputError(
                f"{labels}: holds no labels. Give a CSV, COCO JSON, YOLO text or vector file."
            )
        read_yolo(texts, folder)
    elif file.suffix.lower() in TABLE_SUFFIXES | {".txt"}:
        read_csv(file, folder)
    elif file.suffix.lower() == ".json":
        read_coco(file, folder)
    else:
        from catalogs.vector_files import layer_names
        from pipeline.labels.vectors import AREAS_LAYER, read_vector

        read_vector(file, folder)
        if areas is None and AREAS_LAYER in layer_names(file):
            areas, areas_layer = file, AREAS_LAYER
    if areas := areas or next(
        (path for path in sorted(root.glob("areas.*")) if path.suffix in VECTOR_SUFFIXES), None
    ):
        from pipeline.labels.vectors import read_areas

        read_areas(areas, areas_layer, folder)
    return list(folder.images.values())


def _label_file(folder: Path, areas: Path | None) -> Path | None:
    files = sorted(path for pattern in ("*", "annotations/*") for path in folder.glob(pattern))
    files = [
        path
        for path in files
        if path.suffix.lower() in LABEL_SUFFIXES
        and path != areas
        and not (path.stem == "areas" or "classes" in path.stem or path.name.startswith("."))
    ]
    files = [path for path in files if path.stem.lower() == "labels"] or files
    if len(files) > 1:
        raise InputError(
            f"{folder}: holds {files[0].name} and {files[1].name}. Give the label file itself."
        )
    return files[0] if files else None
