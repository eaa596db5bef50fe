"""Real terrain without rockfalls: the ground under rendered tiles, and tiles in its own right."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from pipeline.errors import InputError
from pipeline.inference.source import ArraySource
from pipeline.training.tiles import TILE_PX, Tiles

SMALLEST_SIDE_PX = 256
# Zoom, and turn in degrees. Each raises other false alarms, and the pyramid meets reduced ground.
POSES = ((1, 0), (1, 37), (1.4, 64), (0.7, 18), (0.5, 0), (0.5, 52), (0.35, 75), (0.25, 0))
MOST_NODATA = 0.75


@dataclass(frozen=True)
class Terrain:
    """Grey images by their file names."""

    images: dict[str, NDArray]

    @classmethod
    def read(cls, folder: Path) -> "Terrain":
        """Read every PNG, JPEG and TIFF image in a folder and below it."""
        images = {}
        for path in sorted(folder.rglob("*")):
            if path.suffix.lower() not in {".png", ".jpg", ".tif"}:
                continue
            image = cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)
            if image is None or min(image.shape) < SMALLEST_SIDE_PX:
                raise InputError(
                    f"{path}: a background must be an image of {SMALLEST_SIDE_PX} px a side"
                    " or more."
                )
            images[path.relative_to(folder).as_posix()] = image.astype(np.float32)
        if not images:
            raise InputError(f"{folder}: holds no PNG, JPEG or TIFF image to use as a background.")
        return cls(images)

    def backgrounds(self) -> Tensor:
        """Squares that cover each image, to render on. A small image is mirrored to fill one."""
        filled = (
            np.pad(image, [(0, max(TILE_PX - side, 0)) for side in image.shape], "symmetric")
            for image in self.images.values()
        )
        return torch.from_numpy(np.stack([part for image in filled for part in _squares(image)]))

    def tiles(self) -> Tiles:
        """The terrain as it is, in every pose, as tiles with no rockfall."""
        squares = [
            square.astype(np.float16)
            for image in self.images.values()
            for zoom, turn_deg in POSES
            for square in _squares(_posed(image, zoom, turn_deg))
            if np.isnan(square).mean() <= MOST_NODATA
        ]
        return Tiles.bare(torch.from_numpy(np.stack(squares)))


def _squares(image: NDArray) -> list[NDArray]:
    rows, cols = (
        np.linspace(0, max(side - TILE_PX, 0), -(-side // TILE_PX)).astype(int).tolist()
        for side in image.shape
    )
    return [ArraySource(image).read(col, row, TILE_PX, TILE_PX) for row in rows for col in cols]


def _posed(image: NDArray, zoom: float, turn_deg: float) -> NDArray:
    sampling = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
    image = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=sampling)
    height, width = image.shape
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), turn_deg, 1)
    return cv2.warpAffine(image, turn, (width, height), flags=cv2.INTER_CUBIC, borderValue=np.nan)
