"""How close two positions in one image must be to mean the same boulder."""

from numpy.typing import NDArray

POSITION_SCATTER_PX = 4.0
SHARE_OF_DIAMETER = 0.7


def same_boulder_within_px(
    diameter_px: NDArray, scatter_px: float = POSITION_SCATTER_PX
) -> NDArray:
    """The distance up to which two positions, each that uncertain, lie on one boulder."""
    return scatter_px + SHARE_OF_DIAMETER * diameter_px
