"""Noise and compression worse than a camera's, as in dim or much-copied images."""

import torch
from torch import Tensor
from torch.nn import functional as F

from pipeline.simulation.camera import compressed

NOISY_SHARE, COMPRESSED_SHARE = 0.25, 0.15
# In units of each image's texture: its spread about the mean of blocks of TEXTURE_PX.
NOISE, COMPRESSION_STEP = (0.1, 0.8), (0.3, 1.6)
TEXTURE_PX = 16


def degraded(pixels: Tensor) -> Tensor:
    """The (batch, 1, rows, columns) images with noise in the first few, and blocks in the next."""
    counts = [round(share * len(pixels)) for share in (NOISY_SHARE, COMPRESSED_SHARE)]
    noisy, blocky, untouched = pixels.split([*counts, len(pixels) - sum(counts)])
    noisy = noisy + torch.randn_like(noisy) * _textures(noisy, NOISE)
    with torch.autocast(pixels.device.type, enabled=False):
        level = blocky.nanmean((2, 3), keepdim=True)
        detail = compressed((blocky - level).nan_to_num(), _textures(blocky, COMPRESSION_STEP))
    return torch.cat([noisy, torch.where(blocky.isnan(), blocky, level + detail), untouched])


def _textures(pixels: Tensor, times: tuple[float, float]) -> Tensor:
    """A random multiple of each image's texture."""
    variance = F.pixel_unshuffle(pixels, TEXTURE_PX).var(1, keepdim=True)
    texture = variance.nanmean((2, 3), keepdim=True).nan_to_num().sqrt() + 1e-12
    return texture * torch.empty_like(texture).uniform_(*times)
