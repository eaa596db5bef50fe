"""Pools of rendered training tiles, and the mix of conditions in them."""

from dataclasses import replace
from itertools import cycle

from torch import Tensor

from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render
from pipeline.training.tiles import TILE_PX, Tiles

# Larger boulders are met further up the pyramid, where they are of these sizes.
BUSY = Conditions(diameter_px=(2.0, 44.0), rockfalls_per_mpx=(20, 90))
# What passes for a track is shown more often than it occurs.
WINDY = replace(BUSY, wind_tails=0.4, mosaics=0.2)
KINDS = (BUSY, WINDY, replace(WINDY, rockfalls_per_mpx=(0, 0), stray_tracks=0), BUSY)


def rendered_tiles(
    count: int, seed: int, device: str, backgrounds: Tensor | None = None
) -> list[Tiles]:
    """Render the parts of a pool of tiles, taking the kinds of conditions in turn."""
    at_once = min(256 if device.startswith("cuda") else 8, -(-count // len(KINDS)))
    canvases = (
        Canvas.seeded(min(at_once, count - start), TILE_PX, seed * 65_537 + start, device)
        for start in range(0, count, at_once)
    )
    return [_tiles(canvas, kind, backgrounds) for canvas, kind in zip(canvases, cycle(KINDS))]


def _tiles(canvas: Canvas, conditions: Conditions, backgrounds: Tensor | None) -> Tiles:
    return Tiles.rendered(render(canvas, conditions, backgrounds))
