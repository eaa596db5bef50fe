"""Sunlight on relief."""

from dataclasses import dataclass

import torch
from torch import Tensor

from pipeline.simulation.canvas import Canvas

SHADOW_DOUBLINGS = 7  # shadows reach 128 px


@dataclass(frozen=True)
class Sun:
    """The lighting of each tile, with its angles in radians."""

    incidence: Tensor
    azimuth: Tensor
    lunar_share: Tensor  # of Lommel-Seeliger against Lambert reflectance
    ambient: Tensor  # light from the sky, and from the slopes around

    @classmethod
    def draw(cls, canvas: Canvas, incidence_deg: tuple[float, float]) -> "Sun":
        """Draw a sun at random for each tile, more often low than high."""
        highest, lowest = incidence_deg
        incidence = (highest + (lowest - highest) * canvas.uniform(0, 1) ** 0.75).deg2rad()
        return cls(
            incidence, canvas.angle(), canvas.uniform(0, 0.85), canvas.log_uniform(0.015, 0.45)
        )

    def shine(self, height: Tensor, sunlit: Tensor | float = 1.0) -> Tensor:
        """Brightness seen from straight above, with level ground at 1."""
        dy, dx = torch.gradient(height, dim=(1, 2))
        sunward = dx * self.azimuth.cos() + dy * self.azimuth.sin()
        cos_emission = (1 + dx**2 + dy**2).rsqrt()
        cos_incidence = (
            (self.incidence.cos() - self.incidence.sin() * sunward) * cos_emission
        ).clamp(min=0)
        direct = self._reflect(cos_incidence, cos_emission) / self._reflect(
            self.incidence.cos(), 1.0
        )
        return self.ambient + (1 - self.ambient) * direct * sunlit

    def sunlit(self, canvas: Canvas, height: Tensor) -> Tensor:
        """A field that is 1 in the open and 0 in cast shadow."""
        horizon = canvas.trailed(height, self.azimuth, 1 / self.incidence.tan(), SHADOW_DOUBLINGS)
        return torch.exp(-3 * (horizon - height))

    def _reflect(self, cos_incidence: Tensor, cos_emission: Tensor | float) -> Tensor:
        lunar = 2 * cos_incidence / (cos_incidence + cos_emission + 1e-3)
        return torch.lerp(cos_incidence, lunar, self.lunar_share)
