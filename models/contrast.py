"""Local contrast normalisation: the first layer of both networks."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

FOLD = 4  # working on 4 x 4 pixels folded into channels is several times faster on a CPU
MEAN_SIGMA_PX = 16.0
SPREAD_SIGMA_PX = 24.0
SATURATION = 5.0  # in local mean absolute deviations
ROUNDING = 2e-6  # float32 noise on flat ground must not be stretched into texture


class LocalContrast(nn.Module):
    """Maps pixels of any gain and offset to a fixed range, and NaN, for nodata, to 0.

    (batch, 1, height, width) in; (batch, FOLD², height / FOLD, width / FOLD) out.
    """

    def forward(self, pixels: Tensor) -> Tensor:
        with torch.autocast(pixels.device.type, enabled=False):
            folded = F.pixel_unshuffle(pixels, FOLD)
            missing = folded.isnan()
            cover = _pool(torch.where(missing, 0.0, 1.0))
            mean = _local_mean(torch.where(missing, 0.0, folded), cover, MEAN_SIGMA_PX)
            detail = torch.where(missing, 0.0, folded - mean)
            spread = _local_mean(detail.abs(), cover, SPREAD_SIGMA_PX)
            gain = 1 / (SATURATION * (spread + ROUNDING * mean.abs() + 1e-20))
            return SATURATION * torch.tanh(detail * gain)


def _pool(folded: Tensor) -> Tensor:
    return F.avg_pool2d(folded.mean(dim=1, keepdim=True), 2)


def _local_mean(folded: Tensor, cover: Tensor, sigma_px: float) -> Tensor:
    # Matrix products in place of conv2d: cuDNN's TF32 would cost the precision needed here.
    down, across = (gaussian_band(cover, axis, sigma_px / (2 * FOLD)) for axis in (2, 3))
    mean = (down @ _pool(folded) @ across) / (down @ cover @ across).clamp(min=1e-6)
    return F.interpolate(mean, scale_factor=2.0, mode="bilinear")


def gaussian_band(like: Tensor, axis: int, sigma: float) -> Tensor:
    index = torch.arange(like.shape[axis], device=like.device).float()
    distance = ((index[:, None] - index[None]).abs() / sigma).clamp(max=3.0)
    return torch.exp(-0.5 * distance**2) * (distance <= 2.0)
