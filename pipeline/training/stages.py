"""What each of the two networks is shown, and what it is held to."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from models import layout
from models.card import Preprocessing
from models.checkpoint import Model
from models.head import decode_all
from models.losses import decoder_loss, dense_loss
from models.scanner import Scanner
from pipeline.inference.crops import square_crops
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render
from pipeline.training.gradients import Loss
from pipeline.training.loop import Progress, Schedule, fit
from pipeline.training.tiles import TILE_PX, Tiles, cut_batch

SCANNER_WINDOW_PX = 320
ALARMS_PER_TILE = 12
ALARM_EMPHASIS = 3  # the power of its score by which an alarm is drawn; weak ones are never cropped
SHARES = {"rockfalls": 0.45, "alarms among tracks": 0.26, "other alarms": 0.25, "plain": 0.04}
DECODER_BATCH = 64  # Hungarian matching runs on the CPU, and would hold up a large batch
DECODER_WEIGHT = 0.06

# What passes for a track is shown more often than it occurs. Wind tails are left to the detector:
# the scanner is too small to unlearn them without losing short, faint tracks too.
FOR_SCANNER = (Conditions(mosaics=0.55),)
WINDY = Conditions(wind_tails=0.4, mosaics=0.25)
FOR_DETECTOR = (WINDY, replace(WINDY, rockfalls_per_mpx=(0, 0), stray_tracks=0), WINDY)

Supply = Callable[[int], Tiles]
"""A pool of tiles for a seed."""


def rendered_tiles(
    count: int,
    seed: int,
    device: str,
    backgrounds: Tensor | None = None,
    kinds: Sequence[Conditions] = FOR_DETECTOR,
) -> Tiles:
    """Render a pool of tiles, taking the kinds of conditions in turn."""
    at_once = min(256 if device.startswith("cuda") else 8, -(-count // len(kinds)))
    canvases = (
        Canvas.seeded(min(at_once, count - start), TILE_PX, seed * 65_537 + start, device)
        for start in range(0, count, at_once)
    )
    renderings = map(partial(render, backgrounds=backgrounds), canvases, cycle(kinds))
    return Tiles.joined([Tiles.rendered(rendering) for rendering in renderings])


def train_scanner(
    model: Model, supply: Supply, schedule: Schedule, seed: int, state_file: Path
) -> Progress:
    """Train the model's scanner in place, on windows cut from the tiles."""

    def start_round(round_seed: int) -> list[Loss]:
        tiles = supply(round_seed)

        def loss() -> Tensor:
            index = torch.randint(len(tiles), (schedule.batch,), device=tiles.pixels.device)
            centre = _known_ground(tiles, index) + 128 * (
                torch.rand(len(index), 2, device=index.device) - 0.5
            )
            half = SCANNER_WINDOW_PX / 2
            crops = F.pad(
                centre.round().clamp(half - 16, TILE_PX - half + 16), (0, 1), value=2 * half
            )
            pixels, targets = cut_batch(tiles, index, crops, SCANNER_WINDOW_PX, resample=False)
            return dense_loss(model.scanner(pixels), targets)

        return [Loss(loss, replayable=True)]

    return fit(model.scanner, start_round, schedule, seed, state_file)


def train_detector(
    model: Model,
    supply: Supply,
    schedule: Schedule,
    seed: int,
    state_file: Path,
    decoder_every: int = 1,
) -> Progress:
    """Train the model's detector in place, on crops around rockfalls and false alarms.

    The decoder joins in at each `decoder_every`th step; the others are much faster on a GPU.
    """
    detector, preprocessing = model.detector, model.card.preprocessing

    def start_round(round_seed: int) -> list[Loss]:
        tiles = supply(round_seed)
        tile, crop, weight = _likely_crops(tiles, model.scanner, preprocessing)

        def loss(with_decoder: bool) -> Tensor:
            chosen = torch.searchsorted(
                weight, torch.rand(schedule.batch, device=weight.device) * weight[-1]
            )
            pixels, targets = cut_batch(
                tiles, tile[chosen], _jittered(crop[chosen]), preprocessing.crop_px, True
            )
            maps = detector.encode(pixels)
            total = dense_loss(detector.head(maps[0]), targets)
            if with_decoder and len(some := targets.boxed.nonzero()[:DECODER_BATCH, 0]):
                boxes = targets.geometry[some][..., layout.BOX] / preprocessing.crop_px
                truth = (boxes, targets.present[some], targets.known[some])
                total = total + DECODER_WEIGHT * decoder_loss(
                    detector.decoder, [level[some] for level in maps], *truth
                )
            return total

        dense_only = Loss(partial(loss, False), replayable=True)
        return [Loss(partial(loss, True)), *[dense_only] * (decoder_every - 1)]

    return fit(detector, start_round, schedule, seed + 1, state_file)


def _known_ground(tiles: Tiles, index: Tensor) -> Tensor:
    """A random point of labelled ground in each of the tiles."""
    known = tiles.known[index]
    cell = (known * torch.rand(known.shape, device=known.device)).flatten(1).argmax(1)
    return (
        torch.stack([cell % known.shape[2], cell // known.shape[2]], dim=1) + 0.5
    ) * layout.CELL_PX


def _jittered(crops: Tensor) -> Tensor:
    side = crops[:, 2:]
    shift = 0.07 * side * torch.randn_like(crops[:, :2])
    return torch.cat([crops[:, :2] + shift, side * torch.exp(0.13 * torch.randn_like(side))], dim=1)


def _likely_crops(
    tiles: Tiles, scanner: Scanner, preprocessing: Preprocessing
) -> tuple[Tensor, Tensor, Tensor]:
    """Tile index, square crop and cumulative weight of the crops that the detector will meet."""
    alarms, is_false = _alarms(tiles, scanner)
    index = torch.arange(len(tiles), device=alarms.device)
    rows = torch.cat([tiles.geometry, alarms[..., layout.GEOMETRY]], dim=1).cpu().numpy()
    crop = square_crops(rows[..., layout.BOX], preprocessing, rows[..., layout.DIAMETER])
    around = torch.from_numpy(np.dstack([crop.centre, crop.side])).to(alarms)
    side = preprocessing.crop_px * torch.empty_like(alarms[:, 0, :1]).uniform_(0.8, 2.5)
    plain = torch.cat([_known_ground(tiles, index), side], dim=1)
    alarming = alarms[..., layout.SCORE] ** ALARM_EMPHASIS * is_false
    has_tracks = (tiles.present.any(1) | tiles.on_track.flatten(1).any(1))[:, None]
    weights = [
        _weighing("rockfalls", tiles.present.float()),
        _weighing("alarms among tracks", alarming * has_tracks)
        + _weighing("other alarms", alarming * ~has_tracks),
        _weighing("plain", torch.ones_like(side)),
    ]
    weight, crops = torch.cat(weights, dim=1), torch.cat([around, plain[:, None]], dim=1)
    tile, slot = weight.nonzero().T
    return tile, crops[tile, slot], weight[tile, slot].cumsum(0)


def _weighing(kind: str, weights: Tensor) -> Tensor:
    return weights * SHARES[kind] / (weights.sum() + 1e-9)


@torch.no_grad()
def _alarms(tiles: Tiles, scanner: Scanner) -> tuple[Tensor, Tensor]:
    """The scanner's best peaks on each tile's labelled ground, and which of them are false."""
    found = []
    at_once = 128 if tiles.pixels.is_cuda else 4
    for pixels, known in zip(tiles.pixels.split(at_once), tiles.known.split(at_once), strict=True):
        rows = decode_all(scanner.eval()(pixels[:, None]))
        score = rows[..., layout.SCORE].view_as(known)
        rows[..., layout.SCORE] = (score * (score >= F.max_pool2d(score, 3, 1, 1)) * known).flatten(
            1
        )
        best = rows[..., layout.SCORE].topk(ALARMS_PER_TILE).indices
        found.append(rows.gather(1, best[..., None].expand(-1, -1, layout.ROW_LENGTH)))
    alarms = torch.cat(found)
    apart = torch.cdist(alarms[..., layout.BOULDER], tiles.geometry[..., layout.BOULDER])
    reach = 8 + tiles.geometry[:, None, :, layout.DIAMETER] / 2
    return alarms, ~((apart < reach) & tiles.present[:, None]).any(-1)
