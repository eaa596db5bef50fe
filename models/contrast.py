"""Local contrast normalisation: the first layer of both networks."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

MEAN_SIGMA_PX = 16.0
SPREAD_SIGMA_PX = 24.0
SATURATION = 5.0  # in local mean absolute deviations
ROUNDING = 2e-6  # float32 noise on flat ground must not be stretched into texture


class LocalContrast(nn.Module):
    """A layer that brings pixels of any gain and offset to a fixed range, and NaN to 0.

    The pixels of a square block share one mean and one gain. A sampled layer takes those from one
    row in each band of blocks, which is several times faster.
    """

    def __init__(self, block_px: int = 4, is_sampled: bool = False) -> None:
        super().__init__()
        self.block_px, self.is_sampled = block_px, is_sampled

    def forward(self, pixels: Tensor) -> Tensor:
        """Normalise (batch, 1, height, width) pixels by their neighbourhood's mean and spread."""
        with torch.autocast(pixels.device.type, enabled=False):
            # In bands of rows, every step runs along whole rows, which suits a CPU.
            bands = pixels.reshape(pixels.shape[0], -1, self.block_px, pixels.shape[3])
            sample = bands[:, :, :1] if self.is_sampled else bands
            missing = sample.isnan()
            cover = self._pooled(torch.where(missing, 0.0, 1.0))
            mean = self._local_mean(torch.where(missing, 0.0, sample), cover, MEAN_SIGMA_PX)
            level = self._along_bands(mean)
            detail = torch.where(missing, 0.0, sample - level)
            spread = self._local_mean(detail.abs(), cover, SPREAD_SIGMA_PX)
            gain = 1 / (SATURATION * (spread + ROUNDING * mean.abs() + 1e-20))
            if self.is_sampled:
                detail = torch.where(bands.isnan(), 0.0, bands - level)
            return (SATURATION * torch.tanh(detail * self._along_bands(gain))).reshape(pixels.shape)

    def _pooled(self, bands: Tensor) -> Tensor:
        """The mean of each two by two blocks."""
        pairs = bands.reshape(bands.shape[0], 1, -1, 2 * bands.shape[2], bands.shape[3])
        return F.avg_pool2d(pairs.mean(dim=3), (1, 2 * self.block_px))

    def _local_mean(self, bands: Tensor, cover: Tensor, sigma_px: float) -> Tensor:
        """(batch, 1, rows, columns), per block."""
        # Matrix products in place of conv2d: cuDNN's TF32 would cost the precision needed here.
        sigma = sigma_px / (2 * self.block_px)
        down, across = (gaussian_band(cover, axis, sigma) for axis in (2, 3))
        mean = (down @ self._pooled(bands) @ across) / (down @ cover @ across).clamp(min=1e-6)
        return _doubling(cover, 2) @ mean @ _doubling(cover, 3).T

    def _along_bands(self, blocks: Tensor) -> Tensor:
        columns = torch.arange(blocks.shape[3] * self.block_px, device=blocks.device)
        spread_out = blocks.index_select(3, columns // self.block_px)
        return spread_out.reshape(blocks.shape[0], blocks.shape[2], 1, -1)


def _doubling(like: Tensor, axis: int) -> Tensor:
    """Linear interpolation to twice the length; several times faster than OpenVINO's own."""
    coarse = torch.arange(like.shape[axis], device=like.device).float()
    fine = torch.arange(2 * like.shape[axis], device=like.device).float() / 2 - 0.25
    return (1 - (torch.minimum(fine.clamp(min=0), coarse[-1])[:, None] - coarse).abs()).clamp(min=0)


def gaussian_band(like: Tensor, axis: int, sigma: float) -> Tensor:
    """The matrix that blurs `like` along an axis by a Gaussian, not yet normalised."""
    index = torch.arange(like.shape[axis], device=like.device).float()
    distance = ((index[:, None] - index[None]).abs() / sigma).clamp(max=3.0)
    return torch.exp(-0.5 * distance**2) * (distance <= 2.0)
