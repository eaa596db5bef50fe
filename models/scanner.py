"""The first stage: a small fully convolutional network that sees every pixel once."""

from torch import Tensor, nn
from torch.nn import functional as F
from torchvision.models.resnet import BasicBlock

from models import layout
from models.contrast import LocalContrast
from models.head import DenseHead, cell_centres, conv_block, decode

FOLD = 4  # working on 4 x 4 pixels folded into channels is several times faster on a CPU
HEAD_WIDTH = 48


class Trunk(nn.Module):
    """The scanner's layers between contrast and head. The smallest detector has a copy."""

    def __init__(self) -> None:
        super().__init__()
        stem, fine, middle, coarse = 32, 64, 96, 128
        self.fold: nn.Module = nn.PixelUnshuffle(FOLD)
        self.stem = nn.Sequential(conv_block(FOLD**2, stem), conv_block(stem, stem))
        self.stages = nn.ModuleList(
            [_stage(stem, fine, 1), _stage(fine, middle, 1), _stage(middle, coarse, 2)]
        )
        self.from_coarse = conv_block(coarse, middle, 1)
        self.from_middle = conv_block(middle, fine, 1)
        self.stem_channels, self.channels = stem, (fine, middle, coarse)

    def features(self, contrast: Tensor) -> list[Tensor]:
        """The feature maps at strides of 8, 16 and 32 px."""
        return self.features_from_stem(self.stem(self.fold(contrast)))

    def features_from_stem(self, stem: Tensor) -> list[Tensor]:
        """The same feature maps, from the stem's own."""
        fine = self.stages[0](stem)
        middle = self.stages[1](fine)
        coarse = self.stages[2](middle)
        middle = middle + F.interpolate(self.from_coarse(coarse), scale_factor=2.0)
        fine = fine + F.interpolate(self.from_middle(middle), scale_factor=2.0)
        return [fine, middle, coarse]


class Scanner(Trunk):
    """The first stage, which proposes candidates in a window of any size."""

    def __init__(self) -> None:
        super().__init__()
        self.contrast = LocalContrast()
        self.head = DenseHead(self.channels[0], HEAD_WIDTH)

    def forward(self, pixels: Tensor) -> Tensor:
        """Return (batch, CHANNELS, rows, columns) cells for (batch, 1, height, width) pixels."""
        return self.head(self.features(self.contrast(pixels))[0])


def _stage(inputs: int, width: int, blocks: int) -> nn.Sequential:
    residuals = (BasicBlock(width, width) for _ in range(blocks))
    return nn.Sequential(conv_block(inputs, width, stride=2), *residuals)


class SparseScanner(nn.Module):
    """The scanner as a CPU runs it: one window in, only the cells that matter out."""

    def __init__(self, scanner: Scanner) -> None:
        super().__init__()
        self.scanner = scanner

    def forward(self, window: Tensor) -> Tensor:
        """Return what `sparse` keeps of one window's cells."""
        return sparse(self.scanner(window))


def sparse(cells: Tensor) -> Tensor:
    """The cells that matter: a rockfall's row for each of the score's peaks."""
    raw, centres = cells[0].flatten(1), cell_centres(cells)
    logit = cells[:, layout.BOULDER_LOGIT].unsqueeze(1)
    is_peak = (logit >= F.max_pool2d(logit, 3, 1, 1)) & (logit > layout.FAINTEST_PEAK_LOGIT)
    peaks = is_peak.flatten().nonzero()[:, 0]
    return decode(raw.index_select(1, peaks).T, centres[peaks])
