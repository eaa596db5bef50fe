"""The ground before anything rolls over it: relief in pixels, and albedo."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from pipeline.simulation.canvas import Canvas, rms_slope, with_slope


@dataclass
class Ground:
    """The relief and albedo of a batch of tiles."""

    height: Tensor
    log_albedo: Tensor
    roughness: Tensor  # rms slope of the regolith, which a track has to stand out from


def make_ground(canvas: Canvas, upslope: Tensor, clutter: float) -> Ground:
    """Draw regolith with craters, and on some tiles rubble, ripples, ledges, cracks or streaks."""
    height = with_slope(canvas.noise(canvas.uniform(1.2, 2.4)), canvas.log_uniform(0.012, 0.12))
    for index, part in canvas.some(0.55):
        height[index] += _creep_ridges(part, upslope[index])
    for index, part in canvas.some(0.35):
        height[index] += _flow_lines(part, upslope[index])
    mottling = canvas.noise(canvas.uniform(0.8, 1.9)) * canvas.log_uniform(0.008, 0.16)
    ground = Ground(height, mottling, rms_slope(height))

    for index, part in canvas.some(0.85):
        bowls, ejecta = _craters(part)
        ground.height[index] += bowls
        ground.log_albedo[index] += ejecta
    for share, landform in ((0.25, _rubble), (0.14, _ripples), (0.08, _layers), (0.06, _polygons)):
        for index, part in canvas.some(share * clutter):
            relief, tone = landform(part)
            ground.height[index] += relief
            ground.log_albedo[index] += tone
            ground.roughness[index] = torch.hypot(ground.roughness[index], 0.5 * rms_slope(relief))
    for index, part in canvas.some(0.3 * clutter):
        ground.log_albedo[index] += _streaks(part, upslope[index])
    for index, part in canvas.some(0.4 * clutter):
        ground.log_albedo[index] += _speckles(part)
    return ground


def _creep_ridges(canvas: Canvas, upslope: Tensor) -> Tensor:
    """The "elephant hide" of lunar slopes, which runs along the contours."""
    contour = upslope + math.pi / 2 + canvas.uniform(-0.5, 0.5)
    ridges = canvas.noise(
        canvas.uniform(1.4, 2.8), canvas.log_uniform(12, 60), contour, canvas.log_uniform(1.4, 4)
    )
    return with_slope(ridges, canvas.log_uniform(0.01, 0.13))


def _flow_lines(canvas: Canvas, upslope: Tensor) -> Tensor:
    direction = upslope + canvas.uniform(-0.3, 0.3)
    lines = canvas.noise(canvas.uniform(1.2, 2.4), 30.0, direction, canvas.log_uniform(2, 10))
    return with_slope(lines, canvas.log_uniform(0.005, 0.06))


def _craters(canvas: Canvas) -> tuple[Tensor, Tensor]:
    x, y, used = canvas.spots(2500, canvas.log_uniform(0.004, 1))
    # Cumulative counts fall with the square of the size, as on a surface in equilibrium.
    radius = canvas.uniform(1.2, 3)[:, 0] * canvas.uniform(1e-4, 1, *x.shape) ** -0.55
    radius = radius.clamp(max=47) * used

    def bowl(dx: Tensor, dy: Tensor, size: Tensor) -> Tensor:
        distance = torch.hypot(dx, dy) / size
        depth = size * canvas.log_uniform(0.02, 0.35, *size.shape)
        rim = 0.2 * torch.exp(-(((distance - 1) / 0.35) ** 2))
        return depth * (rim - torch.exp(-((distance / 0.75) ** 3)))

    def halo(dx: Tensor, dy: Tensor, size: Tensor) -> Tensor:
        return canvas.uniform(0, 0.6, *size.shape) * torch.exp(-(dx**2 + dy**2) / size**2)

    fresh = canvas.chance(canvas.log_uniform(0.02, 0.3)[:, 0], *x.shape)
    ejecta = canvas.stamp(x, y, (1.6 * radius * fresh).clamp(max=40), halo, 2.3, "sum")
    rays = 1 + 0.35 * canvas.noise(1.2)
    return canvas.stamp(x, y, radius, bowl, 2.0, "sum"), ejecta * rays


def _rubble(canvas: Canvas) -> tuple[Tensor, Tensor]:
    cover = canvas.patches(canvas.uniform(0, 2), canvas.log_uniform(2, 10))
    blocks = canvas.noise(canvas.uniform(1.2, 2.6), canvas.log_uniform(8, 60)).abs()
    relief = with_slope(blocks - 0.8, canvas.log_uniform(0.12, 0.8))
    return cover * relief, cover * (
        canvas.uniform(-0.4, 0.4) + canvas.uniform(-0.15, 0.15) * blocks
    )


def _ripples(canvas: Canvas) -> tuple[Tensor, Tensor]:
    """Wind ripples and dunes: a narrow band of wavelengths, with sharp crests."""
    along, across = canvas.frequencies(canvas.angle())
    wavelength = canvas.log_uniform(3.5, 40)
    band = ((along.abs() * wavelength - 1) / canvas.uniform(0.1, 0.4)) ** 2
    waves = canvas.coloured(
        torch.exp(-band - (across * wavelength / canvas.uniform(0.1, 0.6)) ** 2)
    )
    crests = waves + canvas.uniform(0, 0.3) * waves**2
    cover = canvas.patches(canvas.uniform(-2.5, 0.8))
    relief = with_slope(crests, canvas.log_uniform(0.03, 0.25))
    return cover * relief, cover * waves * canvas.uniform(-0.05, 0.05)


def _layers(canvas: Canvas) -> tuple[Tensor, Tensor]:
    """Ledges where strata crop out, some of them broken into rows of blocks."""
    level = canvas.noise(canvas.uniform(1.9, 2.6)) * canvas.uniform(0.3, 1.5)
    level = level + canvas.along(canvas.angle()) / canvas.log_uniform(15, 150)
    step = level.floor() + torch.sigmoid(canvas.uniform(8, 25) * (level % 1 - 0.5))
    cover = canvas.patches(canvas.uniform(-1, 1))
    scarp = torch.exp(-((canvas.uniform(5, 14) * (level % 1 - 0.5)) ** 2))
    blocks = F.relu(canvas.noise(canvas.uniform(2, 3), canvas.log_uniform(10, 40)))
    relief = with_slope(step - level, canvas.log_uniform(0.05, 0.4))
    relief += with_slope(scarp * blocks, canvas.log_uniform(0.08, 0.5)) * canvas.chance(0.6)
    return cover * relief, cover * torch.sin(2.4 * step) * canvas.uniform(0, 0.15)


def _polygons(canvas: Canvas) -> tuple[Tensor, Tensor]:
    """Networks of cracks, as the zero lines of smooth noise."""
    cell_px = canvas.log_uniform(4, 20)
    smooth = with_slope(canvas.blurred(canvas.white(), cell_px), 1.0)
    cracks = torch.exp(-((smooth / canvas.uniform(0.7, 2)) ** 2))
    cracks = cracks * canvas.patches(canvas.uniform(-2, 1))
    return -cracks * canvas.log_uniform(0.1, 0.8), cracks * canvas.uniform(-0.15, 0.1)


def _streaks(canvas: Canvas, upslope: Tensor) -> Tensor:
    """Slope streaks and granular flows: long patches of another tone, soft or sharp-edged."""
    streaks = canvas.noise(canvas.uniform(1.1, 2), 200.0, upslope, canvas.log_uniform(3, 16))
    sharp = torch.sigmoid(canvas.uniform(3, 12) * (streaks - canvas.uniform(0.8, 2)))
    soft = streaks * canvas.log_uniform(0.005, 0.08)
    return soft + sharp * canvas.chance(0.4) * canvas.uniform(-0.3, 0.3)


def _speckles(canvas: Canvas) -> Tensor:
    """Under a high sun, stones and fresh pits are spots without a shadow."""
    spots = canvas.blurred(canvas.white(), canvas.log_uniform(0.8, 3))
    spots = spots / spots.std(dim=(1, 2), keepdim=True) + 0.4 * canvas.noise(2.0)
    return F.relu(spots - canvas.uniform(1.8, 3)) * canvas.sign(0.8) * canvas.log_uniform(0.1, 0.6)


def lay_real_terrain(canvas: Canvas, ground: Ground, backgrounds: Tensor, share: float) -> None:
    """Replace a share of the tiles' ground with turned and scaled pieces of real images."""
    for index, part in canvas.some(share):
        chosen = part.uniform(0, len(backgrounds) - 1e-3, part.tiles).long()
        zoom = part.log_uniform(0.45, 1.6) * 2 / backgrounds.shape[-1]
        turn = part.angle()
        # There are few real images, so warp them until a network cannot learn them by heart.
        warp_x, warp_y = (with_slope(part.noise(3.0, 300.0), 0.2) for _ in range(2))
        x = (part.along(turn) * part.log_uniform(0.7, 1.4) + warp_x) * zoom * part.sign(0.5)
        y = (part.along(turn + math.pi / 2) + warp_y) * zoom
        x, y = x + part.uniform(-0.5, 0.5), y + part.uniform(-0.5, 0.5)
        image = F.grid_sample(
            backgrounds[chosen, None], torch.stack([x, y], -1), "bicubic", "reflection", False
        )[:, 0]
        image = (image + 2).clamp(min=1) ** part.uniform(0.6, 1.5)
        image = image / image.mean(dim=(1, 2), keepdim=True)
        contrast = (image - part.blurred(image, 5.0)).abs().mean(dim=(1, 2), keepdim=True)
        wanted = torch.minimum(part.log_uniform(0.015, 0.12), 1.1 * contrast)
        ground.log_albedo[index] = (
            (1 + (image - 1) * wanted / (contrast + 1e-6)).clamp(min=0.02).log()
        )
        ground.height[index] *= part.uniform(-0.5, 0.8).clamp(min=0.1)
        ground.roughness[index] = wanted
