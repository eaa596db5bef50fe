"""Tracks with a history: where the boulder started, and where it hopped or rolled.

A search needs only a track's last stretch. The tracer must know the rest too.
"""

import math
from dataclasses import dataclass, replace

import torch
from torch import Tensor
from torch.nn import functional as F

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.tracks import PROFILE_PX, RIM, Tracks, wobble

# How tracks begin. The rest fade, or break off as on hard ground, and so show no source.
SCARRED_SHARE, BROKEN_OFF_SHARE = 0.35, 0.1
WIDTH_IN_DIAMETERS = (0.4, 1.3)
BOUNCING_BELOW = 0.3  # the furrow's depth between two pits, as a share of theirs
GAPS = 3
MOST_PITS = 256


@dataclass(frozen=True)
class Histories:
    """The truth about each track. Profiles are as in `Tracks`."""

    width: Tensor  # profile: from rim to rim, across the widest parts
    is_bouncing: Tensor  # profile
    spacing: Tensor  # profile: from one pit to the next
    has_scar: Tensor  # at its source, where the boulder once lay


def with_histories(canvas: Canvas, tracks: Tracks) -> tuple[Tracks, Histories]:
    """The same boulders, with tracks of more varied course, section and beginning."""
    radius, shape = tracks.radius, tracks.radius.shape
    along = torch.arange(PROFILE_PX, device=canvas.device).float()
    swerve = tracks.swerve + _bends(canvas, along, radius)
    width = (2 * radius * canvas.log_uniform(*WIDTH_IN_DIAMETERS, *shape)).clamp(min=2)
    width = width * (1 + canvas.uniform(0, 0.15, *shape) * wobble(canvas, along, 14 * radius))
    furrow, pits, spacing, sway = _contacts(canvas, along, radius)
    pressed = furrow + (1.35 - 0.35 * furrow - furrow) * pits
    girth = 1 - 0.3 * (1 - furrow) * (1 - pits.sqrt()) + 0.1 * pits

    beginning = canvas.uniform(0, 1, *shape)
    has_scar = beginning < SCARRED_SHARE
    fade_px = 4 + canvas.uniform(0.02, 0.15, *shape) * tracks.length
    fade_px = torch.where(beginning < SCARRED_SHARE + BROKEN_OFF_SHARE, 1.5, fade_px)
    extent = torch.sigmoid((tracks.length - along) / fade_px)
    scar = has_scar * (1 - ((along - tracks.length + radius) / (1.3 * radius)) ** 2).clamp(min=0)
    imprint = pressed * _patchiness(canvas, along, radius) * extent
    imprint = torch.maximum(imprint, scar * canvas.uniform(2.2, 4, *shape))
    half_width = torch.maximum(width * girth, 2.8 * radius * scar.sqrt()) / (2 * RIM)

    bowl = canvas.uniform(-0.3, 1.5, *shape).clamp(0, 1)
    varied = replace(
        tracks,
        swerve=swerve + sway,
        extent=extent,
        imprint=imprint,
        half_width=half_width,
        bowl=bowl,
    )
    # A track is drawn as a sheared straight one, so it is narrower where it runs aslant.
    stretch = torch.hypot(torch.gradient(swerve, dim=2)[0], torch.ones_like(swerve))
    return varied, Histories(width / stretch, furrow < BOUNCING_BELOW, spacing * stretch, has_scar)


def _bends(canvas: Canvas, along: Tensor, radius: Tensor) -> Tensor:
    """Sharper bends, and a last topple to the side of the track."""
    shape = radius.shape
    turns = canvas.uniform(-0.3, 0.3, *shape).clamp(min=0) * wobble(canvas, along, 90 + 16 * radius)
    topple = 0.4 * canvas.normal(*shape) * radius * (along / (2 * radius)).clamp(max=1)
    return turns.cumsum(2) + topple


def _contacts(canvas: Canvas, along: Tensor, radius: Tensor) -> tuple[Tensor, ...]:
    """The depths of the unbroken furrow and of its pits, from 0 to 1; their spacing and sway."""
    shape = radius.shape
    speed = (along / (radius * canvas.uniform(20, 100, *shape))).clamp(max=1.5)
    lift = canvas.uniform(-0.5, 1, *shape).clamp(min=0) * speed
    furrow = (canvas.uniform(-0.3, 1.4, *shape) - lift).clamp(0, 1)
    shortest = radius * canvas.uniform(1.8, 5, *shape) + 1.5
    hops = 1 + canvas.uniform(-0.5, 2, *shape).clamp(min=0) * speed * (1 - furrow)
    spacing = shortest * hops
    uneven = canvas.uniform(0, 0.35, *shape) * wobble(canvas, along, 14 * radius)
    phase = (1 / spacing).cumsum(2) + uneven + canvas.uniform(0, 1, *shape)

    # An angular block lands on another corner each time, so no two pits are alike.
    number = phase.long().clamp(0, MOST_PITS - 1)
    depth, length, side = (canvas.normal(*shape[:2], MOST_PITS).gather(2, number) for _ in range(3))
    variety = canvas.uniform(0.1, 0.45, *shape)
    from_pit = ((phase % 1) - 0.5).abs()
    half_length = shortest * canvas.uniform(0.25, 0.5, *shape) * hops.sqrt()
    half_length = torch.minimum(half_length * (0.7 * variety * length).exp(), spacing / 2)
    pits = 0.85 * (variety * depth).exp() * F.relu(1 - (from_pit * spacing / half_length) ** 2)
    sway = 0.8 * variety * radius * side * torch.cos(math.pi * from_pit) ** 2
    return furrow, pits.clamp(max=1.5), spacing, sway


def _patchiness(canvas: Canvas, along: Tensor, radius: Tensor) -> Tensor:
    """Faint stretches, and gaps of up to six diameters."""
    shape = radius.shape
    patchy = canvas.uniform(0, 0.6, *shape) * wobble(canvas, along, 60 + 20 * radius)
    gap_px = canvas.uniform(0.2, 1, GAPS, *shape) * (12 * radius).clamp(min=50)
    middle = canvas.uniform(0, PROFILE_PX, GAPS, *shape)
    gaps = torch.sigmoid((gap_px / 2 - (along - middle).abs()) / 2)
    return F.relu(1 + patchy) * (1 - gaps * canvas.chance(0.3, GAPS, *shape)).prod(0)
