"""How many of the rockfalls found in real images are found again once an image is changed."""

import argparse
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from benchmarks.commands import show
from benchmarks.terrain import image_paths, read_grey
from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls, same_rockfall
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls, search_windows
from pipeline.inference.source import ArraySource
from pipeline.inference.windows import Window

SHIFTS_PX = ((2, 2), (3, 6), (6, 4), (5, 3))
SEAM_CORE_PX = 640
NOISE_IN_TEXTURES = 0.6


def resized(factor: float) -> Callable[[NDArray], NDArray]:
    sampling = cv2.INTER_AREA if factor < 1 else cv2.INTER_CUBIC
    return lambda image: cv2.resize(image, None, fx=factor, fy=factor, interpolation=sampling)


def noisy(image: NDArray) -> NDArray:
    """Texture is the standard deviation of the image less its Gaussian blur of 8 px."""
    values = image.astype(np.float32)
    texture = (values - cv2.GaussianBlur(values, (0, 0), 8)).std()
    return values + np.random.default_rng(0).normal(0, NOISE_IN_TEXTURES * texture, image.shape)


def as_jpeg(image: NDArray) -> NDArray:
    _, data = cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 50])
    return np.asarray(cv2.imdecode(data, cv2.IMREAD_GRAYSCALE))


CHANGES = {
    "Halved": resized(0.5),
    "Doubled": resized(2),
    "Tripled": resized(3),
    "Ten times the size": resized(10),
    "Noise": noisy,
    "JPEG of quality 50": as_jpeg,
}


def found_in(image: NDArray, engine: Engine) -> Rockfalls:
    return find_rockfalls(ArraySource(image), engine).rockfalls


def is_among(before: Rockfalls, after: Rockfalls) -> NDArray:
    return np.any(same_rockfall(before[:, None], after), axis=1)


def survives_a_seam(image: NDArray, rockfall: Rockfalls, past_px: int, engine: Engine) -> bool:
    """Whether it is found when it lies so far past the corner at which four windows meet."""
    corner = rockfall.boulder[0].round().astype(int) - SEAM_CORE_PX - past_px
    col, row = corner.tolist()
    moved = ArraySource(ArraySource(image).read(col, row, 2 * SEAM_CORE_PX, 2 * SEAM_CORE_PX))
    starts = (0, SEAM_CORE_PX)
    cores = [Window(x, y, SEAM_CORE_PX, SEAM_CORE_PX) for y in starts for x in starts]
    found = Findings.of_image(search_windows(moved, cores, engine, None, False), moved.shape)
    return bool(is_among(rockfall, found.rockfalls.in_scene(corner))[0])


def show_share(title: str, kept: list[NDArray], remark: str = "") -> None:
    every = np.concatenate(kept)
    show(title, f"{every.sum()} of {len(every)}, {every.mean():.0%}{remark}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="a folder with labelled/ and unlabelled/")
    parser.add_argument("--model")
    options = parser.parse_args()
    engine = load_engine(options.model, "cpu")
    labelled, unlabelled = (
        [(image, found_in(image, engine)) for image in map(read_grey, image_paths(folder))]
        for folder in (options.shared / "labelled/moon-test", options.shared / "unlabelled")
    )
    for title, change in CHANGES.items():
        kept, largest = [], 0.0
        for image, before in labelled:
            changed = change(image)
            after = found_in(changed, engine)
            kept.append(is_among(before, after.enlarged(len(image) / len(changed))))
            largest = max([largest, *after.diameter])
        show_share(title, kept, f"; the largest is {largest:.0f} px")

    both = labelled + unlabelled
    shifted = [
        is_among(before, found_in(image[row:, col:], engine).in_scene(np.array([col, row])))
        for image, before in both
        for col, row in SHIFTS_PX
    ]
    show_share("Shifted by 2 to 6 px", shifted)
    distances = np.random.default_rng(0)
    on_seams = [
        np.array([survives_a_seam(image, before[[n]], int(distances.integers(-30, 31)), engine)])
        for image, before in both
        for n in range(len(before))
    ]
    show_share("Moved to within 30 px of two seams", on_seams)


if __name__ == "__main__":
    main()
