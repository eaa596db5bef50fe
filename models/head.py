"""The dense head that both networks end in, and the decoding of its cells."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models import layout

PRIOR_LOGIT = -5.0
LARGEST_LOG_SIZE = 3.0


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class DenseHead(nn.Module):
    """Per cell: is a fallen boulder here, its box, size and heading, and does a track pass."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.hidden = conv_block(inputs, width)
        self.output = nn.Conv2d(width, layout.CHANNELS, 1)
        assert self.output.bias is not None
        self.output.bias.data.zero_()[[layout.BOULDER_LOGIT, layout.TRACK_LOGIT]] = PRIOR_LOGIT

    def forward(self, features: Tensor) -> Tensor:
        return self.output(self.hidden(features))


def cell_centres(cells: Tensor) -> Tensor:
    """(rows x columns, 2) pixel positions for a (batch, channels, rows, columns) map."""
    rows, columns = (torch.arange(cells.shape[axis], device=cells.device) for axis in (2, 3))
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)
    return (grid.reshape(-1, 2) + 0.5) * layout.CELL_PX


def decode(raw: Tensor, centres: Tensor) -> Tensor:
    """Rockfall rows (see `layout`) from raw channels, last axis, of the cells at `centres`."""
    boulder = centres + raw[..., layout.BOULDER_OFFSET] * layout.CELL_PX
    middle = centres + raw[..., layout.BOX_OFFSET] * layout.BOX_OFFSET_UNIT_PX
    half = raw[..., layout.LOG_BOX_SIZE].clamp(max=LARGEST_LOG_SIZE).exp() * layout.BOX_UNIT_PX / 2
    diameter = raw[..., layout.LOG_DIAMETER].clamp(max=LARGEST_LOG_SIZE).exp()
    return torch.cat(
        [
            middle - half,
            middle + half,
            boulder,
            diameter.unsqueeze(-1) * layout.DIAMETER_UNIT_PX,
            F.normalize(raw[..., layout.RAW_HEADING], dim=-1),
            raw[..., layout.BOULDER_LOGIT].sigmoid().unsqueeze(-1),
        ],
        dim=-1,
    )


def decode_all(cells: Tensor) -> Tensor:
    """(batch, rows x columns, ROW_LENGTH): one rockfall row for every cell."""
    return decode(cells.float().flatten(2).transpose(1, 2), cell_centres(cells))


def overlap(a: Tensor, b: Tensor) -> Tensor:
    """Intersection over union of broadcast corner boxes."""
    sides = torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])
    shared = _area(sides.clamp(min=0))
    union = _area(a[..., 2:] - a[..., :2]) + _area(b[..., 2:] - b[..., :2]) - shared
    return shared / (union + 1e-6)


def _area(sides: Tensor) -> Tensor:
    return sides[..., 0] * sides[..., 1]
