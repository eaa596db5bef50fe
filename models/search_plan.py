"""How a model is searched with. All of it is tuned for one model, and travels in its card."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple


class View(NamedTuple):
    """One way to show a crop to the detector."""

    side_factor: float = 1.0  # a close view shows the boulder better, a wide one its track
    left_right: bool = False  # flipped so
    top_bottom: bool = False


class Round(NamedTuple):
    """Views to add, and how near the model's threshold a score must then be to earn more."""

    views: tuple[View, ...]
    doubt_below: float = 0.0
    doubt_above: float = 0.0


@dataclass(frozen=True)
class SearchPlan:
    """The levels that are scanned, the views of each candidate, and how scores are joined."""

    levels: int = 4  # of the pyramid; each is half as large as the last
    clear_diameter_px: float = 12.0  # at a coarser level, a smaller boulder loses some of its score
    smallness_power: float = 0.3  # it keeps its share of that diameter, to this power
    gate_threshold: float | None = None  # None for a model without a gate
    scanner_weight: float = 0.4  # in the geometric mean of the two stages' scores
    scanner_geometry_weight: float = 0.3  # in the mean of their boxes, positions and diameters
    greatest_promotion: float = 1.3  # no score exceeds the scanner's by more than this factor
    sliding_share: float = 0.66  # turns the best of many sliding crops into a scanner's score
    rounds: tuple[Round, ...] = (
        Round((View(0.9),), doubt_below=0.04, doubt_above=0.04),
        Round((View(0.72), View(1.15)), doubt_below=0.015, doubt_above=0.015),
        Round((View(0.65), View(0.8), View(1.0), View(1.1))),
    )

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "SearchPlan":
        """The plan from its fields as JSON holds them, with lists for tuples."""
        rounds = tuple(
            Round(tuple(View(*view) for view in views), *doubts)
            for views, *doubts in fields["rounds"]
        )
        return replace(cls(**fields), rounds=rounds)


FORMAT_1_PLAN = SearchPlan(
    levels=1,
    scanner_weight=0.15,
    scanner_geometry_weight=0.0,
    greatest_promotion=1.3,
    sliding_share=1.0,
    rounds=(
        Round((View(1.0),), 0.06, 0.15),
        Round((View(0.75, False, True), View(1.35, True)), 0.04, 0.04),
        Round((View(1.0, True, True), View(0.75, True), View(1.35, False, True)), 0.02, 0.02),
        Round(
            (
                *(View(1.0, flip, not flip) for flip in (False, True)),
                *(View(side, flip, flip) for side in (0.75, 1.35) for flip in (False, True)),
            )
        ),
    ),
)
"""Checkpoints of format 1 hold no plan. This is the one that their thresholds were set with."""
