"""From a label file or folder to labelled images."""

import logging
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from catalogs.vector_files import layer_names
from pipeline.errors import InputError
from pipeline.labels.box_files import LABEL_FOLDERS, box_files, find_class_names, read_box_files
from pipeline.labels.classes import ClassRule
from pipeline.labels.images import ImageFolder, LabelledImage
from pipeline.labels.text_formats import is_coco, read_coco, read_csv
from pipeline.labels.vectors import AREAS_LAYER, read_areas, read_vector
from pipeline.scenes.finding import files_below
from pipeline.scenes.products import companion

logger = logging.getLogger(__name__)

TABLE_SUFFIXES = {".csv", ".tsv"}
VECTOR_SUFFIXES = {".gpkg", ".shp", ".geojson", ".fgb", ".gml", ".kml", ".sqlite", ".tab", ".gdb"}
LABEL_SUFFIXES = TABLE_SUFFIXES | VECTOR_SUFFIXES | {".json"}
SPLITS = dict.fromkeys(("train", "training", "val", "valid", "validation"), "train")  # by folder
SPLITS |= dict.fromkeys(("test", "testing"), "test")
COMPANION_SUFFIXES = {  # the other files of a layer
    ".shp": (".shx", ".dbf", ".prj", ".cpg"),
    ".tab": (".dat", ".map", ".id"),
    ".gml": (".xsd",),
}


@dataclass(frozen=True)
class LabelSet:
    """Labelled images, and the label files that they were read from."""

    images: list[LabelledImage]
    files: list[Path]

    @property
    def test_images(self) -> list[LabelledImage]:
        """The images of the set's own test split, if it has one."""
        return [image for image in self.images if image.split == "test"]


def read_labels(
    labels: str | Path,
    scenes: str | Path | None = None,
    areas: str | Path | None = None,
    band: int | None = None,
) -> LabelSet:
    """Read a label file, or a folder that holds one, in any of the formats of docs/training.md.

    `scenes` is the folder of the images, if they do not lie beside the labels. `areas` outlines
    what was labelled completely. `band` is read from each image that has several.
    """
    labels = Path(labels)
    scenes, areas = (Path(path) if path else None for path in (scenes, areas))
    for path in (labels, scenes, areas):
        if path and not path.exists():
            raise InputError(f"{path}: no such file or folder. Check the path.")
    if tables := _rmam_tables(labels):
        found = LabelSet([image for table in tables for image in _read_rmam(table)], tables)
    elif splits := _split_folders(labels):
        found = _read_splits(splits, scenes, areas)
    else:
        found = _read_one_set(labels, scenes, areas, ClassRule())
    if not found.images:
        raise InputError(f"{labels}: names no image. Give rows of name,x1,y1,x2,y2.")
    if unbounded := [image for image in found.images if image.is_unbounded]:
        logger.warning(
            "%s and %d more are full-size scenes, so only the ground in their boxes counts."
            " Give --areas to say what was labelled completely.",
            unbounded[0].path.name,
            len(unbounded) - 1,
        )
    for image in found.images:
        if band and image.band_count > 1:
            image.band = band
    files = {part for file in found.files for part in _parts_of(file)}
    return LabelSet(sorted(found.images, key=lambda image: image.path), sorted(files))


def is_drawn_in_a_gis(labels: Path) -> bool:
    """Whether the labels are a vector layer, which lies on scenes and does not name images."""
    if labels.suffix.lower() == ".json":
        return b'"FeatureCollection"' in labels.read_bytes()
    return labels.suffix.lower() in VECTOR_SUFFIXES


def _parts_of(file: Path) -> list[Path]:
    if file.is_dir():  # a file geodatabase
        return [path for path in files_below(file) if path.suffix != ".lock"]
    suffixes = COMPANION_SUFFIXES.get(file.suffix.lower(), ())
    return [file, *(path for suffix in suffixes if (path := companion(file, suffix)))]


def _split_folders(labels: Path) -> list[Path]:
    """The folders of a set that is laid out as Roboflow does, each with labels of its own."""
    if not labels.is_dir() or _label_file(labels, None):
        return []
    folders = (path for path in sorted(labels.glob("*/")) if path.name.lower() in SPLITS)
    return [folder for folder in folders if _label_file(folder, None) or box_files(folder)]


def _read_splits(folders: list[Path], scenes: Path | None, areas: Path | None) -> LabelSet:
    classes, images, files = ClassRule(), [], []
    for folder in folders:  # only to learn whether any split has a class called rockfall
        with suppress(InputError):
            _read_one_set(folder, scenes, areas, classes)
        if classes.has_met_rockfall:
            break
    for folder in folders:
        found = _read_one_set(folder, scenes, areas, classes)
        images += [replace(image, split=SPLITS[folder.name.lower()]) for image in found.images]
        files += found.files
    return LabelSet(images, files)


def _rmam_tables(labels: Path) -> list[Path]:
    tables = sorted(labels.rglob("*_labels/*_labels_*.csv")) if labels.is_dir() else []
    return [table for table in tables if not table.name.startswith(".")]


def _rmam_images(table: Path) -> Path:
    return table.parent.with_name(table.parent.name.replace("_labels", "_images"))


def _read_rmam(table: Path) -> list[LabelledImage]:
    folder = ImageFolder(_rmam_images(table))
    read_csv(table, folder)
    for image in folder.images.values():
        image.split = "test" if table.name.startswith("test") else "train"
        image.group = table.absolute().parents[1].name
    return list(folder.images.values())


def _read_one_set(
    labels: Path, scenes: Path | None, areas: Path | None, classes: ClassRule
) -> LabelSet:
    is_one_file = labels.is_file() or labels.suffix.lower() == ".gdb"
    file = labels if is_one_file else _label_file(labels, areas)
    root = labels.parent if is_one_file else labels
    if file and _rmam_images(file.absolute()).is_dir():
        root = _rmam_images(file.absolute())
    if root.name.lower() in LABEL_FOLDERS and (root.parent / "images").is_dir():
        root = root.parent
    folder, areas_layer, files = ImageFolder(scenes or root, classes), None, [file]
    if file is None:
        if not (texts := box_files(labels)):
            raise InputError(
                f"{labels}: holds no labels. Give a CSV, COCO JSON, YOLO, DOTA or vector file."
            )
        class_list, names = find_class_names(root, folder.root)
        read_box_files(texts, names, folder)
        files = [*texts, class_list]
        for image in folder.images.values():  # ultralytics keeps its splits below `images`
            image.split = "test" if image.path.parts[-3:-1] == ("images", "test") else "train"
    elif file.suffix.lower() in TABLE_SUFFIXES | {".txt"}:
        read_csv(file, folder)
    elif file.suffix.lower() == ".json" and not is_drawn_in_a_gis(file):
        read_coco(file, folder)
    else:
        read_vector(file, folder)
        if areas is None and AREAS_LAYER in layer_names(file):
            areas, areas_layer = file, AREAS_LAYER
    beside = (path for path in sorted(root.glob("areas.*")) if path.suffix in VECTOR_SUFFIXES)
    if areas := areas or next(beside, None):
        read_areas(areas, areas_layer, folder)
    return LabelSet(list(folder.images.values()), [path for path in (*files, areas) if path])


def _label_file(folder: Path, areas: Path | None) -> Path | None:
    files = sorted(path for pattern in ("*", "annotations/*") for path in folder.glob(pattern))
    files = [
        path
        for path in files
        if path.suffix.lower() in LABEL_SUFFIXES
        and path != areas
        and (path.suffix.lower() != ".json" or is_coco(path) or is_drawn_in_a_gis(path))
        and not (path.stem == "areas" or "classes" in path.stem or path.name.startswith("."))
        and not (path.name == "results.csv" and (folder / "labels").is_dir())  # ultralytics' log
    ]
    files = [path for path in files if path.stem.lower() == "labels"] or files
    if len(files) > 1:
        raise InputError(
            f"{folder}: holds {files[0].name} and {files[1].name}. Give the label file itself."
        )
    return files[0] if files else None
