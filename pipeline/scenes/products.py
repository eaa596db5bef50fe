"""Which files make up a scene: which is the image, and which its archive label."""

import re
from pathlib import Path

from pipeline.scenes.archive_label import ArchiveLabel

PICTURE_SUFFIXES = {".png", ".jpg", ".jpeg"}
IMAGE_SUFFIXES = {".tif", ".tiff", ".gtiff", ".geotiff", ".vrt", ".jp2", ".j2k", *PICTURE_SUFFIXES}
RAW_SUFFIXES = {".img", ".cub"}
ATTACHED_LABEL = re.compile(rb"(?i)PDS_VERSION_ID|ODL_VERSION_ID|Object\s*=\s*IsisCube")
WORLD_FILE_SUFFIXES = (".wld", ".pgw", ".jgw", ".pngw", ".jpgw")
PREVIEW_ENDING = re.compile(r"(?i)[._-](a?browse|thumb(nail)?|pyr|mask)$")


def companion(path: Path, suffix: str) -> Path | None:
    """The file of the same stem with another suffix, in either case."""
    options = (path.with_suffix(suffix.upper()), path.with_suffix(suffix.lower()))
    return next((option for option in options if option.is_file()), None)


def image_of_label(label_path: Path) -> Path | None:
    """The image that a detached label points at, in whichever letter case it is there."""
    if not (names := ArchiveLabel.read(label_path).image_names):
        return companion(label_path, ".jp2") or companion(label_path, ".img")
    spellings = (
        label_path.with_name(spelling)
        for name in names
        for spelling in (name, name.upper(), name.lower())
    )
    return next((path for path in spellings if path.is_file()), None)


def is_detached_label(path: Path) -> bool:
    """Whether a file is an archive label with no pixels of its own."""
    if path.suffix.lower() == ".xml":
        return ArchiveLabel.read(path).is_pds4
    return path.suffix.lower() == ".lbl"


def has_attached_label(path: Path) -> bool:
    """Whether a raw image begins with its own archive label."""
    if path.suffix.lower() not in RAW_SUFFIXES:
        return False
    with path.open("rb") as file:
        return ATTACHED_LABEL.search(file.read(256)) is not None


def detached_labels_of(image: Path) -> list[Path]:
    """The labels beside an image that bear its name, those that point at it first.

    LOLA calls the label of `X.JP2` `X_JP2.LBL`.
    """
    stems = (f"{image.stem}_{image.suffix[1:]}", image.name, image.stem)
    found = (
        companion(image.with_name(f"{stem}.label"), suffix)
        for stem in stems
        for suffix in (".lbl", ".xml")
    )
    labels = [path for path in found if path and is_detached_label(path)]
    return sorted(labels, key=lambda label: not points_at(label, image))


def points_at(label_path: Path, image: Path) -> bool:
    """Whether a detached label is this image's own, and not that of a namesake."""
    archive_label = ArchiveLabel.read(label_path)
    if not archive_label.image_names:
        return image.suffix.lower() in {*RAW_SUFFIXES, ".jp2"}
    return image.name.lower() in map(str.lower, archive_label.image_names)


def archive_label_of(path: Path) -> Path | None:
    """The file that holds a scene's archive label: the scene's own file, or else one beside it."""
    if is_detached_label(path) or has_attached_label(path):
        return path
    return next(iter(detached_labels_of(path)), None)


def is_scene(path: Path) -> bool:
    """Whether a file counts as a scene of its own, so that each product counts once.

    An image that can be opened by itself stands for its label, and a label for bare pixels.
    """
    suffix = path.suffix.lower()
    if path.name.startswith(".") or not path.is_file():
        return False
    if suffix in RAW_SUFFIXES:
        return has_attached_label(path) or not own_labels(path)
    if is_detached_label(path):
        return _stands_for_its_image(path)
    return suffix in IMAGE_SUFFIXES and not _is_thumbnail(path)


def own_labels(image: Path) -> list[Path]:
    """The detached labels that point at an image."""
    return [label for label in detached_labels_of(image) if points_at(label, image)]


def _stands_for_its_image(label_path: Path) -> bool:
    image = image_of_label(label_path)
    if image is None:  # missing, which is worth an error unless it has been converted
        return not any(companion(label_path, s) for s in IMAGE_SUFFIXES - PICTURE_SUFFIXES)
    if image.suffix.lower() in IMAGE_SUFFIXES or has_attached_label(image):
        return False
    return next(iter(own_labels(image)), label_path) == label_path


def _is_thumbnail(path: Path) -> bool:
    """A preview of a product beside it: one so named, or a picture of its name with no position."""
    stem = PREVIEW_ENDING.sub("", path.stem)
    if stem == path.stem and (path.suffix.lower() not in PICTURE_SUFFIXES or _has_position(path)):
        return False
    products = (IMAGE_SUFFIXES | RAW_SUFFIXES) - PICTURE_SUFFIXES - {".vrt"}
    return any(companion(path.with_name(stem + path.suffix), suffix) for suffix in products)


def _has_position(picture: Path) -> bool:
    sidecar = picture.with_name(f"{picture.name}.aux.xml")
    is_in_sidecar = sidecar.is_file() and b"<GeoTransform>" in sidecar.read_bytes()
    return is_in_sidecar or any(companion(picture, suffix) for suffix in WORLD_FILE_SUFFIXES)
