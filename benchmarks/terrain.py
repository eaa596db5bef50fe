"""Large scenes tiled up from small real images."""

from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

STRIP_PX = 512
TOUR_PX = 8000  # a lower scene shows only some of the images, which spares it seams
MOON_SET_ASIDE = ("moon-craters/M12*", "moon-craters/M18*", "moon-boulders/M175*")
MARS_SET_ASIDE = ("mars-check/*", "mars/ESP_025*")


def image_paths(folder: Path, *patterns: str) -> list[Path]:
    found = (path for pattern in patterns or ["*"] for path in folder.rglob(pattern))
    return sorted(path for path in found if path.suffix in {".png", ".jpg", ".tif"})


def read_grey(path: Path) -> NDArray:
    return np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE))


def strips(paths: list[Path], shape: tuple[int, int], seed: int = 0) -> Iterator[NDArray]:
    """The rows of a scene in which each image is mirrored over a share, in proportion to its area.

    Its only seams are those between the images. No pixel is 0.
    """
    images = [read_grey(path).clip(min=1) for path in paths]
    shares = np.cumsum([image.size for image in images]) / sum(image.size for image in images)
    start = np.random.default_rng(seed).random()
    for top in range(0, shape[0], STRIP_PX):
        image = images[np.searchsorted(shares, (start + top / max(shape[0], TOUR_PX)) % 1)]
        rows = np.pad(np.arange(len(image)), (0, shape[0]), "reflect")[top : top + STRIP_PX]
        strip = np.pad(image[rows], ((0, 0), (0, shape[1])), "reflect")
        yield strip[: shape[0] - top, : shape[1]]


def mosaic(paths: list[Path], side_px: int) -> NDArray:
    return np.vstack(list(strips(paths, (side_px, side_px))))
