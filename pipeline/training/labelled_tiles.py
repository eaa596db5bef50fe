"""Training tiles cut from the user's labelled patches."""

import numpy as np
import torch
from numpy.typing import NDArray

from models import layout
from pipeline.inference.boxes import centres, sides
from pipeline.inference.source import ArraySource
from pipeline.labels.patches import Patch, PatchSet
from pipeline.training.tiles import TILE_PX, Tiles

AROUND_LABELS_SHARE = 0.7
LARGEST_SHIFT_PX = 96


def labelled_tiles(patches: PatchSet, count: int, seed: int) -> Tiles:
    """`count` random tiles: most around a label, the rest anywhere on labelled ground."""
    generator = np.random.default_rng(seed)
    tiles: list[Tiles] = []
    while len(tiles) < count:
        if generator.random() < AROUND_LABELS_SHARE:
            shares = patches.box_counts / patches.box_counts.sum()
            patch = patches[generator.choice(len(patches), p=shares)]
            spots = centres(patch.boxes)
        else:
            patch = patches[int(generator.integers(len(patches)))]
            spots = np.argwhere(patch.known)[:, ::-1] * layout.CELL_PX
        if len(spots):
            spot = generator.choice(spots)
            corner = spot - TILE_PX / 2 + generator.uniform(-LARGEST_SHIFT_PX, LARGEST_SHIFT_PX, 2)
            room = np.array(patch.pixels.shape[::-1]) - TILE_PX
            corner = corner.clip(np.minimum(room / 2, 0), np.maximum(room, room / 2))
            tiles.append(_tile(patch, *(corner // layout.CELL_PX).astype(int).tolist()))
    return Tiles.joined(tiles)


def _tile(patch: Patch, cell_col: int, cell_row: int) -> Tiles:
    cells, col, row = (
        TILE_PX // layout.CELL_PX,
        cell_col * layout.CELL_PX,
        cell_row * layout.CELL_PX,
    )
    boxes = patch.boxes - (col, row, col, row)
    boxes = boxes[((centres(boxes) > 0) & (centres(boxes) < TILE_PX)).all(axis=1)]
    geometry = np.zeros((max(len(boxes), 1), layout.GEOMETRY.stop), np.float32)
    geometry[: len(boxes), layout.BOX] = boxes
    geometry[: len(boxes), layout.BOULDER] = centres(boxes)
    geometry[: len(boxes), layout.DIAMETER] = _guessed_diameters(boxes)
    pixels = ArraySource(patch.pixels).read(col, row, TILE_PX, TILE_PX)
    known = ArraySource(patch.known).read(cell_col, cell_row, cells, cells) > 0
    return Tiles(
        pixels=torch.tensor(pixels)[None],
        geometry=torch.from_numpy(geometry)[None],
        present=torch.arange(len(geometry))[None] < len(boxes),
        measured=torch.tensor([False]),
        boxed=torch.tensor([True]),
        known=torch.from_numpy(known)[None],
        track_points=torch.zeros(1, 1, 2, 2),
        on_track=torch.zeros(1, 1, 2, dtype=torch.bool),
    )


def _guessed_diameters(boxes: NDArray) -> NDArray:
    """From the shape of rendered boxes. The guess only sizes the peak, and crops by diameter."""
    return ((sides(boxes).max(axis=1) - 40) / 4).clip(3, 60)
