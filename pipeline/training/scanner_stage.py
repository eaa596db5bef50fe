"""What the scanner is shown, and what it is held to."""

from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F

from models.losses import dense_loss
from models.scanner import Scanner
from pipeline.training.gradients import Loss
from pipeline.training.loop import Progress, Schedule, fit
from pipeline.training.tiles import TILE_PX, Supply, cut_batch

WINDOW_PX = 320


def train_scanner(
    scanner: Scanner, supply: Supply, schedule: Schedule, seed: int, state_file: Path
) -> Progress:
    """Train the scanner in place, on windows cut from the tiles."""

    def start_round(round_seed: int) -> list[Loss]:
        tiles = supply(round_seed)

        def loss() -> Tensor:
            index = torch.randint(len(tiles), (schedule.batch,), device=tiles.pixels.device)
            centre = tiles.known_ground(index)
            centre = centre + 128 * (torch.rand_like(centre) - 0.5)
            half = WINDOW_PX / 2
            crops = F.pad(
                centre.round().clamp(half - 16, TILE_PX - half + 16), (0, 1), value=WINDOW_PX
            )
            facing = torch.randn_like(centre)
            pixels, targets = cut_batch(tiles, index, crops, facing, WINDOW_PX, resample=False)
            return dense_loss(scanner(pixels), targets)

        return [Loss(loss, replayable=True)]

    return fit(scanner, start_round, schedule, seed, state_file)
