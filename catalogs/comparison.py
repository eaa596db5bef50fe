"""Our rockfalls against a published point catalogue."""

import pandas as pd
import shapely

from catalogs.errors import CatalogError
from catalogs.frames import cartesian, wrap_longitude
from catalogs.linking import nearest_pairs
from catalogs.stored import StoredCatalog, is_counted

FARTHEST_MATCH_M = 100_000
MATCHED, ONLY_OURS, ONLY_THEIRS = "matched", "only ours", "only theirs"


def compare(stored: StoredCatalog, published: pd.DataFrame, reach_m: float) -> pd.DataFrame:
    """Match our rockfalls one to one with published points, which have line, lon and lat.

    The table has one row per rockfall on lit, surveyed ground.
    """
    if not 0 <= reach_m <= FARTHEST_MATCH_M:
        raise CatalogError(f"A distance of {reach_m} m is not from 0 to {FARTHEST_MATCH_M}.")
    ours = stored.in_lit_area[is_counted(stored.in_lit_area)][
        ["id", "lon", "lat", "score", "review"]
    ].reset_index(drop=True)
    theirs = published.assign(lon=wrap_longitude(published["lon"].to_numpy())).reset_index(
        drop=True
    )
    here, there = (
        cartesian(rows["lon"], rows["lat"], stored.body.radius_m) for rows in (ours, theirs)
    )
    pairs = nearest_pairs(here, there, reach_m)
    is_in_lit_area = shapely.intersects_xy(stored.lit_area, theirs["lon"], theirs["lat"])
    theirs = theirs.add_prefix("published_")

    matched = ours.loc[list(pairs)].join(theirs.loc[list(pairs.values())].set_axis(list(pairs)))
    matched["distance_m"] = ((here[list(pairs)] - there[list(pairs.values())]) ** 2).sum(
        axis=1
    ) ** 0.5
    groups = {
        MATCHED: matched,
        ONLY_OURS: ours.drop(index=list(pairs)),
        ONLY_THEIRS: theirs[is_in_lit_area & ~theirs.index.isin(list(pairs.values()))],
    }
    table = pd.concat(groups, names=["match"]).reset_index("match").reset_index(drop=True)
    return table.astype({"published_line": "Int64"})
