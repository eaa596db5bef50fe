"""The first stage: a small fully convolutional network that sees every pixel once."""

import copy

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models.resnet import BasicBlock

from models import layout
from models.contrast import LocalContrast
from models.head import DenseHead, cell_centres, conv_block, decode

FOLD = 4  # working on 4 x 4 pixels folded into channels is several times faster on a CPU


class Scanner(nn.Module):
    """The first stage, which proposes candidates and marks tracks in a window of any size."""

    def __init__(self, widths: tuple[int, ...] = (32, 64, 96, 128)) -> None:
        super().__init__()
        stem, fine, middle, coarse = widths
        self.contrast = LocalContrast()
        self.fold: nn.Module = nn.PixelUnshuffle(FOLD)
        self.stem = nn.Sequential(conv_block(FOLD**2, stem), conv_block(stem, stem))
        self.stages = nn.ModuleList(
            [_stage(stem, fine, 1), _stage(fine, middle, 1), _stage(middle, coarse, 2)]
        )
        self.from_coarse = conv_block(coarse, middle, 1)
        self.from_middle = conv_block(middle, fine, 1)
        self.head = DenseHead(fine, 48)

    def forward(self, pixels: Tensor) -> Tensor:
        """Return (batch, CHANNELS, rows, columns) cells for (batch, 1, height, width) pixels."""
        fine = self.stages[0](self.stem(self.fold(self.contrast(pixels))))
        middle = self.stages[1](fine)
        coarse = self.stages[2](middle)
        middle = middle + F.interpolate(self.from_coarse(coarse), scale_factor=2.0)
        fine = fine + F.interpolate(self.from_middle(middle), scale_factor=2.0)
        return self.head(fine)


def _stage(inputs: int, width: int, blocks: int) -> nn.Sequential:
    residuals = (BasicBlock(width, width) for _ in range(blocks))
    return nn.Sequential(conv_block(inputs, width, stride=2), *residuals)


class SparseScanner(nn.Module):
    """The scanner as a CPU runs it: one window in, only the cells that matter out."""

    def __init__(self, scanner: Scanner) -> None:
        super().__init__()
        self.scanner = copy.deepcopy(scanner)
        self.scanner.fold = _FoldColumns()
        self.scanner.set_submodule(
            "stem.0.0", _folding_rows(scanner.get_parameter("stem.0.0.weight"))
        )

    def forward(self, window: Tensor) -> tuple[Tensor, Tensor]:
        """Return what `sparse` keeps of one window's cells."""
        return sparse(self.scanner(window))


class _FoldColumns(nn.Module):
    """Neighbours in a row as channels. With channels last in memory, this moves no pixel."""

    def forward(self, pixels: Tensor) -> Tensor:
        return pixels.reshape(1, pixels.shape[2], -1, FOLD).permute(0, 3, 1, 2)


def _folding_rows(weight: Tensor) -> nn.Conv2d:
    """The convolution that gives for folded columns what `weight` gives for folded squares."""
    convolution = nn.Conv2d(FOLD, len(weight), (3 * FOLD, 3), (FOLD, 1), (FOLD, 1), bias=False)
    by_column = weight.detach().unflatten(1, (FOLD, FOLD)).permute(0, 2, 3, 1, 4)
    convolution.weight.data = by_column.flatten(2, 3)
    return convolution


def sparse(cells: Tensor) -> tuple[Tensor, Tensor]:
    """The cells that matter: rockfall rows at the score's peaks, and rows of track cells."""
    raw, centres = cells[0].flatten(1), cell_centres(cells)
    logit = cells[:, layout.BOULDER_LOGIT].unsqueeze(1)
    is_peak = (logit >= F.max_pool2d(logit, 3, 1, 1)) & (logit > layout.FAINTEST_PEAK_LOGIT)
    peaks = is_peak.flatten().nonzero()[:, 0]
    on_track = (raw[layout.TRACK_LOGIT] > layout.FAINTEST_TRACK_LOGIT).nonzero()[:, 0]
    track = raw.index_select(1, on_track).T
    strength = track[:, layout.TRACK_LOGIT].sigmoid().unsqueeze(1)
    marks = torch.cat([centres[on_track], strength, track[:, layout.TRACK_AXIS]], dim=1)
    return decode(raw.index_select(1, peaks).T, centres[peaks]), marks
