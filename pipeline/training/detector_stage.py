"""What the detector is shown, and what it is held to."""

from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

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
from pipeline.training.degrading import degraded
from pipeline.training.gradients import Loss, mixed_precision
from pipeline.training.loop import Progress, Schedule, fit
from pipeline.training.tiles import TILE_PX, Supply, Tiles, cut_batch

ALARMS_PER_TILE = 28
# True and false candidates are drawn alike by the scanner's score. If faint rockfalls were drawn
# more often than still boulders, the detector would learn to accept any boulder.
NEVER_DRAWN_BELOW, FULLY_DRAWN_FROM = 0.1, 0.4
SHARES = {
    "rockfalls": 0.43,
    "alarms among tracks": 0.31,
    "alarms on rendered ground": 0.13,
    "alarms on real ground": 0.12,
    "plain": 0.01,
}
SHIFT_IN_SIDES, LOG_ZOOM, HEADING_ERROR = 0.04, 0.2, 0.12  # standard deviations of the jitter
MISLED_SHARE = 0.04  # of aligned crops face anywhere
DECODER_BATCH = 64  # Hungarian matching runs on the CPU, and would hold up a large batch
DECODER_WEIGHT = 0.06


class LikelyCrops(NamedTuple):
    """The crops of a pool of tiles that are like those that the detector will meet."""

    tile: Tensor
    square: Tensor  # centre column, centre row, side
    heading: Tensor  # zero where it is not known
    cumulative_weight: Tensor


def train_detector(
    model: Model,
    supply: Supply,
    schedule: Schedule,
    seed: int,
    state_file: Path,
    decoder_every: int = 1,
) -> Progress:
    """Train the model's detector in place, on crops around rockfalls and false alarms.

    The decoder joins in at each `decoder_every`th step; the others are much faster.
    """
    detector, preprocessing = model.detector, model.card.preprocessing
    alarms_in = lru_cache(maxsize=1)(partial(_alarms, scanner=model.scanner))

    def start_round(round_seed: int) -> list[Loss]:
        tiles = supply(round_seed)
        crops = _likely_crops(tiles, alarms_in(tiles), preprocessing)

        def loss(with_decoder: bool) -> Tensor:
            weight = crops.cumulative_weight
            chosen = torch.searchsorted(
                weight, torch.rand(schedule.batch, device=weight.device) * weight[-1]
            )
            squares = _jittered(crops.square[chosen])
            facing = _facing(crops.heading[chosen], preprocessing.aligned)
            pixels, targets = cut_batch(
                tiles, crops.tile[chosen], squares, facing, preprocessing.crop_px, resample=True
            )
            dense, maps = detector.encode(degraded(pixels))
            total = dense_loss(detector.head(dense), targets)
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


def _jittered(squares: Tensor) -> Tensor:
    centre, side = squares[:, :2], squares[:, 2:]
    centre = (centre + SHIFT_IN_SIDES * side * torch.randn_like(centre)).clamp(0, TILE_PX)
    return torch.cat([centre, side * torch.exp(LOG_ZOOM * torch.randn_like(side))], dim=1)


def _facing(heading: Tensor, is_aligned: bool) -> Tensor:
    is_followed = (torch.rand_like(heading[:, :1]) > MISLED_SHARE) * is_aligned
    return heading * is_followed + HEADING_ERROR * torch.randn_like(heading)


def _likely_crops(tiles: Tiles, alarms: Tensor, preprocessing: Preprocessing) -> LikelyCrops:
    """Around rockfalls, as the scanner proposes them if it does; around alarms; and anywhere."""
    is_about = _is_about(tiles, alarms)
    score, best = (is_about * alarms[:, None, :, layout.SCORE]).max(dim=2)
    proposals = alarms.take_along_dim(best[..., None], dim=1)[..., layout.GEOMETRY]
    is_proposed = score > 2 * NEVER_DRAWN_BELOW
    rockfalls = torch.where(is_proposed[..., None], proposals, tiles.geometry)
    rows = torch.cat([rockfalls, alarms[..., layout.GEOMETRY]], dim=1)
    boxes, diameters = (rows[..., part].cpu().numpy() for part in (layout.BOX, layout.DIAMETER))
    around = square_crops(boxes, preprocessing, diameters)
    side = preprocessing.crop_px * torch.empty_like(alarms[:, 0, :1]).uniform_(0.8, 2.5)
    plain = torch.cat([tiles.known_ground(torch.arange(len(tiles), device=side.device)), side], 1)
    squares = [torch.from_numpy(np.dstack([around.centre, around.side])).to(side), plain[:, None]]
    headings = F.pad(rows[..., layout.HEADING], (0, 0, 0, 1))

    alarming = _emphasis(alarms[..., layout.SCORE]) * ~is_about.any(1)
    alarming *= alarms[..., layout.SCORE] > 0  # or it lies on unlabelled ground
    has_tracks = (tiles.present.any(1) | tiles.on_track.flatten(1).any(1))[:, None]
    is_rendered = tiles.measured[:, None]
    weights = [
        _weighing("rockfalls", tiles.present * torch.where(is_rendered, _emphasis(score), 1)),
        _weighing("alarms among tracks", alarming * has_tracks)
        + _weighing("alarms on rendered ground", alarming * ~has_tracks * is_rendered)
        + _weighing("alarms on real ground", alarming * ~has_tracks * ~is_rendered),
        _weighing("plain", torch.ones_like(side)),
    ]
    weight = torch.cat(weights, dim=1)
    tile, slot = weight.nonzero().T
    return LikelyCrops(
        tile, torch.cat(squares, 1)[tile, slot], headings[tile, slot], weight[tile, slot].cumsum(0)
    )


def _emphasis(score: Tensor) -> Tensor:
    share = (score - NEVER_DRAWN_BELOW) / (FULLY_DRAWN_FROM - NEVER_DRAWN_BELOW)
    return share.clamp(0.01, 1) ** 2


def _is_about(tiles: Tiles, alarms: Tensor) -> Tensor:
    """(tiles, slots, alarms): whether an alarm is on the boulder, or else in the box of a label."""
    truths, spots = tiles.geometry[:, :, None], alarms[:, None, :, layout.BOULDER]
    apart = (spots - truths[..., layout.BOULDER]).norm(dim=-1)
    on_boulder = apart < 8 + truths[..., layout.DIAMETER] / 2
    boxes = truths[..., layout.BOX]
    in_box = ((spots > boxes[..., :2]) & (spots < boxes[..., 2:])).all(-1)
    return torch.where(tiles.measured[:, None, None], on_boulder, in_box) & tiles.present[..., None]


def _weighing(kind: str, weights: Tensor) -> Tensor:
    return weights * SHARES[kind] / (weights.sum() + 1e-9)


@torch.no_grad()
def _alarms(tiles: Tiles, scanner: Scanner) -> Tensor:
    """The rockfall rows of the scanner's best peaks on each tile's labelled ground."""
    found = []
    at_once = 128 if tiles.pixels.is_cuda else 4
    for pixels, known in zip(tiles.pixels.split(at_once), tiles.known.split(at_once), strict=True):
        with mixed_precision(pixels.device):
            cells = scanner.eval()(pixels[:, None].float())
        rows = decode_all(cells)
        score = rows[..., layout.SCORE].view_as(known)
        is_peak = score >= F.max_pool2d(score, 3, 1, 1)
        rows[..., layout.SCORE] = (score * is_peak * known).flatten(1)
        best = rows[..., layout.SCORE].topk(ALARMS_PER_TILE).indices
        found.append(rows.gather(1, best[..., None].expand(-1, -1, layout.ROW_LENGTH)))
    return torch.cat(found)
