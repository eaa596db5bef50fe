"""What a search found in some windows of an image, or in all of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from pipeline.inference.coverage import Coverage
from pipeline.inference.rockfalls import Rockfalls, without_repeats


@dataclass(frozen=True)
class Findings:
    """Rockfalls, and the ground that was searched."""

    rockfalls: Rockfalls  # in the whole image's pixels
    coverage: list[Coverage]  # of each window that held data

    @classmethod
    def concatenate(cls, parts: Iterable["Findings"]) -> "Findings":
        """Join the findings of several windows, where a rockfall may stand more than once."""
        parts = list(parts)
        return cls(
            Rockfalls.concatenate(part.rockfalls for part in parts),
            [coverage for part in parts for coverage in part.coverage],
        )

    @classmethod
    def of_image(cls, parts: Iterable["Findings"], shape: tuple[int, int]) -> "Findings":
        """Join those of a whole image: each rockfall once, best first."""
        whole = cls.concatenate(parts)
        return replace(whole, rockfalls=without_repeats(whole.rockfalls).clipped(shape))
