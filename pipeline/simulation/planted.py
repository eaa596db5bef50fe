"""One rendered scene as plain arrays, with the truth about its rockfalls."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render

FIRST_SEED = 4_000_000_000  # far from the seeds of any training


@dataclass(frozen=True)
class PlantedScene:
    """A rendered image, and one entry for each rockfall that shows in it."""

    pixels: NDArray
    geometry: NDArray  # rows as in models.layout, less the score
    clarity: NDArray  # the track's contrast over that of the ground
    track_length_px: NDArray  # as far as it stays in the image
    incidence_deg: float
    upslope: NDArray  # a unit vector: along columns, along rows


def plant(side_px: int, seed: int, conditions: Conditions) -> PlantedScene:
    """Render one square scene that no training has seen."""
    scene = render(Canvas.seeded(1, side_px, FIRST_SEED + seed), conditions)
    kept = scene.is_rockfall[0]
    points, on_track = scene.track_points[0, kept].numpy(), scene.on_track[0, kept].numpy()
    is_inside = ((points > 0) & (points < side_px)).all(axis=-1)
    shown = np.logical_and.accumulate(on_track & is_inside, axis=1)
    steps_px = np.linalg.norm(np.diff(points, axis=1), axis=-1)
    return PlantedScene(
        pixels=scene.pixels[0].numpy(),
        geometry=scene.geometry[0, kept].numpy(),
        clarity=scene.clarity[0, kept].numpy(),
        track_length_px=(steps_px * shown[:, 1:]).sum(axis=1),
        incidence_deg=float(scene.incidence_deg[0]),
        upslope=np.array([math.cos(scene.upslope[0]), math.sin(scene.upslope[0])]),
    )
