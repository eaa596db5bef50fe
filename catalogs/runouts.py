"""What the traced tracks say of runout. Only a track that reaches its source gives one."""

from typing import Any

import pandas as pd

from catalogs.track_terms import DOUBTFUL_BELOW, SOURCE

RUNOUT, LOWER_BOUND, DOUBTFUL, UNTRACED = KINDS = "runouts", "lower_bounds", "doubtful", "untraced"


def kinds_of_length(rockfalls: pd.DataFrame) -> pd.Series:
    """Which of `KINDS` each row's `track_length_m` is."""
    is_at_source = rockfalls["track_end"].astype("string").str.strip().str.lower().isin([SOURCE])
    return (
        pd.Series(LOWER_BOUND, rockfalls.index)
        .mask(rockfalls["track_confidence"] < DOUBTFUL_BELOW, DOUBTFUL)
        .mask(is_at_source, RUNOUT)  # which only a sure trace, or a person, says
        .where(rockfalls["track_length_m"] > 0, UNTRACED)
    )


def runout_figures(rockfalls: pd.DataFrame) -> dict[str, Any]:
    """How many rows are of each kind, and the medians of the runouts and of the lower bounds."""
    kinds = kinds_of_length(rockfalls)
    figures: dict[str, dict[str, Any]] = {}
    for kind in KINDS:
        own = rockfalls[kinds == kind]
        figures[kind] = {"count": len(own)}
        for field in ("track_length_m", "reach_angle_deg") if kind in {RUNOUT, LOWER_BOUND} else ():
            figures[kind][f"median_{field}"] = own[field].median() if own[field].count() else None
    return figures
