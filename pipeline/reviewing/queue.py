"""Which rows a reviewer goes through, in what order, and how much is left."""

import math
from dataclasses import dataclass
from typing import Any

import pandas as pd

from catalogs import schema
from catalogs.plots import is_complete
from catalogs.stored import is_candidate
from pipeline.reviewing.snapshot import Snapshot

ORDERS = {  # the fields to sort by, and whether each ascends
    "score": {"score": False},
    "scene": {"scene": True, "score": False},
    "size": {"size": False},
}


@dataclass(frozen=True)
class Selection:
    """The page's filters. An audit takes none that would tell of scores."""

    audit: bool = False
    verdict: str = ""
    scene: str = ""
    order: str = "score"
    min_score: float = -math.inf
    max_score: float = math.inf
    min_size: float = -math.inf  # in metres, or in pixels where there is no georeferencing
    max_size: float = math.inf


def rows_to_review(snapshot: Snapshot, audit: bool) -> pd.DataFrame:
    """A few columns of the rows that a review can show. Adding a point confirms it."""
    rows = snapshot.rows
    size = rows["diameter_m" if snapshot.stored.frame else "diameter_px"]
    rows = rows[["fid", "id", "scene", "score", "status", "review"]].assign(size=size)
    rows = rows[snapshot.rows["geometry"].notna() & (rows["status"] != schema.DUPLICATE)]
    if audit:
        rows = rows[rows.index.isin(snapshot.audited_fids) & is_candidate(rows)]
    is_own = (rows["status"] == schema.ADDED) & (rows["review"] == schema.UNREVIEWED)
    return rows.assign(review=rows["review"].mask(is_own, schema.CONFIRMED))


def queue(snapshot: Snapshot, selection: Selection) -> dict[str, Any]:
    """The keys of the selected rows in their order, and the verdict of each."""
    rows = rows_to_review(snapshot, selection.audit)
    for field, wanted in (("review", selection.verdict), ("scene", selection.scene)):
        rows = rows[rows[field] == wanted] if wanted else rows
    for field in ("size",) if selection.audit else ("size", "score"):
        low, high = (getattr(selection, f"{end}_{field}") for end in ("min", "max"))
        rows = (
            rows[rows[field].between(low, high)] if (low, high) != (-math.inf, math.inf) else rows
        )
    # An id is a hash, so it shuffles. Scene by scene, each image is opened once.
    order = {"scene": True, "id": True} if selection.audit else ORDERS[selection.order]
    rows = rows.sort_values(list(order), ascending=list(order.values()), kind="stable")
    return {
        "keys": [
            f"{fid}:{name}" for fid, name in zip(rows["fid"], rows["id"].fillna(""), strict=True)
        ],
        "verdicts": rows["review"].tolist(),
    }


def progress(snapshot: Snapshot, audit: bool) -> dict[str, Any]:
    """How many rows have each verdict, and the state of each plot."""
    counts = rows_to_review(snapshot, audit)["review"].value_counts()
    plots = snapshot.plots[audit].dropna(subset="plot")
    return {
        "counts": counts.reindex(schema.VERDICTS, fill_value=0).to_dict(),
        "plots": [
            {"plot": int(number), "complete": complete}
            for number, complete in zip(plots["plot"], is_complete(plots), strict=True)
        ],
        "has_audit": bool(len(snapshot.stored.sample) or len(snapshot.plots[True])),
        "is_audit_outdated": audit and snapshot.is_audit_outdated,
    }
