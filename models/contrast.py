"""Local contrast normalisation: the first layer of both networks."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

BLOCK_PX = 4  # the pixels of a block share one mean and one gain
POOL_PX = 2 * BLOCK_PX
MEAN_SIGMA_PX = 16.0
SPREAD_SIGMA_PX = 24.0
SATURATION = 5.0  # in local mean absolute deviations
ROUNDING = 2e-6  # float32 noise on flat ground must not be stretched into texture


class LocalContrast(nn.Module):
    """A layer that brings pixels of any gain and offset to a fixed range, and NaN to 0."""

    def forward(self, pixels: Tensor) -> Tensor:
        """Normalise (batch, 1, height, width) pixels by their neighbourhood's mean and spread."""
        with torch.autocast(pixels.device.type, enabled=False):
            # In bands of BLOCK_PX rows, every step runs along whole rows, which suits a CPU.
            bands = pixels.reshape(pixels.shape[0], -1, BLOCK_PX, pixels.shape[3])
            missing = bands.isnan()
            cover = _pooled(torch.where(missing, 0.0, 1.0))
            mean = _local_mean(torch.where(missing, 0.0, bands), cover, MEAN_SIGMA_PX)
            detail = torch.where(missing, 0.0, bands - _along_bands(mean))
            spread = _local_mean(detail.abs(), cover, SPREAD_SIGMA_PX)
            gain = 1 / (SATURATION * (spread + ROUNDING * mean.abs() + 1e-20))
            return (SATURATION * torch.tanh(detail * _along_bands(gain))).reshape(pixels.shape)


def _pooled(bands: Tensor) -> Tensor:
    rows = bands.reshape(bands.shape[0], 1, -1, POOL_PX, bands.shape[3]).mean(dim=3)
    return F.avg_pool2d(rows, (1, POOL_PX))


def _local_mean(bands: Tensor, cover: Tensor, sigma_px: float) -> Tensor:
    """(batch, 1, rows, columns), per block."""
    # Matrix products in place of conv2d: cuDNN's TF32 would cost the precision needed here.
    down, across = (gaussian_band(cover, axis, sigma_px / POOL_PX) for axis in (2, 3))
    mean = (down @ _pooled(bands) @ across) / (down @ cover @ across).clamp(min=1e-6)
    return _doubling(cover, 2) @ mean @ _doubling(cover, 3).T


def _along_bands(blocks: Tensor) -> Tensor:
    columns = torch.arange(blocks.shape[3] * BLOCK_PX, device=blocks.device) // BLOCK_PX
    return blocks.index_select(3, columns).reshape(blocks.shape[0], blocks.shape[2], 1, -1)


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
