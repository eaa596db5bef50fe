"""One rendered scene as plain arrays, with the truth about its rockfalls."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import TRACK_STEP_PX, Rendering, render

FIRST_SEED = 4_000_000_000  # far from the seeds of any training


@dataclass(frozen=True)
class PlantedTrack:
    """A track from its boulder upslope, as far as it stays in the image.

    Only conditions with `histories` give widths, spacings and sources.
    """

    line: NDArray  # complex: column + 1j * row
    width_px: NDArray  # at each point
    spacing_px: NDArray  # of the bounces at each point; NaN where it rolls
    has_source: bool  # it ends at a scar in the image


@dataclass(frozen=True)
class PlantedScene:
    """A rendered image, and one entry for each rockfall that shows in it."""

    pixels: NDArray
    geometry: NDArray  # rows as in models.layout, less the score
    clarity: NDArray  # the track's contrast over that of the ground
    tracks: list[PlantedTrack]
    incidence_deg: float
    upslope: NDArray  # a unit vector: along columns, along rows

    @property
    def track_length_px(self) -> NDArray:
        """The length of each track."""
        return np.array([np.abs(np.diff(track.line)).sum() for track in self.tracks])


def plant(side_px: int, seed: int, conditions: Conditions) -> PlantedScene:
    """Render one square scene that no training has seen."""
    scene = render(Canvas.seeded(1, side_px, FIRST_SEED + seed), conditions)
    kept = scene.is_rockfall[0]
    return PlantedScene(
        pixels=scene.pixels[0].numpy(),
        geometry=scene.geometry[0, kept].numpy(),
        clarity=scene.clarity[0, kept].numpy(),
        tracks=[_track(scene, slot) for slot in kept.nonzero()[:, 0].tolist()],
        incidence_deg=float(scene.incidence_deg[0]),
        upslope=np.array([math.cos(scene.upslope[0]), math.sin(scene.upslope[0])]),
    )


def _track(scene: Rendering, slot: int) -> PlantedTrack:
    points, on_track = scene.track_points[0, slot].numpy(), scene.on_track[0, slot].numpy()
    is_inside = ((points > 0) & (points < scene.pixels.shape[-1])).all(axis=-1)
    shown = np.logical_and.accumulate(on_track & is_inside)
    line = points[shown] @ [1, 1j]
    if not (truth := scene.histories):
        return PlantedTrack(line, np.full(len(line), np.nan), np.full(len(line), np.nan), False)
    width, spacing, is_bouncing = (
        profile[0, slot, ::TRACK_STEP_PX].numpy()[shown]
        for profile in (truth.width, truth.spacing, truth.is_bouncing)
    )
    has_source = bool(truth.has_scar[0, slot] and shown.sum() == on_track.sum())
    return PlantedTrack(line, width, np.where(is_bouncing, spacing, np.nan), has_source)
