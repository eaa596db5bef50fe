"""The dense head that both networks end in, and the decoding of its cells."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models import layout

PRIOR_LOGIT = -5.0
LARGEST_LOG_SIZE = 3.0


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> nn.Sequential:
    """A convolution, a batch norm and a ReLU."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class DenseHead(nn.Module):
    """The head that answers for each cell: its boulder, box, size and heading, and any track."""

    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.hidden = conv_block(inputs, width)
        self.output = nn.Conv2d(width, layout.CHANNELS, 1)
        assert self.output.bias is not None
        self.output.bias.data.zero_()[[layout.BOULDER_LOGIT, layout.TRACK_LOGIT]] = PRIOR_LOGIT

    def forward(self, features: Tensor) -> Tensor:
        """Return the raw channels of `models.layout` for each cell of a feature map."""
        return self.output(self.hidden(features))


def cell_centres(cells: Tensor) -> Tensor:
    """The (rows x columns, 2) pixel positions of a (batch, channels, rows, columns) map."""
    rows, columns = (torch.arange(cells.shape[axis], device=cells.device) for axis in (2, 3))
    grid = torch.stack(torch.meshgrid(columns, rows, indexing="xy"), dim=-1)
    return (grid.reshape(-1, 2) + 0.5) * layout.CELL_PX


def decode(raw: Tensor, centres: Tensor) -> Tensor:
    """Turn raw channels, on the last axis, of the cells at `centres` into rockfall rows."""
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
    """Turn a map of raw channels into (batch, rows x columns, ROW_LENGTH) rockfall rows."""
    return decode(cells.float().flatten(2).transpose(1, 2), cell_centres(cells))


def overlap(a: Tensor, b: Tensor) -> Tensor:
    """Intersection over union of broadcast corner boxes."""
    sides = torch.minimum(a[..., 2:], b[..., 2:]) - torch.maximum(a[..., :2], b[..., :2])
    shared = _area(sides.clamp(min=0))
    union = _area(a[..., 2:] - a[..., :2]) + _area(b[..., 2:] - b[..., :2]) - shared
    return shared / (union + 1e-6)


def _area(sides: Tensor) -> Tensor:
    return sides[..., 0] * sides[..., 1]
