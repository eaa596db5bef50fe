"""Boulders, fallen and still."""

import torch
from torch import Tensor

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.ground import Ground
from pipeline.simulation.tracks import Tracks

FACETS = 6


def draw_rocks(canvas: Canvas, tracks: Tracks, typical_radius: Tensor, clutter: float) -> Tensor:
    """The height of all boulders above the ground.

    Still boulders match the fallen ones, so that only a track tells them apart.
    """
    fallen = (tracks.x[..., 0], tracks.y[..., 0], (tracks.radius * tracks.has_boulder)[..., 0])
    groups = [
        fallen,
        _fragments(canvas, *fallen),
        _still_boulders(canvas, typical_radius),
        _on_tracks(canvas, tracks, sizes=(0.4, 1.05), share=0.2),
        *(_on_tracks(canvas, tracks, sizes=(0.15, 0.55), share=0.3) for _ in range(3)),
        _stone_fields(canvas, typical_radius, clutter),
    ]
    x, y, radius = (torch.cat(values, dim=1) for values in zip(*groups, strict=True))

    def rock(dx: Tensor, dy: Tensor, size: Tensor) -> Tensor:
        shape = size.shape
        turn, aspect = canvas.angle(*shape), canvas.uniform(1, 1.3, *shape)
        u = (dx * turn.cos() + dy * turn.sin()) / (size * aspect)
        v = (dy * turn.cos() - dx * turn.sin()) * aspect / size
        height = (1.25 - u**2 - v**2).clamp(min=0) ** canvas.uniform(0.35, 0.7, *shape)
        for _ in range(FACETS):
            facing, steepness = canvas.angle(*shape), canvas.log_uniform(0.5, 4, *shape)
            foot = canvas.uniform(0.7, 1.15, *shape) + 0.25 / steepness**2
            height = torch.minimum(height, steepness * (foot - u * facing.cos() - v * facing.sin()))
        # A block that rests on the ground has steep sides, and casts a shadow under any sun.
        walls = canvas.uniform(-0.6, 1.0, *shape).clamp(min=0) * (6 * height).clamp(0, 1)
        return size * (canvas.uniform(0.5, 1.3, *shape) * height.clamp(min=0) + walls)

    rocks = canvas.stamp(x, y, radius, rock, 1.49, "amax")
    rocks = rocks * canvas.log_uniform(0.6, 1.2)
    return rocks + rocks.clamp(max=6) * canvas.uniform(0.02, 0.12) * canvas.noise(
        canvas.uniform(1.2, 2), 20.0
    )


def _fragments(
    canvas: Canvas, x: Tensor, y: Tensor, radius: Tensor
) -> tuple[Tensor, Tensor, Tensor]:
    """Pieces that split off as a boulder stopped."""
    split = radius * canvas.chance(0.25, *x.shape)
    x, y, radius = (values.repeat(1, 3) for values in (x, y, split))
    direction, distance = canvas.angle(*x.shape), radius * canvas.uniform(1.1, 3.5, *x.shape)
    size = radius * canvas.uniform(0.15, 0.7, *x.shape) * canvas.chance(0.6, *x.shape)
    return x + distance * direction.cos(), y + distance * direction.sin(), size


def _still_boulders(canvas: Canvas, typical_radius: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    room = (5 / typical_radius).clamp(max=1) ** 1.5
    x, y, used = canvas.spots(300, canvas.log_uniform(0.04, 1) * room)
    radius = typical_radius[:, 0] * canvas.log_uniform(0.45, 1.8, *x.shape)
    return x, y, radius.clamp(1.1, 32) * used


def _on_tracks(
    canvas: Canvas, tracks: Tracks, sizes: tuple[float, float], share: float
) -> tuple[Tensor, Tensor, Tensor]:
    """Still boulders that a track runs past."""
    shape = tracks.radius.shape
    along = tracks.length * canvas.uniform(0.25, 0.7, *shape)
    x, y = tracks.at(along, tracks.radius * canvas.uniform(-3, 3, *shape))
    used = tracks.drawn * (tracks.length > 20 * tracks.radius) * canvas.chance(share, *shape)
    return x[..., 0], y[..., 0], (tracks.radius * canvas.uniform(*sizes, *shape) * used)[..., 0]


def _stone_fields(
    canvas: Canvas, typical_radius: Tensor, clutter: float
) -> tuple[Tensor, Tensor, Tensor]:
    x, y, used = canvas.spots(14000, canvas.log_uniform(0.002, 0.03 + 0.97 * min(clutter, 1)))
    field = canvas.patches(canvas.uniform(-0.5, 1.5), canvas.uniform(1, 4))
    used = used * canvas.chance(canvas.sample(field, x[:, None], y[:, None])[:, 0], *x.shape)
    radius = canvas.uniform(0.6, 1.5)[:, 0] * canvas.uniform(1e-3, 1, *x.shape) ** -0.38
    return x, y, torch.minimum(radius, 1.3 * typical_radius[:, 0]) * used


def bed_rocks(canvas: Canvas, ground: Ground, rocks: Tensor, windy_share: float) -> None:
    """Add to the ground what rocks do to it: fillets or moats, halos, and wind tails."""
    cover = rocks.clamp(max=1)
    surround = canvas.blurred(cover, canvas.log_uniform(1.5, 5))
    ground.height += surround * canvas.uniform(-1, 1.5) * canvas.chance(0.5)
    ground.log_albedo += surround * canvas.uniform(-0.2, 0.7) * canvas.chance(0.5)
    for index, part in canvas.some(windy_share):
        tails = part.trailed(rocks[index], part.angle(), part.log_uniform(0.06, 0.4), 6)
        tails = part.blurred(tails, part.uniform(1, 2)) * (1 - cover[index])
        ground.height[index] += tails * part.uniform(0, 0.35)
        ground.log_albedo[index] += tails.clamp(max=3) * part.uniform(-0.08, 0.08)
    stone = canvas.uniform(-0.45, 0.7) + canvas.uniform(0, 0.2) * canvas.noise(1.5, 40.0)
    ground.log_albedo += cover * stone
