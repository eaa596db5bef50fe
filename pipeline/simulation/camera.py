"""What optics, sensor, compression and map projection do to the light."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

from pipeline.simulation.canvas import Canvas

DCT_PX = 8


@dataclass(frozen=True)
class Camera:
    """The blur and the noise level of each tile's camera."""

    response: Tensor  # of the optics and of resampling, per spatial frequency
    noise: Tensor

    @classmethod
    def draw(cls, canvas: Canvas, typical_radius: Tensor) -> "Camera":
        """Draw a camera at random for each tile, sharp enough to show its boulders."""
        sigma = torch.minimum(canvas.log_uniform(0.4, 1.9), 0.45 * typical_radius)
        smear = 1 + canvas.uniform(0, 0.8) * canvas.chance(0.4)  # summed or stretched pixels
        along, across = canvas.frequencies(canvas.angle())
        blur = 2 * math.pi**2 * sigma**2 * ((along * smear) ** 2 + across**2)
        sharpening = canvas.uniform(0, 1) * canvas.chance(0.3)
        return cls(torch.exp(-blur) * (1 + sharpening * blur), canvas.log_uniform(0.002, 0.025))

    def focus(self, canvas: Canvas, light: Tensor) -> Tensor:
        """The light as the optics blur it."""
        return canvas.filtered(light, self.response)

    def expose(self, canvas: Canvas, light: Tensor, clutter: float) -> Tensor:
        """The image that the camera records: blurred, noisy, quantised, and at times faulty."""
        grain = canvas.filtered(canvas.white(), self.response ** canvas.uniform(0, 1))
        grain = grain / grain.std(dim=(1, 2), keepdim=True)
        image = self.focus(canvas, light.clamp(max=6)) + grain * self.noise
        for share, fault in ((0.2, _stripes), (0.08, _seam), (0.25, _compression)):
            for index, part in canvas.some(share * clutter):
                image[index] = fault(part, image[index])
        black = canvas.uniform(0, 0.6) * canvas.chance(0.25 * clutter)
        image = image.clamp(black, canvas.log_uniform(1.4, 5)) ** canvas.uniform(0.65, 1.3)
        step = canvas.log_uniform(0.002, 0.02)
        return (image / step).round() * step


def _stripes(canvas: Canvas, image: Tensor) -> Tensor:
    """Detector columns of uneven gain, turned by map projection."""
    column = (canvas.along(canvas.angle() * canvas.chance(0.5)) + canvas.side).long()
    gains = canvas.normal(canvas.tiles, 2 * canvas.side)
    gains = gains * (1 + 5 * canvas.chance(0.01, *gains.shape))
    return image + gains.gather(1, column.flatten(1)).view_as(image) * canvas.log_uniform(
        0.001, 0.012
    )


def _seam(canvas: Canvas, image: Tensor) -> Tensor:
    return image * (1 + _beyond_a_line(canvas, canvas.angle()) * canvas.uniform(-0.15, 0.15))


def _compression(canvas: Canvas, image: Tensor) -> Tensor:
    return compressed(image, canvas.log_uniform(0.005, 0.04))


def compressed(images: Tensor, step: Tensor) -> Tensor:
    """Images as JPEG leaves them, with each one's quantisation step for low frequencies."""
    blocks = [side // DCT_PX for side in images.shape[-2:]]
    n = torch.arange(DCT_PX, device=images.device)
    basis = torch.cos(math.pi * (n + 0.5) * n[:, None] / DCT_PX)
    basis = basis / basis.norm(dim=1, keepdim=True)
    down, across = (torch.block_diag(*[basis] * count) for count in blocks)
    steps = step * (1 + (n[:, None] + n).tile(blocks) / 3)
    return down.T @ ((down @ images @ across.T / steps).round() * steps) @ across


def _beyond_a_line(canvas: Canvas, angle: Tensor) -> Tensor:
    return canvas.along(angle) > canvas.uniform(0.1, 0.5) * canvas.side


def past_an_edge(canvas: Canvas, share: float) -> Tensor:
    """A mask of what lies beyond the straight or slanted edge of an image, in a share of tiles."""
    quarter_turns = canvas.uniform(0, 4).floor() * math.pi / 2
    angle = quarter_turns + canvas.angle() * canvas.chance(0.5)
    return _beyond_a_line(canvas, angle) & (canvas.chance(share) > 0)
