"""Kolmogorov-Arnold layers with Legendre polynomials (Zang 2025, section 2.4)."""

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from models.ultralytics_parts import RepC3

EPSILON = 1e-6


def legendre_basis(x: Tensor, degree: int) -> list[Tensor]:
    """P0 to P(degree) of `x` in [-1, 1], by Bonnet's recurrence."""
    basis = [0 * x + 1, x]  # a constant P0 would keep the next convolution out of 8 bits
    for n in range(1, degree):
        basis.append((2 * n + 1) / (n + 1) * x * basis[n] - n / (n + 1) * basis[n - 1])
    return basis[: degree + 1]


class KALN(nn.Module):
    """A convolution plus a convolution of the input's Legendre expansion (Eq. 7)."""

    def __init__(
        self, channels: int, polynomial_kernel: int = 3, degree: int = 3, groups: int = 1
    ) -> None:
        super().__init__()
        self.degree = degree
        self.groups = groups
        self.base = nn.Conv2d(channels, channels, 3, padding=1, groups=groups, bias=False)
        self.polynomial = nn.Conv2d(
            channels * (degree + 1),
            channels,
            polynomial_kernel,
            padding=polynomial_kernel // 2,
            groups=groups,
            bias=False,
        )
        self.norm = nn.InstanceNorm2d(channels)
        for convolution in (self.base, self.polynomial):
            nn.init.kaiming_uniform_(convolution.weight, nonlinearity="relu")  # Eq. 8

    def forward(self, x: Tensor) -> Tensor:
        """Apply the layer to (batch, channels, rows, columns) features."""
        terms = [
            term
            for group in x.chunk(self.groups, dim=1)
            for term in legendre_basis(_to_unit_interval(group), self.degree)
        ]
        return F.silu(self.norm(self.base(x) + self.polynomial(torch.cat(terms, dim=1))))


def _to_unit_interval(x: Tensor) -> Tensor:
    # Per sample: a range taken over the batch would make results depend on batch mates.
    low = x.amin(dim=(1, 2, 3), keepdim=True)
    high = x.amax(dim=(1, 2, 3), keepdim=True)
    return (x - low) * (2 / (high - low + EPSILON)) - 1


class KANC3(RepC3):
    """RT-DETR's fusion block with its three convolutions replaced by KALN layers."""

    def __init__(self, inputs: int, outputs: int, polynomial_kernel: int = 3) -> None:
        super().__init__(inputs, outputs, n=0, e=0.5)
        self.m = nn.Sequential(*(KALN(outputs // 2, polynomial_kernel) for _ in range(3)))
