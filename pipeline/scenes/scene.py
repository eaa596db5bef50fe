"""Opening a file as a scene."""

import hashlib
import re
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from affine import Affine
from numpy.typing import NDArray
from rasterio import DatasetReader

from pipeline.errors import SceneError
from pipeline.inference.source import Source
from pipeline.scenes.georeference import Georeference, NotGeoreferenced, read_georeference
from pipeline.scenes.products import (
    RAW_SUFFIXES,
    ArchiveLabel,
    archive_label_of,
    companion,
    named_image,
)
from pipeline.scenes.raster import Raster, open_dataset
from pipeline.scenes.square_pixels import (
    GREATEST_STRETCH,
    TOLERATED_STRETCH,
    SquarePixelView,
    stretch,
)

COARSEST_PIXEL_M = 10.0
SIMULATED_TAG = "ROCKFALL_SIMULATED"
AS_QGIS_DRAWS_PIXELS = Affine.scale(1, -1)
SAMPLE_PX = 128
SAMPLE_POSITIONS = [
    (0.5, 0.5),
    *((y, x) for y in (0.3, 0.7) for x in (0.3, 0.7)),
    (0.1, 0.5),
    (0.9, 0.5),
    (0.5, 0.1),
    (0.5, 0.9),
]
HEIGHT_UNITS = {"m", "metre", "meter", "meters", "km"}
SMALLEST_RADIUS_M = 1e5  # an offset this large is the radius that heights are counted from
SMOOTHEST_IMAGE = 6.0  # differences over 16 px to those over 2 px: 8 on a plane, under 4 in images


@dataclass
class Scene:
    """An open image: its pixels, its archive label, and its position on the body if it has one."""

    path: Path
    raster: Raster
    archive_label: ArchiveLabel
    georeference: Georeference | None
    notes: list[str] = field(default_factory=list)  # what was corrected or distrusted
    open_files: ExitStack = field(default_factory=ExitStack)

    def __enter__(self) -> "Scene":
        return self

    def __exit__(self, *exception: object) -> None:
        self.raster.release()
        self.open_files.close()

    @cached_property
    def view(self) -> Source:
        """The pixels as the networks see them."""
        if self.georeference is None:
            return self.raster
        steps = self.georeference.central_steps
        if (ratio := stretch(steps)) > GREATEST_STRETCH:
            raise SceneError(
                f"{self.path}: its ground pixels are {ratio:.0f} times as long as wide."
                " Reproject it, to polar stereographic near a pole."
            )
        return SquarePixelView.of(self.raster, steps) if ratio > TOLERATED_STRETCH else self.raster

    @property
    def view_to_pixels(self) -> Affine:
        """The transform from the pixels of `view` to those of the file."""
        return self.view.to_raster if isinstance(self.view, SquarePixelView) else Affine.identity()

    @property
    def pixels_to_map(self) -> Affine:
        """The transform to map coordinates; without any, to where QGIS draws a bare image."""
        return self.georeference.transform if self.georeference else AS_QGIS_DRAWS_PIXELS

    def searchable(self) -> Source:
        """The view, made ready to be read from end to end."""
        self.raster.prepare_search()
        return self.view

    @cached_property
    def samples(self) -> list[NDArray]:
        """A few patches of the image."""
        height, width = self.raster.shape
        corners = (
            (int(x * max(width - SAMPLE_PX, 0)), int(y * max(height - SAMPLE_PX, 0)))
            for y, x in SAMPLE_POSITIONS
        )
        return [self.raster.read(col, row, SAMPLE_PX, SAMPLE_PX) for col, row in corners]

    @cached_property
    def signature(self) -> str:
        """A short hash of the grid and some pixels, which tells a moved scene from a namesake."""
        grid = repr(
            (self.raster.shape, self.georeference and tuple(self.georeference.transform))
        ).encode()
        return hashlib.sha256(grid + np.nan_to_num(self.samples[0]).tobytes()).hexdigest()[:16]

    def check_is_image(self) -> None:
        """Raise an error if the scene looks like an elevation model, or is too coarse."""
        remedy = "Use --force (in the workflow, force=true) to search it all the same."
        if self._is_elevation_model():
            raise SceneError(
                f"{self.path}: looks like an elevation model, not an image; give it as --dem."
                f" {remedy}"
            )
        pixel_m = self.georeference.pixel_size_m if self.georeference else 0
        if pixel_m > COARSEST_PIXEL_M * 1.001:
            raise SceneError(
                f"{self.path}: at {pixel_m:.4g} m a pixel it is too coarse to show boulders"
                f" (the limit is {COARSEST_PIXEL_M:.0f} m). {remedy}"
            )

    def _is_elevation_model(self) -> bool:
        dataset, index = self.raster.dataset, self.raster.band - 1
        unit = (dataset.units[index] or "").lower()
        if dataset.offsets[index] > SMALLEST_RADIUS_M or unit in HEIGHT_UNITS:
            return True
        if dataset.dtypes[index] == "uint8":
            return False
        near, far = (
            np.concatenate([np.abs(s[:, lag:] - s[:, :-lag]).ravel() for s in self.samples])
            for lag in (2, 16)
        )
        return bool(np.isfinite(far).any() and np.nanmean(far) > SMOOTHEST_IMAGE * np.nanmean(near))

    @property
    def is_simulated(self) -> bool:
        """Whether `rockfall simulate` made the scene."""
        return SIMULATED_TAG in self.raster.dataset.tags()

    def product(self) -> dict[str, str | float | None]:
        """What the label, or failing that the file's tags, say about the observation."""
        tags = "".join(f"\n{key} = {value}" for key, value in self.raster.dataset.tags().items())
        keywords = ArchiveLabel(self.archive_label.text + tags)
        date = re.match(
            r"\d{4}-\d\d-\d\d", keywords.get("START_TIME", "StartTime", "start_date_time") or ""
        )
        return {
            "product_id": keywords.get("PRODUCT_ID", "ProductId", "logical_identifier"),
            "date": date[0] if date else None,
            "incidence_deg": keywords.number("INCIDENCE_ANGLE", "IncidenceAngle"),
        }


def open_scene(path: Path, band: int | None = None) -> Scene:
    """Open an image file, or the archive label of one. Use the scene in a `with` block."""
    if not path.is_file():
        raise SceneError(f"{path}: no such file. Check the path.")
    if not path.stat().st_size:
        raise SceneError(f"{path}: the file is empty. Download or copy it again.")
    label_path = archive_label_of(path)
    archive_label = ArchiveLabel.read(label_path)
    pixels_path = _pixels_path(path, label_path, archive_label)
    is_hirise = label_path is not None and pixels_path.suffix.lower() == ".jp2"
    with ExitStack() as files:
        dataset = described = files.enter_context(closing(open_dataset(pixels_path)))
        raster = Raster(dataset, band, archive_label.number("CORE_NULL") if is_hirise else None)
        if label_path and is_hirise and _describes(label_path, archive_label, dataset.shape):
            # The label's projection is always right, but opening it loses the JP2's nodata.
            described = files.enter_context(closing(open_dataset(label_path)))
        is_from_label = Path(described.name) == label_path
        georeference, notes = _locate(described, archive_label if is_from_label else ArchiveLabel())
        return Scene(path, raster, archive_label, georeference, notes, files.pop_all())


def scene_of_dataset(dataset: DatasetReader, name: Path, band: int | None = None) -> Scene:
    """The scene in a dataset that the caller has opened, and will close."""
    return Scene(name, Raster(dataset, band), ArchiveLabel(), *_locate(dataset, ArchiveLabel()))


def _locate(
    dataset: DatasetReader, archive_label: ArchiveLabel
) -> tuple[Georeference | None, list[str]]:
    """The dataset's georeference if it has one, and notes on what was corrected or distrusted."""
    notes: list[str] = []
    try:
        return read_georeference(dataset, archive_label, notes), notes
    except NotGeoreferenced as reason:
        remedy = "docs/images.md says how to map-project it"
        return None, [*notes, f"{reason}, so positions are in pixels only; {remedy}"]


def _describes(label_path: Path, archive_label: ArchiveLabel, shape: tuple[int, int]) -> bool:
    """False beside a piece cut from the label's image, which has georeferencing of its own."""
    is_whole = (archive_label.number("LINES"), archive_label.number("LINE_SAMPLES")) == shape
    is_projected = archive_label.get("MAP_PROJECTION_TYPE")
    return bool(is_whole and is_projected and named_image(label_path, archive_label))


def _pixels_path(path: Path, label_path: Path | None, archive_label: ArchiveLabel) -> Path:
    """The file that GDAL is to open for the pixels."""
    if label_path is None or label_path.suffix.lower() in RAW_SUFFIXES:
        return path
    if path != label_path:
        return label_path if path.suffix.lower() in RAW_SUFFIXES else path
    image = named_image(path, archive_label)
    if archive_label.image_name and not image:
        raise SceneError(
            f"{path}: its image {archive_label.image_name} is missing."
            " Put both files in one folder."
        )
    image = image or companion(path, ".jp2")
    return image if image and image.suffix.lower() == ".jp2" else path
