"""Runout and reach angle against the boulders' size."""

from typing import IO, Any

import pandas as pd
from matplotlib.ticker import LogLocator

from catalogs.runouts import LOWER_BOUND, RUNOUT, kinds_of_length
from pipeline.reporting.figures.page import panels

MARKS: dict[str, dict[str, Any]] = {
    LOWER_BOUND: {"marker": "^", "facecolors": "none", "edgecolors": "#0072b2", "linewidths": 0.6},
    RUNOUT: {"marker": "o", "color": "#d55e00"},
}
LABELS = {LOWER_BOUND: "part of a track", RUNOUT: "traced to its source"}
AXES = {"track_length_m": "runout, or its lower bound (m)", "reach_angle_deg": "reach angle (°)"}


def draw_runouts(rockfalls: pd.DataFrame, target: IO[bytes]) -> None:
    """Draw runout against diameter, and beside it the reach angles if there are any."""
    kinds = kinds_of_length(rockfalls)
    fields = [name for name in AXES if rockfalls.loc[kinds.isin(MARKS), name].count()]
    with panels(target, len(fields), inches=(4.4, 3.6)) as axes:
        for axis, field in zip(axes, fields, strict=True):
            for kind, style in MARKS.items():
                own = rockfalls[kinds == kind].dropna(subset=["diameter_m", field])
                label = f"{LABELS[kind]} (n = {len(own)})"
                axis.scatter(own["diameter_m"], own[field], 16, label=label, **style)
            is_length = field == "track_length_m"
            axis.set(xscale="log", yscale="log" if is_length else "linear")
            axis.set(xlabel="diameter (m)", ylabel=AXES[field])
            for scale in (axis.xaxis, axis.yaxis) if is_length else (axis.xaxis,):
                ticks = LogLocator(subs=(1, 2, 5))
                scale.set(major_formatter="{x:g}", major_locator=ticks, minor_formatter="")
            axis.legend(loc="lower left", bbox_to_anchor=(0, 1), frameon=False)
