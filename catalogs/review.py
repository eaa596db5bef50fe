"""Which candidates await a verdict, and recording one."""

from datetime import UTC, datetime
from pathlib import Path

import pandas as pd

from catalogs import schema
from catalogs.audit import plot_of
from catalogs.errors import CatalogError
from catalogs.geopackage import Row, opened
from catalogs.schema import ROCKFALLS
from catalogs.stored import StoredCatalog, is_candidate


def awaiting(stored: StoredCatalog, audit: bool) -> pd.DataFrame:
    """The candidates that have no verdict yet, best first.

    For an audit they are those of its sample and its plots, in no order of score.
    """
    rows = stored.rockfalls
    rows = rows[is_candidate(rows) & (rows["review"] == schema.UNREVIEWED)]
    if not audit:
        return rows.sort_values("score", ascending=False)
    if stored.sample.empty:
        raise CatalogError(f"{stored.path}: has no audit sample. Draw one with `rockfall audit`.")
    return rows[rows["id"].isin(stored.sample["id"]) | (plot_of(rows, stored.plots) >= 0)].sample(
        frac=1, random_state=0
    )


def record(path: Path, fid: int, rockfall_id: str, change: Row) -> Row:
    """Set `review` or `notes`, date a verdict, and return what would undo it.

    `fid` only speeds the search.
    """
    if "review" in change and "reviewed_at" not in change:
        change = change | {"reviewed_at": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")}
    with opened(path, write=True) as file:
        rows = file.rows(ROCKFALLS.name, "fid = ? AND id = ?", fid, rockfall_id) or file.rows(
            ROCKFALLS.name, "id = ?", rockfall_id
        )
        if not rows:
            raise CatalogError(f"{path}: no longer holds {rockfall_id}. Start the review again.")
        file.update(ROCKFALLS.name, {rows[0]["fid"]: change})
        return {name: rows[0][name] for name in change}
