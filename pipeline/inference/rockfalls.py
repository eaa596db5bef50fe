"""Rockfalls in the pixels of one image, and the removal of repeated detections."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import Any

import numpy as np
from numpy.typing import NDArray

from catalogs.same_boulder import same_boulder_within_px
from models import layout
from pipeline.inference.boxes import overlap

SAME_BOX_OVERLAP = 0.5
NEIGHBOURHOOD_PX = 128  # repeats are looked for among those that share a grid cell of this size


@dataclass(frozen=True)
class Rockfalls:
    """An array of rockfalls with named fields, which is indexed as a NumPy array is.

    The fields share their leading axes. Positions are (column, row), in pixels from the top-left
    corner of the image.
    """

    box: NDArray  # (..., 4): left, top, right, bottom
    boulder: NDArray  # (..., 2): its centre
    diameter: NDArray  # (...)
    heading: NDArray  # (..., 2): the unit vector of travel
    score: NDArray  # (...)

    @classmethod
    def from_rows(cls, rows: NDArray) -> "Rockfalls":
        """Name the columns of a network's output (see `models.layout`)."""
        return cls(
            box=rows[..., layout.BOX],
            boulder=rows[..., layout.BOULDER],
            diameter=rows[..., layout.DIAMETER],
            heading=rows[..., layout.HEADING],
            score=rows[..., layout.SCORE],
        )

    @classmethod
    def from_geometry(cls, geometry: NDArray) -> "Rockfalls":
        """Name the columns of true rockfalls, which have no score column, and score them 1."""
        return cls.from_rows(np.concatenate([geometry, np.ones_like(geometry[..., :1])], axis=-1))

    @classmethod
    def empty(cls) -> "Rockfalls":
        """An array of no rockfalls."""
        return cls.from_rows(np.empty((0, layout.ROW_LENGTH)))

    @classmethod
    def concatenate(cls, arrays: Iterable["Rockfalls"]) -> "Rockfalls":
        """Join any number of arrays along their first axis."""
        columns = [array._fields() for array in arrays]
        return cls(*map(np.concatenate, zip(*columns, strict=True))) if columns else cls.empty()

    @classmethod
    def stack(cls, arrays: Sequence["Rockfalls"]) -> "Rockfalls":
        """Join arrays of one shape along a new first axis."""
        return cls.concatenate(array[np.newaxis] for array in arrays)

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, index: Any) -> "Rockfalls":
        return Rockfalls(*(values[index] for values in self._fields()))

    def _fields(self) -> list[NDArray]:
        return [self.box, self.boulder, self.diameter, self.heading, self.score]

    def with_score(self, score: NDArray) -> "Rockfalls":
        """The same rockfalls, scored otherwise."""
        return replace(self, score=score)

    def replaced(self, index: NDArray, others: "Rockfalls") -> "Rockfalls":
        """A copy with `others` in place of the rockfalls at `index`."""
        copies = [values.copy() for values in self._fields()]
        for copy, values in zip(copies, others._fields(), strict=True):
            copy[index] = values
        return Rockfalls(*copies)

    def in_scene(self, origin: NDArray, scale: NDArray | float = 1.0) -> "Rockfalls":
        """Convert from the pixels of a window or crop to those of its scene.

        `origin` is the window's top-left corner, and `scale` the scene's pixels to one of its own.
        """
        box, boulder, diameter, heading, score = (v.astype(np.float64) for v in self._fields())
        along_axes = np.expand_dims(scale, -1)
        return Rockfalls(
            box=box * along_axes + np.tile(origin, 2),
            boulder=boulder * along_axes + origin,
            diameter=diameter * scale,
            heading=heading,
            score=score,
        )

    def enlarged(self, scale: float) -> "Rockfalls":
        """Convert from the pixels of a level of the pyramid to those of its image."""
        return self.in_scene(np.zeros(2), scale)

    def transposed(self, where: NDArray) -> "Rockfalls":
        """The rockfalls, with columns and rows exchanged where the broadcast mask is true."""
        box, boulder, heading = (
            np.where(where[..., None], values[..., order], values)
            for values, order in (
                (self.box, [1, 0, 3, 2]),
                (self.boulder, [1, 0]),
                (self.heading, [1, 0]),
            )
        )
        return replace(self, box=box, boulder=boulder, heading=heading)

    def mirrored(self, flips: NDArray, side_px: int) -> "Rockfalls":
        """The rockfalls once their square image is flipped: (..., 2) left-right, top-bottom."""
        opposite_corners = np.roll(self.box, 2, axis=-1)
        return replace(
            self,
            box=np.where(np.tile(flips, 2), side_px - opposite_corners, self.box),
            boulder=np.where(flips, side_px - self.boulder, self.boulder),
            heading=np.where(flips, -self.heading, self.heading),
        )

    def clipped(self, shape: tuple[int, int]) -> "Rockfalls":
        """The rockfalls, with boxes and boulders kept inside an image of (rows, columns)."""
        size = shape[::-1]
        return replace(self, box=self.box.clip(0, size * 2), boulder=self.boulder.clip(0, size))


def same_rockfall(a: Rockfalls, b: Rockfalls) -> NDArray:
    """Whether each broadcast pair describes one boulder, or pieces of one."""
    apart = np.linalg.norm(a.boulder - b.boulder, axis=-1)
    reach = same_boulder_within_px(np.maximum(a.diameter, b.diameter))
    return (apart < reach) | (overlap(a.box, b.box) > SAME_BOX_OVERLAP)


def without_repeats(rockfalls: Rockfalls) -> Rockfalls:
    """The best detection of each rockfall, best first. The time is linear in their number."""
    rockfalls = rockfalls[np.argsort(-rockfalls.score, kind="stable")]
    if len(rockfalls) < 2:
        return rockfalls
    pairs = _neighbours(rockfalls)
    pairs = pairs[same_rockfall(rockfalls[pairs[:, 0]], rockfalls[pairs[:, 1]])]
    is_kept = np.ones(len(rockfalls), bool)
    for better, worse in pairs.tolist():
        is_kept[worse] &= not is_kept[better]
    return rockfalls[is_kept]


def _neighbours(rockfalls: Rockfalls) -> NDArray:
    """The sorted index pairs, lower first, of rockfalls that reach into one cell of a grid."""
    reach = same_boulder_within_px(rockfalls.diameter)[:, None]
    first = np.minimum(rockfalls.box[:, :2], rockfalls.boulder - reach) // NEIGHBOURHOOD_PX
    last = np.maximum(rockfalls.box[:, 2:], rockfalls.boulder + reach) // NEIGHBOURHOOD_PX
    across, down = (last - first + 1).astype(int).T
    owner = np.repeat(np.arange(len(rockfalls)), across * down)
    row, col = np.divmod(np.arange(len(owner)) - np.searchsorted(owner, owner), across[owner])
    cell = first[owner] @ [1, 1j] + col + 1j * row
    order = np.argsort(cell, kind="stable")
    cell, owner = cell[order], owner[order]
    pairs = [np.empty((0, 2), int)]
    for apart in count(1):
        shared = np.flatnonzero(cell[apart:] == cell[:-apart])
        if not len(shared):
            break
        pairs.append(np.column_stack([owner[shared], owner[shared + apart]]))
    return np.unique(np.concatenate(pairs), axis=0)
