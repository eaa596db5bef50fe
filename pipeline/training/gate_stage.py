"""The gate learns to foretell the scanner's answers."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models import layout
from models.gate import Gate
from models.scanner import Scanner
from pipeline.training.degrading import degraded
from pipeline.training.gradients import Loss
from pipeline.training.loop import Progress, Schedule, fit
from pipeline.training.tiles import TILE_PX, Supply

WINDOW_PX = 256
IGNORED_BELOW, WANTED_FROM = 0.2, 0.5  # of the scanner's score
BARE_TERRAIN_SHARE = 0.5  # the scanner's candidates there are false, and are wanted less
CANDIDATE_WEIGHT = 15  # a lost candidate costs far more than a needless scan
# Candidates are too rare to learn from alone, so the gate also copies the scanner's features.
FEATURE_WEIGHTS = (0.12, 0.35)


def train_gate(
    gate: Gate, scanner: Scanner, supply: Supply, schedule: Schedule, seed: int, state_file: Path
) -> Progress:
    """Train the gate in place, on windows cut from the tiles."""
    torch.manual_seed(seed)
    widths = zip(gate.channels, scanner.channels, strict=False)
    adapters = nn.ModuleList(nn.Conv2d(ours, theirs, 1) for ours, theirs in widths)
    learners = nn.ModuleList([gate, adapters]).to(next(gate.parameters()).device)

    def start_round(round_seed: int) -> list[Loss]:
        tiles = supply(round_seed)

        def loss() -> Tensor:
            index = torch.randint(len(tiles), (schedule.batch,), device=tiles.pixels.device)
            pixels = degraded(_windows(tiles.pixels, index))
            taught, wanted = _scanned(pixels, scanner)
            wanted = wanted * torch.where(tiles.measured[index, None, None], 1, BARE_TERRAIN_SHARE)
            features = gate.features(pixels)
            total = F.binary_cross_entropy_with_logits(
                gate.logits(features).float(), wanted, 1 + CANDIDATE_WEIGHT * wanted
            )
            for level, weight in enumerate(FEATURE_WEIGHTS):
                guess = adapters[level](features[level]).float()
                total = total + weight * F.mse_loss(guess, taught[level])
            return total

        return [Loss(loss)]

    return fit(learners, start_round, schedule, seed + 2, state_file)


def _windows(tiles: Tensor, index: Tensor) -> Tensor:
    """(batch, 1, side, side): one random window, mirrored at random, of the tiles at `index`."""
    row, col = torch.randint(TILE_PX - WINDOW_PX + 1, (2,)).tolist()
    *flips, is_transposed = (torch.rand(3) < 0.5).tolist()
    windows = tiles[:, None, row : row + WINDOW_PX, col : col + WINDOW_PX][index].float()
    windows = windows.flip([axis for axis, flip in zip((2, 3), flips, strict=True) if flip])
    return windows.mT.contiguous() if is_transposed else windows


@torch.no_grad()
def _scanned(pixels: Tensor, scanner: Scanner) -> tuple[list[Tensor], Tensor]:
    """The scanner's features at unit size, and how much each cell of the gate is wanted."""
    features = scanner.eval().features(scanner.contrast(pixels))
    score = scanner.head(features[0])[:, layout.BOULDER_LOGIT].float().sigmoid()
    score = F.max_pool2d(score, layout.GATE_CELL_PX // layout.CELL_PX)
    wanted = ((score - IGNORED_BELOW) / (WANTED_FROM - IGNORED_BELOW)).clamp(0, 1)
    maps = [level.float() for level in features]
    return [level / level.square().mean().sqrt() for level in maps], wanted
