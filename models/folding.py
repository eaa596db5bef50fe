"""A faster way for a CPU to fold pixels into channels, which gives the same answers."""

from torch import Tensor, nn

from models.scanner import FOLD


def fold_by_columns(network: nn.Module) -> None:
    """Change each part of the network that folds squares: its stem now folds the rows."""
    for part in list(network.modules()):
        if isinstance(getattr(part, "fold", None), nn.PixelUnshuffle):
            first = part.get_submodule("stem.0.0")
            assert isinstance(first, nn.Conv2d)
            part.set_submodule("fold", _FoldColumns())
            part.set_submodule("stem.0.0", _folding_rows(first))


class _FoldColumns(nn.Module):
    """Neighbours in a row as channels. With channels last in memory, this moves no pixel."""

    def forward(self, pixels: Tensor) -> Tensor:
        return pixels.reshape(pixels.shape[0], pixels.shape[2], -1, FOLD).permute(0, 3, 1, 2)


def _folding_rows(of_squares: nn.Conv2d) -> nn.Conv2d:
    """The convolution that gives for folded columns what this one gives for folded squares."""
    weight, stride = of_squares.weight.detach(), of_squares.stride[0]
    convolution = nn.Conv2d(
        FOLD, len(weight), (3 * FOLD, 3), (stride * FOLD, stride), (FOLD, 1), bias=False
    )
    by_column = weight.unflatten(1, (FOLD, FOLD)).permute(0, 2, 3, 1, 4)
    convolution.weight.data = by_column.flatten(2, 3)
    return convolution
