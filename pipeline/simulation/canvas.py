"""A batch of square tiles to draw on, with its random numbers."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

Amount = float | Tensor
Shape = Callable[[Tensor, Tensor, Tensor], Tensor]
STAMP_REACHES_PX = (3, 6, 12, 24, 48, 96)


@dataclass(frozen=True)
class Canvas:
    """A batch of square tiles, with its random numbers and the tools to draw on it.

    A field is (tiles, side, side). A random draw is one value per tile, unless given a shape.
    """

    tiles: int
    side: int
    generator: torch.Generator
    host_generator: np.random.Generator  # choices that set tensor sizes must not wait for a GPU

    @classmethod
    def seeded(cls, tiles: int, side: int, seed: int, device: str = "cpu") -> "Canvas":
        """A canvas whose every draw follows from the seed."""
        return cls(
            tiles, side, torch.Generator(device).manual_seed(seed), np.random.default_rng(seed)
        )

    @property
    def device(self) -> torch.device:
        """The device that the fields are on."""
        return self.generator.device

    def uniform(self, low: Amount, high: Amount, *shape: int) -> Tensor:
        """Draw evenly between two bounds."""
        unit = torch.rand(shape or (self.tiles, 1, 1), generator=self.generator, device=self.device)
        return low + (high - low) * unit

    def log_uniform(self, low: float, high: float, *shape: int) -> Tensor:
        """Draw between two bounds, evenly in the logarithm."""
        return self.uniform(math.log(low), math.log(high), *shape).exp()

    def normal(self, *shape: int) -> Tensor:
        """Draw from the standard normal distribution."""
        return torch.randn(
            shape or (self.tiles, 1, 1), generator=self.generator, device=self.device
        )

    def chance(self, probability: Amount, *shape: int) -> Tensor:
        """Draw 1 with the probability, and otherwise 0."""
        return (self.uniform(0, 1, *shape) < probability).float()

    def sign(self, positive: float, *shape: int) -> Tensor:
        """Draw 1 with the probability `positive`, and otherwise -1."""
        return 2 * self.chance(positive, *shape) - 1

    def angle(self, *shape: int) -> Tensor:
        """Draw a direction in radians."""
        return self.uniform(0, math.tau, *shape)

    def some(self, share: float) -> list[tuple[Tensor, "Canvas"]]:
        """The indices of a random share of the tiles and a canvas for them, unless it is empty."""
        chosen = np.flatnonzero(self.host_generator.random(self.tiles) < share)
        index = torch.from_numpy(chosen).to(self.device, non_blocking=True)
        return [(index, replace(self, tiles=len(chosen)))] if len(chosen) else []

    def zeros(self) -> Tensor:
        """A field of zeros."""
        return torch.zeros(self.tiles, self.side, self.side, device=self.device)

    def white(self) -> Tensor:
        """A field of white noise."""
        return self.normal(self.tiles, self.side, self.side)

    def pixel_centres(self) -> tuple[Tensor, Tensor]:
        """The x and y of the pixels' centres, shaped to broadcast over a field."""
        steps = torch.arange(self.side, device=self.device) + 0.5
        return steps[None, None, :], steps[None, :, None]

    def along(self, angle: Tensor) -> Tensor:
        """Distance from the tile's centre in a direction."""
        x, y = self.pixel_centres()
        return (x - self.side / 2) * angle.cos() + (y - self.side / 2) * angle.sin()

    def frequencies(self, angle: Tensor | None = None) -> tuple[Tensor, Tensor]:
        """Cycles per pixel along and across a direction, on the grid of `rfft2`."""
        x = torch.fft.rfftfreq(self.side, device=self.device)[None, None, :]
        y = torch.fft.fftfreq(self.side, device=self.device)[None, :, None]
        if angle is None:
            return x, y
        return x * angle.cos() + y * angle.sin(), y * angle.cos() - x * angle.sin()

    def filtered(self, field: Tensor, response: Tensor) -> Tensor:
        """The field, multiplied by a response on the grid of `frequencies`."""
        return torch.fft.irfft2(torch.fft.rfft2(field) * response, s=(self.side, self.side))

    def blurred(self, field: Tensor, sigma_px: Amount) -> Tensor:
        """The field, blurred by a Gaussian."""
        x, y = self.frequencies()
        return self.filtered(field, torch.exp(-2 * math.pi**2 * sigma_px**2 * (x**2 + y**2)))

    def coloured(self, response: Tensor) -> Tensor:
        """A field of noise with this spectrum, a mean of 0 and a variance of 1."""
        field = self.filtered(self.white(), response)
        spread, mean = torch.std_mean(field, dim=(1, 2), keepdim=True)
        return (field - mean) / (spread + 1e-12)

    def noise(
        self,
        steepness: Amount,
        longest_px: Amount = 200.0,
        angle: Tensor | None = None,
        stretch: Amount = 1.0,
    ) -> Tensor:
        """Power-law noise of unit variance, drawn out `stretch` times in the direction `angle`."""
        along, across = self.frequencies(angle)
        power = (along * stretch) ** 2 + across**2 + longest_px**-2
        return self.coloured(power ** (-steepness / 2))

    def patches(self, rarity: Amount, sharpness: Amount = 4.0) -> Tensor:
        """A field of patches from 0 to 1, high where smooth noise passes `rarity` deviations."""
        return torch.sigmoid(sharpness * (self.noise(self.uniform(2, 3)) - rarity))

    def sample(self, field: Tensor, x: Tensor, y: Tensor) -> Tensor:
        """Values at (tiles, m, n) positions; beyond the edge, those of the edge."""
        grid = torch.stack(torch.broadcast_tensors(x, y), dim=-1) * (2 / self.side) - 1
        return F.grid_sample(field[:, None], grid, padding_mode="border", align_corners=False)[:, 0]

    def trailed(self, field: Tensor, angle: Tensor, loss_per_px: Tensor, doublings: int) -> Tensor:
        """The most that reaches each pixel from the direction `angle`, less a loss on the way."""
        x, y = self.pixel_centres()
        for step in (1, *(2**n for n in range(doublings))):
            far = self.sample(field, x + step * angle.cos(), y + step * angle.sin())
            field = torch.maximum(field, far - step * loss_per_px)
        return field

    def stamp(
        self, x: Tensor, y: Tensor, radius: Tensor, shape: Shape, reach: float, merge: str
    ) -> Tensor:
        """Draw `shape(dx, dy, radius)` out to `reach` radii at each spot whose radius is not 0."""
        field = self.zeros().view(-1)
        for smaller, largest in zip((0, *STAMP_REACHES_PX), STAMP_REACHES_PX, strict=False):
            tile, spot = ((radius * reach > smaller) & (radius * reach <= largest)).nonzero().T
            if not len(tile):
                continue
            spot_x, spot_y, size = (values[tile, spot, None, None] for values in (x, y, radius))
            offsets = torch.arange(-largest, largest + 1, device=self.device)
            column, row = spot_x.floor().long() + offsets, spot_y.floor().long() + offsets[:, None]
            inside_x, inside_y = column.clamp(0, self.side - 1), row.clamp(0, self.side - 1)
            values = shape(column + 0.5 - spot_x, row + 0.5 - spot_y, size)
            values = values * (inside_x == column) * (inside_y == row)
            index = (tile[:, None, None] * self.side + inside_y) * self.side + inside_x
            field.scatter_reduce_(0, index.flatten(), values.flatten(), merge)
        return field.view(self.tiles, self.side, self.side)

    def spots(self, per_mpx: float, share: Amount) -> tuple[Tensor, Tensor, Tensor]:
        """Uniform (tiles, n) positions, and 1 for the `share` of them that is used."""
        count = math.ceil(per_mpx * self.side**2 / 1e6)
        x, y = self.uniform(0, self.side, 2, self.tiles, count)
        return x, y, self.chance(share, self.tiles, 1, count)[:, 0]


def rms_slope(height: Tensor) -> Tensor:
    """The root mean square slope of each tile's relief."""
    down, across = (height.diff(dim=axis).square().mean((1, 2), keepdim=True) for axis in (1, 2))
    return torch.sqrt(down + across + 1e-12)


def with_slope(height: Tensor, rms: Amount) -> Tensor:
    """The relief, scaled to this root mean square slope."""
    return height * (rms / rms_slope(height))
