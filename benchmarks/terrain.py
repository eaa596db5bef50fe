"""Large scenes tiled up from small real images."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

PIECE_PX = 512


def image_paths(folder: Path, pattern: str = "*") -> list[Path]:
    return sorted(path for path in folder.rglob(pattern) if path.suffix in {".png", ".jpg", ".tif"})


def strips(
    paths: list[Path], shape: tuple[int, int], seed: int = 0, mirrored: bool = False
) -> Iterator[NDArray]:
    """Rows of randomly cut and turned pieces, each image drawn in proportion to its area.

    Or, with no seams but those between the images, each mirrored over its share of the rows.
    No pixel is 0.
    """
    images = [np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE)).clip(min=1) for path in paths]
    images = [image for image in images if min(image.shape) >= PIECE_PX]
    weights = np.array([image.size for image in images]) / sum(image.size for image in images)
    generator = np.random.default_rng(seed)

    def piece() -> NDArray:
        image = images[generator.choice(len(images), p=weights)]
        row, col = generator.integers(np.array(image.shape) - PIECE_PX + 1)
        return np.rot90(
            image[row : row + PIECE_PX, col : col + PIECE_PX], int(generator.integers(4))
        )

    for top in range(0, shape[0], PIECE_PX):
        if mirrored:
            image = images[np.searchsorted(weights.cumsum(), top / shape[0])]
            rows = np.pad(np.arange(len(image)), (0, shape[0]), "reflect")[top : top + PIECE_PX]
            strip = np.pad(image[rows], ((0, 0), (0, shape[1])), "reflect")
        else:
            strip = np.hstack([piece() for _ in range(0, shape[1], PIECE_PX)])
        yield strip[: shape[0] - top, : shape[1]]


def mosaic(paths: list[Path], side_px: int) -> NDArray:
    return np.vstack(list(strips(paths, (side_px, side_px))))
