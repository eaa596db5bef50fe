"""Tracks, and the furrows that look like them but end in no boulder."""

import math
from dataclasses import dataclass
from itertools import product

import torch
from torch import Tensor
from torch.nn import functional as F

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions

DECOYS_PER_MPX = 30
BAND_PX = 512**2  # a large scene is drawn in bands that fit a CPU's cache
PROFILE_PX = 768  # no track is drawn further than this from its end
RIM = 1.4  # from a track's middle to the crest of its levee, in `half_width`s


@dataclass
class Tracks:
    """The course and shape of every track in a batch of tiles.

    Values are (tiles, tracks, 1). A profile holds one value per pixel upslope from the track's end.
    """

    x: Tensor
    y: Tensor
    upslope: Tensor
    radius: Tensor
    length: Tensor
    drawn: Tensor
    has_boulder: Tensor
    swerve: Tensor  # profile: distance to the side of the straight line
    extent: Tensor  # profile: 1 along the track, 0 beyond its start
    imprint: Tensor  # profile: how hard the boulder pressed
    half_width: Tensor  # profile
    bowl: Tensor  # from 0, for a section with soft shoulders, to 1, for one with sharp rims

    def at(self, upslope_px: Tensor, aside_px: Tensor | float = 0.0) -> tuple[Tensor, Tensor]:
        """Where (tiles, tracks, n) distances along the tracks lie in their tiles."""
        aside = self.swerve.gather(2, upslope_px.long().clamp(0, PROFILE_PX - 1)) + aside_px
        cos, sin = self.upslope.cos(), self.upslope.sin()
        return self.x + upslope_px * cos - aside * sin, self.y + upslope_px * sin + aside * cos


def plan_tracks(
    canvas: Canvas, upslope: Tensor, typical_radius: Tensor, conditions: Conditions
) -> Tracks:
    """Draw the course of each track at random, and whether a boulder lies at its end."""
    mpx = canvas.side**2 / 1e6
    fewest, most = conditions.rockfalls_per_mpx
    falls, decoys = math.ceil(most * mpx), math.ceil(DECOYS_PER_MPX * mpx)
    shape = (canvas.tiles, falls + decoys, 1)
    slot = torch.arange(falls + decoys, device=canvas.device)[None, :, None]
    room = (6 / typical_radius).clamp(max=1) ** 0.8  # large boulders are fewer
    has_boulder = slot < (canvas.uniform(fewest, most) * mpx * room).round().clamp(
        min=min(falls, 1)
    )
    has_boulder = has_boulder & (canvas.chance(1 - 0.12 * conditions.clutter) > 0)
    busy = canvas.uniform(-0.35, 1) * room * conditions.clutter * conditions.stray_tracks
    is_decoy = (slot >= falls) & (canvas.chance(busy, *shape) > 0)

    smallest, largest = conditions.diameter_px
    radius = (typical_radius * canvas.log_uniform(0.55, 1.7, *shape)).clamp(
        smallest / 2, largest / 2
    )
    length = canvas.log_uniform(*conditions.track_length_px, *shape) + 5 * radius
    direction = upslope + canvas.normal(*shape) * canvas.uniform(0.03, 0.4)
    stray = canvas.chance(torch.where(is_decoy, 0.4, 0.05), *shape)  # cracks and dust devils
    direction = direction + stray * canvas.angle(*shape)
    x, y = canvas.uniform(2, canvas.side - 2, 2, *shape)

    # Falls from one outcrop come to rest side by side.
    together = canvas.chance(0.15 * conditions.clutter, *shape) > 0
    beside_x, beside_y = canvas.sign(0.5, 2, *shape) * canvas.uniform(2.5, 9, 2, *shape) * radius
    x = torch.where(together, x.roll(1, 1) + beside_x, x)
    y = torch.where(together, y.roll(1, 1) + beside_y, y)

    # Most decoys are tracks whose boulder rolled on beyond the tile.
    passes = is_decoy * canvas.chance(0.6, *shape)
    x, y = (
        v - passes * PROFILE_PX / 2 * f for v, f in ((x, direction.cos()), (y, direction.sin()))
    )
    length = torch.maximum(length, passes * PROFILE_PX).clamp(max=PROFILE_PX - 40)

    along = torch.arange(PROFILE_PX, device=canvas.device).float()
    extent = torch.sigmoid((length - along) / (4 + 0.03 * length))
    imprint, girth = _imprints(canvas, along, radius, conditions.clutter)
    # A large block rolls on its edges, and can leave a track far narrower than itself.
    narrowest = 0.4 - (radius / 150).clamp(max=0.15)
    half_width = (radius * canvas.uniform(narrowest, 1.15, *shape)).clamp(min=0.8) * girth
    return Tracks(
        x, y, direction, radius, length, has_boulder | is_decoy, has_boulder,
        _swerves(canvas, along, radius), extent, imprint * extent, half_width, 0 * radius,
    )  # fmt: skip


def wobble(canvas: Canvas, along: Tensor, wavelength: Tensor) -> Tensor:
    """A smooth irregular profile of about unit amplitude."""
    shape = (3, *wavelength.shape)
    cycles = along / (wavelength * canvas.log_uniform(0.5, 2, *shape))
    return 0.6 * torch.sin(math.tau * cycles + canvas.angle(*shape)).sum(0)


def _swerves(canvas: Canvas, along: Tensor, radius: Tensor) -> Tensor:
    shape = radius.shape
    meander = canvas.uniform(0, 0.16, *shape) * wobble(canvas, along, 100 + 20 * radius)
    last_turn = 0.3 * canvas.normal(*shape) * torch.exp(-along / (15 + 4 * radius))
    bend = canvas.uniform(-6e-4, 6e-4, *shape) * along
    tumble = canvas.uniform(0, 0.22, *shape) * radius * wobble(canvas, along, 8 * radius)
    return (meander + last_turn + bend).cumsum(2) + tumble * (along / (2 * radius)).clamp(max=1)


def _imprints(
    canvas: Canvas, along: Tensor, radius: Tensor, clutter: float
) -> tuple[Tensor, Tensor]:
    """Depth and width along a track. Bounces shorten into a roll as the boulder slows."""
    shape = radius.shape
    spacing = radius * canvas.uniform(1.8, 5.5, *shape) + 1.5
    spacing = spacing * (1 + canvas.uniform(0, 1, *shape) * (along / (40 * radius)).clamp(max=1))
    phase = (math.tau / spacing).cumsum(2) + canvas.uniform(0, 1.4, *shape) * wobble(
        canvas, along, 16 * radius
    )
    marks = (0.5 + 0.5 * phase.cos()).clamp(min=0) ** canvas.uniform(0.7, 3, *shape)
    bounce = (canvas.uniform(-0.2, 1.2) + canvas.uniform(-0.3, 0.3, *shape)).clamp(0, 1)
    imprint = 1 - bounce + 1.5 * bounce * marks
    patchy = canvas.uniform(0, 0.3 + 0.4 * clutter, *shape) * wobble(
        canvas, along, 30 + 10 * radius
    )
    girth = (
        1
        + canvas.uniform(0, 0.25, *shape) * wobble(canvas, along, 6 * radius)
        + 0.3 * bounce * (marks - 0.5)
    )
    # A long hop or a stretch of hard ground breaks a track off, not far from its boulder.
    gap_px = canvas.uniform(20, 60, *shape)
    middle = 3 * radius + canvas.uniform(12, 50, *shape) + gap_px / 2
    gap = torch.sigmoid((gap_px / 2 - (along - middle).abs()) / 2)
    broken = 1 - gap * canvas.chance(0.25 * clutter, *shape)
    return imprint * F.relu(1 + patchy) * broken, girth.clamp(min=0.4)


def draw_tracks(
    canvas: Canvas,
    tracks: Tracks,
    roughness: Tensor,
    mottling: Tensor,
    incidence: Tensor,
    conditions: Conditions,
) -> tuple[Tensor, Tensor]:
    """The tracks' relief and log albedo."""
    shape = tracks.radius.shape
    strength = canvas.log_uniform(*conditions.track_strength) * canvas.log_uniform(0.7, 1.4, *shape)
    wall_slope = (strength * torch.hypot(roughness, mottling).clamp(min=0.025)).clamp(max=0.65)
    depth = wall_slope * tracks.half_width.mean(2, keepdim=True)
    levee = canvas.uniform(0, 0.55, *shape)
    # Without shadows, only the tone of the stirred regolith shows a track.
    toned = torch.maximum(canvas.chance(0.4), (incidence < math.radians(35)).float())
    tone = strength * (mottling + 0.2 * roughness + 0.008) * canvas.uniform(0.3, 1.1, *shape)
    tone = tone.clamp(max=0.3) * toned * canvas.sign(0.7)
    spray = canvas.log_uniform(0.7, 2.0, *shape)
    ridge = torch.where(tracks.has_boulder, 1.0, canvas.sign(0.8, *shape))

    tile, slot = tracks.drawn[..., 0].nonzero().T
    relief, log_albedo = canvas.zeros(), canvas.zeros()
    x, y = canvas.pixel_centres()
    at_once, rows = 512 if canvas.device.type == "cuda" else 2, BAND_PX // canvas.side
    bands = [slice(top, top + rows) for top in range(0, canvas.side, rows)]
    chunks = zip(tile.split(at_once), slot.split(at_once), strict=True)
    for chunk, band in product(chunks, bands):
        if not len(chunk[0]):
            break
        cos, sin = tracks.upslope[chunk][..., None].cos(), tracks.upslope[chunk][..., None].sin()
        dx, dy = x - tracks.x[chunk][..., None], y[..., band, :] - tracks.y[chunk][..., None]
        along = dx * cos + dy * sin
        profiles = torch.stack(
            [tracks.swerve[chunk], tracks.imprint[chunk], tracks.half_width[chunk]], 1
        )
        swerve, imprint, half_width = _look_up(profiles, along)
        aside = (dy * cos - dx * sin - swerve) / half_width
        distance = torch.hypot(aside, along.clamp(max=0) / half_width).clamp(max=6)
        levees = levee[chunk][..., None] * torch.exp(-(((distance - RIM) / 0.6) ** 2))
        bowl = 0.6 * F.relu(1 - (distance / RIM) ** 2)  # as steep as the Gaussian
        trough = torch.lerp(torch.exp(-(distance**2)), bowl, tracks.bowl[chunk][..., None])
        section = (levees - trough) * (depth * ridge)[chunk][..., None]
        stain = torch.exp(-((distance / spray[chunk][..., None]) ** 2)) * tone[chunk][..., None]
        relief[:, band].index_add_(0, chunk[0], section * imprint)
        log_albedo[:, band].index_add_(0, chunk[0], stain * imprint)

    # Clods and pits roughen a track, and can pass for small boulders.
    lumps = canvas.noise(canvas.uniform(1.2, 2.6), canvas.log_uniform(8, 30))
    clods = canvas.blurred(relief.abs(), 1.5) * lumps * canvas.uniform(-0.3, 0.7).clamp(min=0)
    ragged = 1 + canvas.uniform(0, 0.3) * lumps
    return relief * ragged + clods, log_albedo * ragged


def _look_up(profiles: Tensor, along: Tensor) -> tuple[Tensor, ...]:
    """Each of (tracks, n, PROFILE_PX) profiles, interpolated at (tracks, side, side) distances."""
    grid = F.pad((along * (2 / (PROFILE_PX - 1)) - 1)[..., None], (0, 1))
    return F.grid_sample(profiles[:, :, None], grid, "bilinear", "border", True).unbind(1)


def clarity(
    canvas: Canvas, tracks: Tracks, signal: Tensor, background: Tensor, noise: Tensor
) -> Tensor:
    """Contrast of each track's last stretch, over that of the ground that it crosses."""
    steps = torch.linspace(0, 1, 32, device=canvas.device).repeat_interleave(9)
    sides = torch.linspace(-2, 2, 9, device=canvas.device).repeat(32)
    along = 1.5 * tracks.radius + steps * torch.minimum(tracks.length, 50 + 8 * tracks.radius)
    x, y = tracks.at(along, sides * tracks.half_width.mean(2, keepdim=True).clamp(min=1.5))
    inside = (torch.minimum(x, y) > 0) & (torch.maximum(x, y) < canvas.side)
    across = [
        canvas.sample(field, x, y).unflatten(2, (32, 9)).var(3) for field in (signal, background)
    ]
    track = (across[0] * inside[..., 4::9]).mean(2, keepdim=True)
    return (track / (across[1].mean(2, keepdim=True) + noise**2)).sqrt()
