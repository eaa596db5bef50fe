"""Wavelet denoising and multi-scale Retinex, from the paper's future work."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.contrast import gaussian_band

RETINEX_SIGMAS_PX = (4.0, 12.0, 36.0)
BLACK_LEVEL = 0.05  # of the crop's range: keeps the logarithm of shadows finite


class WaveletRetinex(nn.Module):
    """A layer that takes noise and uneven lighting out of a crop. NaN stays NaN."""

    def forward(self, pixels: Tensor) -> Tensor:
        """Enhance (batch, 1, height, width) pixels of any gain and offset."""
        with torch.autocast(pixels.device.type, enabled=False):
            missing = pixels.isnan()
            known = torch.where(missing, 0.0, pixels)
            count = torch.where(missing, 0.0, 1.0).sum((2, 3), keepdim=True).clamp(min=1)
            image = _shrink_haar(
                torch.where(missing, known.sum((2, 3), keepdim=True) / count, pixels)
            )
            low, high = image.amin((2, 3), keepdim=True), image.amax((2, 3), keepdim=True)
            image = (image - low) / (high - low + 1e-20) + BLACK_LEVEL
            illumination = sum(_surround(image, sigma).log() for sigma in RETINEX_SIGMAS_PX)
            return torch.where(missing, pixels, image.log() - illumination / len(RETINEX_SIGMAS_PX))


def _shrink_haar(image: Tensor) -> Tensor:
    """Soft-threshold the finest Haar details at the noise level of the diagonal ones."""
    a, b, c, d = F.pixel_unshuffle(image, 2).chunk(4, dim=1)
    mean, *details = a + b + c + d, a - b + c - d, a + b - c - d, a - b - c + d
    noise = details[2].abs().mean((2, 3), keepdim=True)
    h, v, x = (detail - torch.minimum(torch.maximum(detail, -noise), noise) for detail in details)
    quads = [mean + h + v + x, mean - h + v - x, mean + h - v - x, mean - h - v + x]
    return F.pixel_shuffle(torch.cat(quads, dim=1) / 4, 2)


def _surround(image: Tensor, sigma_px: float) -> Tensor:
    down, across = (gaussian_band(image, axis, sigma_px) for axis in (2, 3))
    return (down / down.sum(1, keepdim=True)) @ image @ (across / across.sum(0, keepdim=True))
