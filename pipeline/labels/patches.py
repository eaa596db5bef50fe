"""The prepared set: labelled patches as plain arrays, which is all that training reads."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.layout import CELL_PX

INDEX = "patches.json"


@dataclass(frozen=True)
class Patch:
    """A piece of a labelled image, with its boxes in its own pixels."""

    pixels: NDArray  # NaN is nodata
    boxes: NDArray
    known: NDArray  # per cell: no label there means no rockfall
    split: str  # train, validation or test
    is_mapped: bool = True  # its known ground was searched by eye, and is more than its boxes

    def is_known(self, points: NDArray) -> NDArray:
        """Whether each point lies on ground that was labelled completely."""
        col, row = (points // CELL_PX).astype(int).clip(0, np.array(self.known.shape[::-1]) - 1).T
        return self.known[row, col]

    def save(self, folder: Path, name: str) -> dict[str, object]:
        """Write the patch's arrays to the folder, and return its entry for the index."""
        np.save(folder / f"{name}.npy", standardised(self.pixels).astype(np.float16))
        np.save(folder / f"{name}.known.npy", self.known)
        boxes = self.boxes.tolist()
        return {"name": name, "boxes": boxes, "split": self.split, "mapped": self.is_mapped}


def standardised(pixels: NDArray) -> NDArray:
    """The pixels centred and scaled, so that half precision serves any gain and offset."""
    sample = pixels[::4, ::4][np.isfinite(pixels[::4, ::4])]
    return (pixels - np.median(sample)) / (sample.std(dtype=float) or 1) if len(sample) else pixels


class PatchSet:
    """Patches of one or more splits, read when they are asked for."""

    def __init__(self, folder: Path, *splits: str) -> None:
        self._folder = folder
        self._entries = [
            entry for entry in json.loads((folder / INDEX).read_text()) if entry["split"] in splits
        ]
        self.box_counts = np.array([len(entry["boxes"]) for entry in self._entries])

    def __len__(self) -> int:
        return len(self._entries)

    def __getitem__(self, index: int) -> Patch:
        entry = self._entries[index]
        pixels, known = (
            np.load(self._folder / f"{entry['name']}{kind}.npy", mmap_mode="r")
            for kind in ("", ".known")
        )
        boxes = np.reshape(entry["boxes"], (-1, 4))
        return Patch(pixels, boxes, known, entry["split"], entry.get("mapped", False))

    def __iter__(self) -> Iterator[Patch]:
        return (self[index] for index in range(len(self)))
