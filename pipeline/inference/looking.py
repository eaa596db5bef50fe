"""Showing crops to the detector, and bringing its answers back to the scene."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from models.search_plan import View
from pipeline.inference.crops import SquareCrops, cut
from pipeline.inference.engine import Engine
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.source import Source


def look(
    source: Source, crops: SquareCrops, headings: NDArray, views: Sequence[View], engine: Engine
) -> Rockfalls:
    """The detector's (views, crops, queries) answers, in the pixels of the scene.

    `headings` are where the rockfall in each crop is expected to have been going.
    """
    preprocessing = engine.card.preprocessing
    size_px, shape = preprocessing.crop_px, (len(views), len(headings))
    sides = np.outer([view.side_factor for view in views], crops.side)
    shown = SquareCrops(np.broadcast_to(crops.centre, (*shape, 2)), sides)
    flips = np.array([[(view.left_right, view.top_bottom)] for view in views])
    flips = flips ^ ((headings < 0) & preprocessing.aligned)
    is_steep = np.abs(headings[:, 1]) > np.abs(headings[:, 0])
    swaps = np.broadcast_to(is_steep & preprocessing.aligned, shape)

    pixels = np.empty((*shape, size_px, size_px), np.float32)
    for at in np.ndindex(shape):
        across, down = np.where(flips[at], -1, 1)
        crop = cut(source, shown.centre[at], float(sides[at]), size_px)[::down, ::across]
        pixels[at] = crop.T if swaps[at] else crop
    answers = engine.detect(pixels.reshape(-1, size_px, size_px))
    answers = answers[np.arange(len(answers)).reshape(shape)]
    upright = answers.transposed(swaps[..., None]).mirrored(flips[..., None, :], size_px)
    return upright.in_scene(shown.corner[..., None, :], sides[..., None] / size_px)
