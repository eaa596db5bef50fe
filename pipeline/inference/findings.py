"""What a search found in some windows of an image, or in all of them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from pipeline.inference.coverage import Coverage
from pipeline.inference.rockfalls import Rockfalls, without_repeats


@dataclass(frozen=True)
class Findings:
    """Rockfalls, track marks and the ground that was searched, in the whole image's pixels."""

    rockfalls: Rockfalls
    marks: NDArray  # see `pipeline.inference.marks`
    coverage: list[Coverage]  # of each window that held data

    @classmethod
    def concatenate(cls, parts: Iterable["Findings"]) -> "Findings":
        """Join the findings of several windows, where a rockfall on a seam may stand twice."""
        parts = list(parts)
        return cls(
            Rockfalls.concatenate(part.rockfalls for part in parts),
            np.concatenate([np.empty(0, np.int64), *(part.marks for part in parts)]),
            [coverage for part in parts for coverage in part.coverage],
        )

    @classmethod
    def of_image(cls, parts: Iterable["Findings"], shape: tuple[int, int]) -> "Findings":
        """Join those of a whole image: each rockfall once, best first, and the marks sorted."""
        whole = cls.concatenate(parts)
        whole.marks.sort()
        return replace(whole, rockfalls=without_repeats(whole.rockfalls).clipped(shape))
