"""Whole tiles, with the truth about what was planted in them."""

from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional as F

from pipeline.simulation.camera import Camera, past_an_edge
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.ground import lay_real_terrain, make_ground
from pipeline.simulation.histories import Histories, with_histories
from pipeline.simulation.light import Sun
from pipeline.simulation.rocks import bed_rocks, draw_rocks
from pipeline.simulation.tracks import PROFILE_PX, Tracks, clarity, draw_tracks, plan_tracks

REAL_TERRAIN_SHARE = 0.45
FAINTEST_CLARITY = 0.62  # below this nobody could tell the boulder from a still one
TRACK_STEP_PX = 4


@dataclass(frozen=True)
class Rendering:
    """A batch of rendered tiles, and the truth about the tracks in each tile's slots."""

    pixels: Tensor  # (tiles, side, side); NaN is nodata
    geometry: Tensor  # (tiles, slots, 9), as in models.layout
    is_rockfall: Tensor  # (tiles, slots)
    clarity: Tensor  # (tiles, slots)
    track_points: Tensor  # (tiles, slots, points, 2), from the boulder upslope
    on_track: Tensor  # (tiles, slots, points)
    incidence_deg: Tensor  # (tiles,)
    upslope: Tensor  # (tiles,): the angle in which most tracks lead from their boulders
    histories: Histories | None  # if the conditions ask for them


def render(canvas: Canvas, conditions: Conditions, backgrounds: Tensor | None = None) -> Rendering:
    """Render the canvas's tiles. Some take their ground from the real images `backgrounds`."""
    upslope, typical_radius = canvas.angle(), _typical_radius(canvas, conditions)
    sun, camera = Sun.draw(canvas, conditions.incidence_deg), Camera.draw(canvas, typical_radius)

    ground = make_ground(canvas, upslope, conditions.clutter)
    if backgrounds is not None:
        lay_real_terrain(canvas, ground, backgrounds, REAL_TERRAIN_SHARE)
    untouched = ground.log_albedo.exp() * sun.shine(ground.height)

    tracks = plan_tracks(canvas, upslope, typical_radius, conditions)
    tracks, histories = with_histories(canvas, tracks) if conditions.histories else (tracks, None)
    albedo = ground.log_albedo.exp()
    mottling = (albedo / canvas.blurred(albedo, 4.0) - 1).abs().mean(dim=(1, 2), keepdim=True)
    relief, tone = draw_tracks(
        canvas, tracks, ground.roughness, mottling, sun.incidence, conditions
    )
    ground.height += relief
    ground.log_albedo += tone
    change = ground.log_albedo.exp() * sun.shine(ground.height) - untouched

    rocks = draw_rocks(canvas, tracks, typical_radius, conditions.clutter)
    bed_rocks(canvas, ground, rocks, conditions.wind_tails * conditions.clutter)
    height = ground.height + rocks
    sunlit = sun.sunlit(canvas, height)
    pixels = camera.expose(
        canvas, ground.log_albedo.exp() * sun.shine(height, sunlit), conditions.clutter
    )
    background = camera.focus(canvas, untouched)
    missing = past_an_edge(canvas, conditions.gaps)
    mosaicked = past_an_edge(canvas, conditions.mosaics * conditions.clutter)
    pixels = torch.where(mosaicked, _other_image(canvas, background), pixels)
    hidden = missing | mosaicked

    signal = camera.focus(canvas, change * sunlit * (rocks == 0) * ~hidden)
    clearness = clarity(canvas, tracks, signal, background, camera.noise)
    visible = tracks.drawn & (clearness > FAINTEST_CLARITY)
    in_view = (torch.minimum(tracks.x, tracks.y) > 0) & (
        torch.maximum(tracks.x, tracks.y) < canvas.side
    )
    in_view &= canvas.sample(hidden.float(), tracks.x, tracks.y) == 0
    along = torch.arange(0, PROFILE_PX, TRACK_STEP_PX, device=canvas.device) + 0 * tracks.x
    points = tracks.at(along)
    on_track = (along <= tracks.length) & (canvas.sample(mosaicked.float(), *points) == 0)
    return Rendering(
        pixels.masked_fill(missing, torch.nan),
        _geometry(tracks, canvas.side),
        (tracks.has_boulder & visible & in_view)[..., 0],
        clearness[..., 0],
        torch.stack(points, dim=-1),
        on_track & (visible | (tracks.drawn & ~in_view)),
        sun.incidence.rad2deg().flatten(),
        upslope.flatten(),
        histories,
    )


def _other_image(canvas: Canvas, trackless: Tensor) -> Tensor:
    """What lies across a mosaic's seam: other ground, under another sun and exposure."""
    other = trackless.roll(1, 0).flip(1, 2).clamp(min=0.02)
    return other ** canvas.log_uniform(0.5, 2) * canvas.log_uniform(0.45, 2.2)


def _typical_radius(canvas: Canvas, conditions: Conditions) -> Tensor:
    """Over the whole range, but mostly in its lower middle, as in real images."""
    smallest, largest = conditions.diameter_px
    share = 0.13 + 0.8 * (canvas.uniform(0, 1) * canvas.uniform(0, 1)) ** 0.62
    share = torch.maximum(share, canvas.uniform(0.6, 0.95) * canvas.chance(0.17))
    return smallest / 2 * (largest / smallest) ** share


def _geometry(tracks: Tracks, side: int) -> Tensor:
    """Boxes are shaped like RMaM-2020's: the boulder, and the last stretch of its track."""
    boulder = torch.cat([tracks.x, tracks.y], dim=-1)
    tail = torch.cat(tracks.at(25 + 4.7 * tracks.radius), dim=-1)
    pad = 11 + 1.65 * tracks.radius
    low, high = (
        torch.minimum(boulder - pad, tail - pad / 2),
        torch.maximum(boulder + pad, tail + pad / 2),
    )
    box = torch.cat([low, high], dim=-1).clamp(0, side)
    return torch.cat([box, boulder, 2 * tracks.radius, F.normalize(boulder - tail, dim=-1)], dim=-1)
