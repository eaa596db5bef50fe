"""The tracer: a small network that finds one track in a ribbon, and measures it."""

import torch
from torch import Tensor, nn

from models.contrast import LocalContrast
from models.head import conv_block
from models.layout import CELL_PX
from models.ribbon_layout import CHANNELS, COLUMNS, ROWS
from models.scanner import FOLD, Trunk

HEAD_WIDTH, STATION_WIDTH = 48, 64


class Tracer(Trunk):
    """The scanner's trunk, told which rows follow a line, with a head that answers per station."""

    def __init__(self) -> None:
        super().__init__()
        stem, cells_across = self.stem_channels, COLUMNS // CELL_PX
        self.contrast = LocalContrast(is_sampled=True)
        # Convolutions cannot tell the ribbon's middle, where the known line runs, from its sides.
        self.on_line = nn.Parameter(torch.zeros(1, stem, 1, COLUMNS // FOLD))
        self.position = nn.Parameter(torch.zeros(1, stem, ROWS // FOLD, COLUMNS // FOLD))
        self.hidden = conv_block(self.channels[0], HEAD_WIDTH)
        self.columns = nn.Conv2d(HEAD_WIDTH, CELL_PX, 1)
        self.across = nn.Sequential(
            nn.Conv2d(HEAD_WIDTH, STATION_WIDTH, (3, cells_across), padding=(1, 0), bias=False),
            nn.BatchNorm2d(STATION_WIDTH),
            nn.ReLU(inplace=True),
        )
        self.measures = nn.Conv2d(STATION_WIDTH, CHANNELS - COLUMNS, 1)

    def forward(self, ribbons: Tensor, is_on_line: Tensor) -> Tensor:
        """Return (batch, STATIONS, CHANNELS) for (batch, 1, ROWS, COLUMNS) and (batch, ROWS)."""
        stem = self.stem(self.fold(self.contrast(ribbons)))
        known = is_on_line[:, None, FOLD // 2 :: FOLD, None]
        hints = (self.position + known * self.on_line).to(stem.dtype)
        hidden = self.hidden(self.features_from_stem(stem + hints)[0])
        columns = self.columns(hidden).permute(0, 2, 3, 1).flatten(2)
        return torch.cat(
            [columns, self.measures(self.across(hidden))[..., 0].transpose(1, 2)], dim=2
        )
