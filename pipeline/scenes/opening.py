"""Opening a file, or a rasterio dataset, as a scene."""

from contextlib import ExitStack, closing, suppress
from pathlib import Path

from affine import Affine
from rasterio import DatasetReader

from catalogs.frames import Body
from pipeline.errors import SceneError
from pipeline.scenes.archive_label import ArchiveLabel
from pipeline.scenes.georeference import Georeference, NotGeoreferenced
from pipeline.scenes.locating import read_georeference
from pipeline.scenes.products import (
    IMAGE_SUFFIXES,
    RAW_SUFFIXES,
    archive_label_of,
    has_attached_label,
    image_of_label,
    is_detached_label,
    points_at,
)
from pipeline.scenes.raster import Raster, open_dataset
from pipeline.scenes.scene import Scene
from pipeline.wording import printable

NODATA_KEYWORDS = ("CORE_NULL", "MISSING_CONSTANT")


def open_scene(path: Path, band: int | None = None, body: str | None = None) -> Scene:
    """Open an image file, or the archive label of one. Use the scene in a `with` block.

    `body` names the body of an image whose coordinate system claims to be the Earth's.
    """
    _check_is_there(path)
    label_path = archive_label_of(path)
    pixels_path = _pixels_path(path, label_path)
    label_path = pixels_path if has_attached_label(pixels_path) else label_path
    archive_label = ArchiveLabel.read(label_path)
    with ExitStack() as files:
        dataset = described = files.enter_context(closing(open_dataset(pixels_path)))
        is_own_label = label_path and (
            label_path == pixels_path or points_at(label_path, pixels_path)
        )
        nodata = None
        if label_path and is_own_label and label_path != pixels_path:
            # GDAL has opened the image itself, so its label's word on it is still to be heard.
            nodata = archive_label.number(*NODATA_KEYWORDS) if dataset.nodata is None else None
            described = _through_label(label_path, dataset, files) or dataset
        scene = Scene(path, Raster(dataset, band, nodata), archive_label, bool(is_own_label))
        _locate(scene, described, Path(described.name) == label_path, body)
        if dataset.driver == "VRT":
            _take_over_corrections(scene, body)
        scene.open_files = files.pop_all()
        return scene


def scene_of_dataset(
    dataset: DatasetReader, name: Path, band: int | None = None, body: str | None = None
) -> Scene:
    """The scene in a dataset that the caller has opened, and will close."""
    scene = Scene(name, Raster(dataset, band), ArchiveLabel())
    _locate(scene, dataset, False, body)
    return scene


def _check_is_there(path: Path) -> None:
    if path.is_symlink() and not path.exists():
        raise SceneError(
            f"{printable(str(path))}: is a link to {printable(str(path.readlink()))}, which is not"
            " there. Mend the link, or mount its disk."
        )
    if (name := printable(str(path))) != str(path):
        raise SceneError(f"{name}: its name is not UTF-8, which GDAL needs. Rename it.")
    if path.is_dir():
        raise SceneError(f"{path}: is a folder. Give one image, or run `rockfall inventory` on it.")
    if not path.is_file():
        raise SceneError(f"{path}: no such file. Check the path.")
    if not path.stat().st_size:
        raise SceneError(f"{path}: the file is empty. Download or copy it again.")


def _pixels_path(path: Path, label_path: Path | None) -> Path:
    """The file that GDAL is to open: the image, or the label of pixels that have no header."""
    if label_path is None or not is_detached_label(label_path):
        return path
    if path != label_path:
        is_bare = path.suffix.lower() not in IMAGE_SUFFIXES and points_at(label_path, path)
        return label_path if is_bare else path
    image = image_of_label(path)
    if not image and (names := ArchiveLabel.read(path).image_names):
        raise SceneError(f"{path}: its image {names[0]} is missing. Put both files in one folder.")
    opens_alone = image and (image.suffix.lower() == ".jp2" or has_attached_label(image))
    return image if image and opens_alone else path


def _through_label(
    label_path: Path, dataset: DatasetReader, files: ExitStack
) -> DatasetReader | None:
    """The image as its label describes it, where that is better than what the image says.

    A JPEG 2000's own projection may have the old HiRISE fault. A piece that was cut from the
    label's image has another size, and georeferencing of its own.
    """
    if dataset.crs and dataset.driver != "JP2OpenJPEG":
        return None
    with suppress(SceneError):
        described = files.enter_context(closing(open_dataset(label_path)))
        stated = ArchiveLabel.read(label_path).image_shape  # GDAL takes a JPEG 2000's own instead
        is_whole = dataset.shape == (stated if all(stated) else described.shape)
        return described if described.crs and is_whole else None
    return None


def _locate(scene: Scene, dataset: DatasetReader, is_from_label: bool, body: str | None) -> None:
    try:
        scene.georeference = read_georeference(
            dataset, scene.keywords, is_from_label, Body.named(body or ""), scene.notes
        )
    except NotGeoreferenced as reason:
        scene.notes = [f"{reason}, so positions are in pixels only; see docs/images.md"]


def _take_over_corrections(scene: Scene, body: str | None) -> None:
    """GDAL copies its own reading of a source into a VRT, faults and all."""
    vrt = scene.raster.dataset
    sources = [path for path in map(Path, vrt.files[1:]) if _may_be_a_source(path)]
    if not sources:
        return
    with suppress(SceneError), ExitStack() as files:
        source = files.enter_context(open_scene(sources[0], body=body))
        as_gdal_reads = files.enter_context(closing(open_dataset(sources[0])))
        if vrt.dtypes[0] == as_gdal_reads.dtypes[0] and scene.calibration[:2] == (1, 0):
            scene.calibration = source.calibration
        if not (scene.georeference and vrt.crs and vrt.crs == as_gdal_reads.crs):
            return
        scene.notes = source.notes
        if source.georeference is None:
            scene.georeference = None
            return
        mend = source.georeference.transform @ ~as_gdal_reads.transform
        if len(sources) > 1 and not mend.almost_equals(Affine.identity(), 1e-3):
            scene.georeference = None
            scene.notes = [f"GDAL has misplaced {sources[0].name} in it; give the sources instead"]
            return
        scene.georeference = Georeference(
            source.georeference.frame, mend @ vrt.transform, vrt.shape
        )


def _may_be_a_source(path: Path) -> bool:
    is_image = path.suffix.lower() in (IMAGE_SUFFIXES | RAW_SUFFIXES) - {".vrt"}
    return path.is_file() and (is_image or is_detached_label(path))
