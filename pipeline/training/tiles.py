"""A pool of tiles on the training device, and the batches cut from it."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from models import layout
from models.losses import Targets
from pipeline.inference.crops import SUPERSAMPLING
from pipeline.simulation.render import TRACK_STEP_PX, Rendering

TILE_PX = 512


@dataclass(frozen=True)
class Tiles:
    """Square training images with their truth, whose fields mean what those of `Targets` do."""

    pixels: Tensor  # (tiles, TILE_PX, TILE_PX); NaN is nodata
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
            rendering.pixels,
            rendering.geometry,
            rendering.is_rockfall,
            known[:, 0, 0],
            known[:, 0, 0],
            known,
            rendering.track_points,
            rendering.on_track,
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

    def to(self, device: str) -> "Tiles":
        """The tiles on another device."""
        return Tiles(**{name: values.to(device) for name, values in vars(self).items()})


def _padded_cat(tensors: list[Tensor]) -> Tensor:
    shape = [max(sizes) for sizes in zip(*(tensor.shape for tensor in tensors), strict=True)]
    joined = tensors[0].new_zeros(sum(map(len, tensors)), *shape[1:])
    for part, tensor in zip(joined.split([len(t) for t in tensors]), tensors, strict=True):
        part[tuple(map(slice, tensor.shape))] = tensor
    return joined


def cut_batch(
    tiles: Tiles, index: Tensor, crops: Tensor, size_px: int, resample: bool
) -> tuple[Tensor, Targets]:
    """Cut squares (centre column, centre row, side) from the tiles at `index`, turned at random."""
    centre, zoom = crops[:, None, :2], size_px / crops[:, 2, None, None]
    flip = 2.0 * torch.randint(2, centre.shape, device=crops.device) - 1
    swap = torch.rand_like(zoom) < 0.5

    def turned(vectors: Tensor) -> Tensor:
        return torch.where(swap, vectors.flip(-1), vectors) * flip

    def in_crop(points: Tensor) -> Tensor:
        return turned(points - centre) * zoom + size_px / 2

    def sampled(images: Tensor, samples: int, mode: str) -> tuple[Tensor, Tensor]:
        steps = ((torch.arange(samples, device=crops.device) + 0.5) / samples - 0.5) * size_px
        offsets = torch.stack(torch.meshgrid(steps, steps, indexing="xy"), -1).view(1, -1, 2) * flip
        points = centre + torch.where(swap, offsets.flip(-1), offsets) / zoom
        grid = (points * (2 / TILE_PX) - 1).view(-1, samples, samples, 2)
        values = F.grid_sample(images[index, None].float(), grid, mode, "border", False)
        return values, (grid.abs() > 1).any(-1)[:, None]

    factor = SUPERSAMPLING if resample else 1
    pixels, outside = sampled(tiles.pixels, size_px * factor, "bilinear" if resample else "nearest")
    pixels = F.avg_pool2d(pixels.masked_fill(outside, torch.nan), factor)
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
    points = tiles.track_points[index]
    return pixels, Targets(
        torch.cat([torch.minimum(a, b), torch.maximum(a, b), boulder, diameter, heading], dim=-1),
        tiles.present[index] & in_view,
        tiles.measured[index],
        tiles.boxed[index],
        known[:, 0] > 0,
        _track_cells(
            in_crop(points.flatten(1, 2)).view_as(points), tiles.on_track[index] * zoom, size_px
        ),
    )


def _track_cells(points: Tensor, weights: Tensor, size_px: int) -> Tensor:
    """(batch, 3, cells, cells): how fully a track crosses each cell, and along which axis."""
    cells = size_px // layout.CELL_PX
    x, y = F.normalize(points.diff(dim=2), dim=-1).flatten(1, 2).unbind(-1)
    position = points[:, :, :-1].flatten(1, 2) / layout.CELL_PX - 0.5
    length = weights[:, :, :-1].flatten(1) * (TRACK_STEP_PX / layout.CELL_PX)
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
