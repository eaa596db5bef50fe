"""Every file that a scene's pixels or position come from."""

from contextlib import suppress
from pathlib import Path
from xml.etree import ElementTree

from pipeline.errors import SceneError
from pipeline.scenes.products import archive_label_of, companion, image_of_label, is_detached_label
from pipeline.scenes.raster import open_dataset

# QGIS writes these beside an image that it shows. They change neither pixels nor position.
OVERVIEW_SUFFIX = ".ovr"
CONTAINER_TAGS = {"PAMDataset", "PAMRasterBand", "Metadata"}
IGNORED_KEYS = ("STATISTICS_", "INTERLEAVE", "COMPRESSION")


def files_of_scene(path: Path) -> list[Path]:
    """The scene's file, its archive label and image, GDAL's sidecars, and a VRT's sources.

    Only files that exist are listed. A damaged scene gives as many as can be told.
    """
    found: dict[Path, Path] = {}  # by real path, since one file can be named in many ways
    waiting = [path]
    while waiting:
        file = waiting.pop()
        if file.is_file() and file.resolve() not in found and _affects_the_scene(file):
            found[file.resolve()] = file
            waiting += [*_named_by_archive_label(file), *_read_by_gdal(file)]
            waiting += filter(None, [companion(file, ".prj")])
    return sorted(found.values())


def _named_by_archive_label(path: Path) -> list[Path]:
    if (label_path := archive_label_of(path)) is None:
        return []
    if label_path != path or not is_detached_label(path):
        return [label_path]
    return list(filter(None, [image_of_label(path)]))


def _read_by_gdal(path: Path) -> list[Path]:
    with suppress(SceneError, UnicodeError), open_dataset(path) as dataset:
        return [Path(name) for name in dataset.files]
    return []


def _affects_the_scene(path: Path) -> bool:
    if path.name.lower().endswith(".aux.xml"):
        with suppress(ElementTree.ParseError):
            return _holds_more_than_statistics(ElementTree.parse(path).getroot())
    return path.suffix.lower() != OVERVIEW_SUFFIX


def _holds_more_than_statistics(element: ElementTree.Element) -> bool:
    if element.tag == "Histograms" or element.get("key", "").startswith(IGNORED_KEYS):
        return False
    return element.tag not in CONTAINER_TAGS or any(map(_holds_more_than_statistics, element))
