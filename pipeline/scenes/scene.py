"""Opening a file as a scene."""

import hashlib
import re
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from pipeline.errors import InputError
from pipeline.inference.source import Source
from pipeline.scenes import squared
from pipeline.scenes.georeference import Georeference, NotGeoreferenced, read_georeference
from pipeline.scenes.products import RAW_SUFFIXES, Label, companion, label_of
from pipeline.scenes.raster import Raster, open_dataset

COARSEST_PIXEL_M = 10.0
SIMULATED_TAG = "ROCKFALL_SIMULATED"
SAMPLE_PX = 128
SAMPLE_PLACES = [
    (0.5, 0.5),
    *((y, x) for y in (0.3, 0.7) for x in (0.3, 0.7)),
    (0.1, 0.5),
    (0.9, 0.5),
    (0.5, 0.1),
    (0.5, 0.9),
]
SMOOTHEST_IMAGE = 6.0  # differences over 16 px to those over 2 px: 8 on a plane, under 4 in images


@dataclass
class Scene:
    path: Path
    raster: Raster
    label: Label
    place: Georeference | None
    notes: list[str] = field(default_factory=list)  # what was corrected or distrusted

    def __enter__(self) -> "Scene":
        return self

    def __exit__(self, *exception: object) -> None:
        self.raster.close()

    @cached_property
    def view(self) -> Source:
        """The pixels as the networks see them."""
        if (
            self.place is None
            or (ratio := squared.stretch(self.place.central_steps)) <= squared.TOLERATED_STRETCH
        ):
            return self.raster
        if ratio > squared.GREATEST_STRETCH:
            raise InputError(
                f"{self.path}: its ground pixels are {ratio:.0f} times as long as wide."
                " Reproject it, to polar stereographic near a pole."
            )
        return squared.Squared.of(self.raster, self.place.central_steps)

    @property
    def view_to_pixels(self) -> Affine:
        return self.view.to_raster if isinstance(self.view, squared.Squared) else Affine.identity()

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
            for y, x in SAMPLE_PLACES
        )
        return [self.raster.read(col, row, SAMPLE_PX, SAMPLE_PX) for col, row in corners]

    @cached_property
    def signature(self) -> str:
        """Tells a moved scene from another of the same name."""
        grid = repr((self.raster.shape, self.place and tuple(self.place.transform))).encode()
        return hashlib.sha256(grid + np.nan_to_num(self.samples[0]).tobytes()).hexdigest()[:16]

    def check_is_image(self) -> None:
        remedy = "Use --force (in the workflow, force=true) to search it all the same."
        if self._is_elevation_model():
            raise InputError(
                f"{self.path}: looks like an elevation model, not an image; give it as --dem."
                f" {remedy}"
            )
        if self.place and self.place.pixel_size_m > COARSEST_PIXEL_M * 1.001:
            raise InputError(
                f"{self.path}: at {self.place.pixel_size_m:.4g} m a pixel it is too coarse to show"
                " boulders"
                f" (the limit is {COARSEST_PIXEL_M:.0f} m). {remedy}"
            )

    def _is_elevation_model(self) -> bool:
        dataset, index = self.raster.dataset, self.raster.band - 1
        if dataset.offsets[index] > 1e5 or (dataset.units[index] or "").lower() in {
            "m",
            "metre",
            "meter",
            "meters",
            "km",
        }:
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
        return SIMULATED_TAG in self.raster.dataset.tags()

    def product(self) -> dict[str, str | float | None]:
        """What the label, or failing that the file's tags, say about the observation."""
        tags = "".join(f"\n{key} = {value}" for key, value in self.raster.dataset.tags().items())
        label = Label(self.label.text + tags)
        date = re.match(
            r"\d{4}-\d\d-\d\d", label.get("START_TIME", "StartTime", "start_date_time") or ""
        )
        return {
            "product_id": label.get("PRODUCT_ID", "ProductId", "logical_identifier"),
            "date": date[0] if date else None,
            "incidence_deg": label.number("INCIDENCE_ANGLE", "IncidenceAngle"),
        }


def open_scene(path: Path, band: int | None = None) -> Scene:
    if not path.is_file():
        raise InputError(f"{path}: no such file. Check the path.")
    if not path.stat().st_size:
        raise InputError(f"{path}: the file is empty. Download or copy it again.")
    label_path = label_of(path)
    label = Label.read(label_path)
    pixels_path = _pixels_path(path, label_path, label)
    is_hirise = label_path is not None and pixels_path.suffix.lower() == ".jp2"
    dataset = open_dataset(pixels_path)
    raster = Raster(dataset, band, label.number("CORE_NULL") if is_hirise else None)
    scene = Scene(path, raster, label, None)
    try:
        with ExitStack() as stack:
            described = dataset
            if label_path and is_hirise and _describes(label_path, label, dataset.shape):
                # The label's projection is always right, but opening it loses the JP2's nodata.
                described = stack.enter_context(open_dataset(label_path))
            from_label = Path(described.name) == label_path
            scene.place = read_georeference(
                described, label if from_label else Label(), scene.notes
            )
    except NotGeoreferenced as reason:
        scene.notes.append(
            f"{reason}, so positions are in pixels only; docs/images.md says how to map-project it"
        )
    return scene


def _describes(label_path: Path, label: Label, shape: tuple[int, int]) -> bool:
    """False beside a piece cut from the label's image, which has georeferencing of its own."""
    is_whole = (label.number("LINES"), label.number("LINE_SAMPLES")) == shape
    return bool(is_whole and label.get("MAP_PROJECTION_TYPE") and _named_image(label_path, label))


def _named_image(label_path: Path, label: Label) -> Path | None:
    """The image that a detached label names, if it is there."""
    name = _image_name(label) or ""
    spellings = (
        label_path.with_name(spelling) for spelling in (name, name.upper(), name.lower()) if name
    )
    return next((path for path in spellings if path.is_file()), None)


def _image_name(label: Label) -> str | None:
    name = label.get("FILE_NAME", "^IMAGE", "^Core", "file_name")
    return Path(name).name if name and "." in name else None


def _pixels_path(path: Path, label_path: Path | None, label: Label) -> Path:
    if label_path is None or label_path.suffix.lower() in RAW_SUFFIXES:
        return path
    if path != label_path:
        return label_path if path.suffix.lower() in RAW_SUFFIXES else path
    if _image_name(label) and not _named_image(path, label):
        raise InputError(
            f"{path}: its image {_image_name(label)} is missing. Put both files in one folder."
        )
    image = _named_image(path, label) or companion(path, ".jp2")
    return image if image and image.suffix.lower() == ".jp2" else path
