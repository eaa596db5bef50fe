"""Our rockfalls against a published point catalogue."""

import pandas as pd
import shapely

from catalogs.frames import cartesian, wrap_longitude
from catalogs.linking import nearest_pairs
from catalogs.survey import Survey, is_rejected

MATCHED, ONLY_OURS, ONLY_THEIRS = "matched", "only ours", "only theirs"


def compare(survey: Survey, published: pd.DataFrame, reach_m: float) -> pd.DataFrame:
    """One row per rockfall on lit surveyed ground. `published` has line, lon and lat."""
    ours = survey.on_ground[~is_rejected(survey.on_ground)][
        ["id", "lon", "lat", "score", "review"]
    ].reset_index(drop=True)
    theirs = published.assign(lon=wrap_longitude(published["lon"].to_numpy())).reset_index(
        drop=True
    )
    here, there = (
        cartesian(rows["lon"], rows["lat"], survey.body.radius_m) for rows in (ours, theirs)
    )
    pairs = nearest_pairs(here, there, reach_m)
    on_ground = shapely.intersects_xy(survey.ground, theirs["lon"], theirs["lat"])
    theirs = theirs.add_prefix("published_")

    matched = ours.loc[list(pairs)].join(theirs.loc[list(pairs.values())].set_axis(list(pairs)))
    matched["distance_m"] = ((here[list(pairs)] - there[list(pairs.values())]) ** 2).sum(
        axis=1
    ) ** 0.5
    groups = {
        MATCHED: matched,
        ONLY_OURS: ours.drop(index=list(pairs)),
        ONLY_THEIRS: theirs[on_ground & ~theirs.index.isin(list(pairs.values()))],
    }
    table = pd.concat(groups, names=["match"]).reset_index("match").reset_index(drop=True)
    return table.astype({"published_line": "Int64"})
