"""A network with a fifth of the scanner's arithmetic, which says where to spare it."""

from torch import Tensor, nn
from torch.nn import functional as F

from models.contrast import LocalContrast
from models.head import PRIOR_LOGIT, conv_block
from models.scanner import FOLD


class Gate(nn.Module):
    """Foretells, for each cell of GATE_CELL_PX, whether the scanner would see a candidate there."""

    def __init__(self) -> None:
        super().__init__()
        stem, fine, middle = 64, 32, 64
        self.contrast = LocalContrast(block_px=8, is_sampled=True)
        self.fold: nn.Module = nn.PixelUnshuffle(FOLD)
        self.stem = nn.Sequential(conv_block(FOLD**2, stem, stride=2), conv_block(stem, fine))
        self.to_middle, self.middle = conv_block(fine, middle, stride=2), conv_block(middle, middle)
        self.coarse = nn.Sequential(
            conv_block(middle, middle, stride=2),
            conv_block(middle, middle),
            conv_block(middle, middle, 1),
        )
        self.hidden, self.output = conv_block(middle, fine), nn.Conv2d(fine, 1, 1)
        assert self.output.bias is not None
        self.output.bias.data.fill_(PRIOR_LOGIT)
        self.channels = (fine, middle)

    def features(self, pixels: Tensor) -> list[Tensor]:
        """The feature maps at strides of 8 and 16 px."""
        fine = self.stem(self.fold(self.contrast(pixels)))
        middle = self.to_middle(fine)
        middle = middle + self.middle(middle)
        return [fine, middle + F.interpolate(self.coarse(middle), scale_factor=2.0)]

    def logits(self, features: list[Tensor]) -> Tensor:
        """The (batch, rows, columns) logits of a candidate."""
        return self.output(self.hidden(features[-1]))[:, 0]

    def forward(self, pixels: Tensor) -> Tensor:
        """Return (batch, rows, columns) chances for (batch, 1, height, width) pixels."""
        return self.logits(self.features(pixels)).sigmoid()
