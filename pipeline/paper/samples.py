"""The paper's training, validation and test samples (section 2.3)."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from pipeline.inference.crops import dynamic_crop
from pipeline.labels.patches import Patch, PatchSet

VALIDATION_SHARE = 0.2


@dataclass(frozen=True)
class Sample:
    """A crop or image at its own size, with its boxes in shares of that size."""

    pixels: NDArray
    boxes: NDArray

    @classmethod
    def of(cls, pixels: NDArray, boxes: NDArray) -> "Sample":
        """Make a sample from pixels and boxes in those pixels."""
        return cls(pixels, np.reshape(boxes, (-1, 4)) / (pixels.shape[::-1] * 2))

    def resized(self, size_px: int) -> NDArray:
        """The pixels, stretched to a square."""
        shrinks = max(self.pixels.shape) > size_px
        return cv2.resize(
            self.pixels.astype(np.float32),
            (size_px, size_px),
            interpolation=cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR,
        )


@dataclass(frozen=True)
class Splits:
    """The samples of each split, and the whole images that the test samples come from."""

    train: list[Sample]
    validation: list[Sample]
    test: list[Sample]
    test_images: list[Patch]


def load_splits(prepared: Path, on_crops: bool, seed: int) -> Splits:
    """Cut samples from a prepared set, and split them 8:2 at random.

    That is the paper's way, though neighbours then fall on both sides. Labels with no test split of
    their own are tested on the ground set aside for validation.
    """
    has_test = len(PatchSet(prepared, "test")) > 0
    test_images = list(PatchSet(prepared, "test" if has_test else "validation"))
    others = PatchSet(prepared, "train", *(["validation"] if has_test else []))
    cut = _crops if on_crops else _whole
    samples = [sample for patch in others for sample in cut(patch)]
    samples = [samples[index] for index in np.random.default_rng(seed).permutation(len(samples))]
    held_out = max(1, round(VALIDATION_SHARE * len(samples)))
    test = [
        sample
        for patch in test_images
        for sample in cut(patch)
        if len(sample.boxes) or not on_crops
    ]
    return Splits(samples[held_out:], samples[:held_out], test, test_images)


def _whole(patch: Patch) -> list[Sample]:
    """Padded to a square, so that resizing keeps its proportions."""
    if not (len(patch.boxes) or patch.known.any()):
        return []
    side = max(patch.pixels.shape)
    padding = [(0, side - length) for length in patch.pixels.shape]
    return [Sample.of(np.pad(patch.pixels, padding, constant_values=np.nan), patch.boxes)]


def _crops(patch: Patch) -> list[Sample]:
    """One crop per label, which holds that label alone. A negative image stays whole."""
    if not len(patch.boxes):
        return _whole(patch)
    crops = dynamic_crop(patch.boxes, *patch.pixels.shape[::-1]).round().astype(int)
    return [
        Sample.of(patch.pixels[top:bottom, left:right], box - (left, top) * 2)
        for box, (left, top, right, bottom) in zip(patch.boxes, crops.tolist(), strict=True)
    ]
