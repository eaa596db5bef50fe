"""A pool of tiles on the training device, and the batches cut from it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce

import torch
from torch import Tensor
from torch.nn import functional as F

from models import layout
from models.losses import Targets
from pipeline.inference.crops import SUPERSAMPLING
from pipeline.simulation.render import TRACK_STEP_PX, Rendering

TILE_PX = 512
# A cut holds few of its tile's rockfalls and track points, and a loss pays for each empty slot.
PX_PER_SLOT = 12  # of the cut's side
TRACK_POINTS_PER_CELL = 2


@dataclass(frozen=True, eq=False)
class Tiles:
    """Square training images with their truth, whose fields mean what those of `Targets` do."""

    pixels: Tensor  # (tiles, TILE_PX, TILE_PX); NaN is nodata. Half precision where it will do
    geometry: Tensor  # (tiles, slots, 9)
    present: Tensor  # (tiles, slots)
    measured: Tensor  # (tiles,)
    boxed: Tensor  # (tiles,)
    known: Tensor  # (tiles, cells, cells)
    track_points: Tensor  # (tiles, tracks, points, 2)
    on_track: Tensor  # (tiles, tracks, points)

    def __len__(self) -> int:
        return len(self.pixels)

    @classmethod
    def rendered(cls, rendering: Rendering) -> "Tiles":
        """The tiles of a rendering, about which everything is known."""
        count, cells = len(rendering.pixels), TILE_PX // layout.CELL_PX
        known = rendering.is_rockfall.new_ones(count, cells, cells)
        return cls(
            rendering.pixels.half(),
            rendering.geometry,
            rendering.is_rockfall,
            known[:, 0, 0],
            known[:, 0, 0],
            known,
            rendering.track_points,
            rendering.on_track,
        )

    @classmethod
    def bare(cls, pixels: Tensor) -> "Tiles":
        """Tiles of 8-bit ground that is known to hold no rockfall."""
        count, cells = len(pixels), TILE_PX // layout.CELL_PX
        no = torch.zeros(count, dtype=torch.bool)
        return cls(
            pixels.half(),
            geometry=torch.zeros(count, 1, layout.GEOMETRY.stop),
            present=no[:, None],
            measured=no,  # it may show furrows, which are tracks to the scanner
            boxed=~no,
            known=no.new_ones(count, cells, cells),
            track_points=torch.zeros(count, 1, 2, 2),
            on_track=no.new_zeros(count, 1, 2),
        )

    @classmethod
    def joined(cls, parts: list["Tiles"]) -> "Tiles":
        """Join pools of tiles, padding their slots to the same number."""
        return cls(
            **{
                name: _padded_cat([getattr(part, name) for part in parts])
                for name in vars(parts[0])
            }
        )

    def known_ground(self, index: Tensor) -> Tensor:
        """A random point of labelled ground in each of the tiles at `index`."""
        known = self.known[index]
        cell = (known * torch.rand(known.shape, device=known.device)).flatten(1).argmax(1)
        columns = known.shape[2]
        return (torch.stack([cell % columns, cell // columns], dim=1) + 0.5) * layout.CELL_PX

    def to(self, device: str) -> "Tiles":
        """The tiles on another device."""
        return Tiles(**{name: values.to(device) for name, values in vars(self).items()})


Supply = Callable[[int], Tiles]
"""A pool of tiles for a seed."""


def _padded_cat(tensors: list[Tensor]) -> Tensor:
    shape = [max(sizes) for sizes in zip(*(tensor.shape for tensor in tensors), strict=True)]
    dtype = reduce(torch.promote_types, (tensor.dtype for tensor in tensors))
    joined = tensors[0].new_zeros(sum(map(len, tensors)), *shape[1:], dtype=dtype)
    for part, tensor in zip(joined.split([len(t) for t in tensors]), tensors, strict=True):
        part[tuple(map(slice, tensor.shape))] = tensor
    return joined


def cut_batch(
    tiles: Tiles, index: Tensor, crops: Tensor, facing: Tensor, size_px: int, resample: bool
) -> tuple[Tensor, Targets]:
    """Cut squares (centre column, centre row, side) from the tiles at `index`.

    Each is mirrored as the search would mirror it for a candidate with the heading `facing`.
    """
    centre, zoom = crops[:, None, :2], size_px / crops[:, 2, None, None]
    swap = (facing[:, 1].abs() > facing[:, 0].abs())[:, None, None]
    flip = torch.where(torch.where(swap, facing[:, None].flip(-1), facing[:, None]) < 0, -1.0, 1.0)

    def turned(vectors: Tensor) -> Tensor:
        return torch.where(swap, vectors.flip(-1), vectors) * flip

    def in_crop(points: Tensor) -> Tensor:
        return turned(points - centre) * zoom + size_px / 2

    def sampled(images: Tensor, samples: int, mode: str) -> tuple[Tensor, Tensor]:
        steps = ((torch.arange(samples, device=crops.device) + 0.5) / samples - 0.5) * size_px
        axes = torch.eye(2, device=crops.device) * flip.mT
        axes = torch.where(swap, axes.flip(-1), axes) / zoom * (2 / TILE_PX)
        middle = centre * (2 / TILE_PX) - 1
        across, down = (middle + steps[:, None] * axes[:, axis, None] for axis in (0, 1))
        grid = (across - middle)[:, None] + down[:, :, None]
        chosen = images.index_select(0, index)[:, None].float()
        values = F.grid_sample(chosen, grid, mode, "border", False)
        beyond = [(line.abs() > 1).any(-1) for line in (across, down)]
        return values, (beyond[0][:, None] | beyond[1][:, :, None])[:, None]

    factor = SUPERSAMPLING if resample else 1
    pixels, outside = sampled(tiles.pixels, size_px * factor, "bilinear" if resample else "nearest")
    pixels = F.avg_pool2d(pixels.masked_fill_(outside, torch.nan), factor)
    known, _ = sampled(tiles.known, size_px // layout.CELL_PX, "nearest")

    geometry = tiles.geometry[index]
    a, b, boulder = (
        in_crop(geometry[..., 0:2]),
        in_crop(geometry[..., 2:4]),
        in_crop(geometry[..., layout.BOULDER]),
    )
    diameter, heading = (
        geometry[..., layout.DIAMETER, None] * zoom,
        turned(geometry[..., layout.HEADING]),
    )
    in_view = ((boulder > 0) & (boulder < size_px)).all(-1)
    geometry = torch.cat([torch.minimum(a, b), torch.maximum(a, b), boulder, diameter, heading], -1)
    slots = _first_true(tiles.present[index] & in_view, size_px // PX_PER_SLOT)
    points = tiles.track_points.index_select(0, index)
    return pixels, Targets(
        geometry.take_along_dim(slots[..., None], dim=1),
        (tiles.present[index] & in_view).gather(1, slots),
        tiles.measured[index],
        tiles.boxed[index],
        known[:, 0] > 0,
        _track_cells(
            in_crop(points.flatten(1, 2)).view_as(points), tiles.on_track[index] * zoom, size_px
        ),
    )


def _first_true(mask: Tensor, count: int) -> Tensor:
    """Up to `count` indices along the last axis, which take in its true entries first."""
    return mask.float().topk(min(count, mask.shape[-1]), sorted=False).indices


def _track_cells(points: Tensor, weights: Tensor, size_px: int) -> Tensor:
    """(batch, 3, cells, cells): how fully a track crosses each cell, and along which axis."""
    cells = size_px // layout.CELL_PX
    is_near = ((points - size_px / 2).abs() < size_px / 2 + layout.CELL_PX).flatten(1, 2)
    weights = F.pad(weights[:, :, :-1], (0, 1)).flatten(1) * (is_near[..., 0] & is_near[..., 1])
    shown = _first_true(weights[:, :-1] > 0, TRACK_POINTS_PER_CELL * cells**2)
    start, end = (points.flatten(1, 2).take_along_dim(shown[..., None] + n, 1) for n in (0, 1))
    x, y = F.normalize(end - start, dim=-1).unbind(-1)
    position = start / layout.CELL_PX - 0.5
    length = weights.gather(1, shown) * (TRACK_STEP_PX / layout.CELL_PX)
    values = torch.stack([torch.ones_like(x), x**2 - y**2, 2 * x * y], dim=1) * length[:, None]
    sums = values.new_zeros(len(points), 3, cells * cells)
    for column in (position[..., 0].floor(), position[..., 0].floor() + 1):
        for row in (position[..., 1].floor(), position[..., 1].floor() + 1):
            share = (1 - (position[..., 0] - column).abs()) * (1 - (position[..., 1] - row).abs())
            share = share * (torch.minimum(column, row) >= 0) * (torch.maximum(column, row) < cells)
            cell = (row * cells + column).long() % (cells * cells)
            sums.scatter_add_(2, cell[:, None].expand(-1, 3, -1), values * share[:, None])
    cover, axis = sums[:, :1], F.normalize(sums[:, 1:], dim=1)
    return torch.cat([(1.5 * cover).clamp(max=1), axis], dim=1).unflatten(2, (cells, cells))
