"""An open scene."""

import re
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

import numpy as np
from affine import Affine
from numpy.typing import NDArray

from catalogs.signatures import signature_of
from pipeline.errors import SceneError
from pipeline.inference.source import Source
from pipeline.scenes.archive_label import ArchiveLabel
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.raster import Raster
from pipeline.scenes.square_pixels import (
    GREATEST_STRETCH,
    TOLERATED_STRETCH,
    SquarePixelView,
    stretch,
)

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


@dataclass
class Scene:
    """An open image: its pixels, its archive label, and its position on the body if it has one."""

    path: Path
    raster: Raster
    archive_label: ArchiveLabel
    has_own_label: bool = False  # and not just that of the product that it was made from
    georeference: Georeference | None = None
    notes: list[str] = field(default_factory=list)  # what was corrected or distrusted
    open_files: ExitStack = field(default_factory=ExitStack)

    def __enter__(self) -> "Scene":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Close the scene's files, and free what reading them took."""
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
    def inner_samples(self) -> NDArray:
        """The samples without an undeclared border, whose great step would outweigh the rest."""
        samples = np.stack(self.samples)
        return np.where(np.isin(samples, self.raster.fill_values), np.nan, samples)

    @cached_property
    def signature(self) -> str:
        """Short hashes that recognise the scene under another name (see `catalogs.signatures`)."""
        transform = tuple(self.georeference.transform) if self.georeference else None
        return signature_of(self.raster.shape, transform, self.samples)

    @cached_property
    def keywords(self) -> ArchiveLabel:
        """The archive label, and after it the file's tags."""
        tags = "".join(f"\n{key} = {value}" for key, value in self.raster.dataset.tags().items())
        return ArchiveLabel(self.archive_label.text + tags)

    @cached_property
    def calibration(self) -> tuple[float, float, str]:
        """The scale, offset and unit of the stored values, from the file or else its label."""
        dataset, index = self.raster.dataset, self.raster.band - 1
        scale, offset, unit = dataset.scales[index], dataset.offsets[index], dataset.units[index]
        # A renamed or converted copy still holds the label's whole numbers.
        is_copy = self.raster.dtype == np.int16 and self.archive_label.image_shape == dataset.shape
        stated = self.archive_label if self.has_own_label or is_copy else ArchiveLabel()
        stated = stated.starting_at(r"OBJECT\s*=\s*IMAGE\s", "<Element_Array>")
        if (scale, offset) == (1, 0):
            scale = stated.number("SCALING_FACTOR") or 1
            offset = stated.number("value_offset" if self.archive_label.is_pds4 else "OFFSET") or 0
        return scale, offset, unit or stated.get("UNIT") or ""

    @property
    def is_simulated(self) -> bool:
        """Whether `rockfall simulate` made the scene."""
        return SIMULATED_TAG in self.raster.dataset.tags()

    def product(self) -> dict[str, str | float | None]:
        """What the label, or failing that the file's tags, say about the observation."""
        keywords = self.keywords
        date = re.match(
            r"\d{4}-\d\d-\d\d", keywords.get("START_TIME", "StartTime", "start_date_time") or ""
        )
        return {
            "product_id": keywords.get("PRODUCT_ID", "ProductId", "logical_identifier"),
            "date": date[0] if date else None,
            "incidence_deg": keywords.number("INCIDENCE_ANGLE", "IncidenceAngle"),
        }
