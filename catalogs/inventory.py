"""Many scenes' catalogues as one, with one row per rockfall."""

import numpy as np
import pandas as pd
import shapely

from catalogs.frames import cartesian
from catalogs.linking import link
from catalogs.schema import (
    BOXES,
    OBSERVATIONS,
    ROCKFALLS,
    SCENES,
    SURVEYED,
    TRACKS,
    UNLIT,
    Catalog,
    Layer,
)
from catalogs.sphere import on_sphere
from catalogs.track_terms import EDGE

WHOLE_TRACK_SHARE = 0.8


def merge_scenes(catalogs: list[Catalog]) -> Catalog:
    """Link the catalogues of scenes into an inventory, in longitude and latitude.

    Scenes without georeferencing are listed, and their rows left out.
    """
    georeferenced = [catalog for catalog in catalogs if catalog.frame]
    scenes = pd.concat([catalog[SCENES] for catalog in catalogs], ignore_index=True)
    if not georeferenced or georeferenced[0].frame is None:
        return Catalog(None, {SCENES.name: scenes}, is_inventory=True)

    body = georeferenced[0].frame.body
    sightings, surveyed, unlit = (
        _stacked(georeferenced, layer) for layer in (ROCKFALLS, SURVEYED, UNLIT)
    )
    dates = scenes.set_index("scene")["date"].astype(object)
    points = cartesian(
        sightings["lon"].astype(float), sightings["lat"].astype(float), body.radius_m
    )
    footprints = surveyed.set_index("scene")["geometry"].to_dict()
    shapely.prepare(list(footprints.values()))
    sightings = sightings.assign(
        rockfall_id=link(points, sightings["scene"].to_numpy(str), footprints),
        date=sightings["scene"].map(dates),
    ).sort_values("score", ascending=False, kind="stable")
    best = _best_sightings(sightings)

    tables = {
        SCENES.name: scenes,
        SURVEYED.name: surveyed,
        UNLIT.name: unlit,
        OBSERVATIONS.name: sightings,
    }
    numbers = best[["scene", "id", "rockfall_id"]]
    for layer in (BOXES, TRACKS):
        tables[layer.name] = (
            _stacked(georeferenced, layer)
            .rename(columns={"rockfall_id": "id"})
            .merge(numbers, on=["scene", "id"])
        )
    history = _history(best, sightings, surveyed, unlit, dates)
    tables[ROCKFALLS.name] = best.assign(
        id=best["rockfall_id"], **{n: best["rockfall_id"].map(v) for n, v in history.items()}
    )
    return Catalog(body.frame, tables, is_inventory=True)


def _best_sightings(sightings: pd.DataFrame) -> pd.DataFrame:
    """Of sightings sorted by score, each rockfall's first that does not cut its track short."""
    length_m = sightings["track_length_m"].astype(float)
    longest_m = length_m.groupby(sightings["rockfall_id"]).transform("max")
    is_cut = (sightings["track_end"] == EDGE) & (length_m < WHOLE_TRACK_SHARE * longest_m)
    return sightings[~is_cut].drop_duplicates("rockfall_id")


def _stacked(catalogs: list[Catalog], layer: Layer) -> pd.DataFrame:
    tables = []
    for catalog in catalogs:
        assert catalog.frame
        table = catalog[layer]
        tables.append(
            table.assign(
                geometry=on_sphere(table["geometry"].to_numpy(object), catalog.frame.to_lonlat)
            )
        )
    return pd.concat([table for table in tables if len(table)] or tables[:1], ignore_index=True)


def _history(
    best: pd.DataFrame,
    sightings: pd.DataFrame,
    surveyed: pd.DataFrame,
    unlit: pd.DataFrame,
    dates: pd.Series,
) -> dict[str, pd.Series]:
    """Which scenes could have seen each rockfall, which did, and when."""
    points = shapely.STRtree(best["geometry"].to_numpy(object))

    def under(areas: pd.DataFrame) -> pd.MultiIndex:
        area, point = points.query(areas["geometry"].to_numpy(object), predicate="intersects")
        return pd.MultiIndex.from_arrays(
            [best["rockfall_id"].to_numpy()[point], areas["scene"].to_numpy()[area]]
        )

    seen = pd.MultiIndex.from_arrays(
        [sightings["rockfall_id"].to_numpy(), sightings["scene"].to_numpy()]
    )
    absent = (
        under(surveyed)
        .difference(under(unlit))
        .difference(seen)
        .to_frame(False, ["rockfall_id", "scene"])
    )
    absent["date"] = absent["scene"].map(dates)
    first_seen = _by_date(sightings, "first")
    seen_on = absent["rockfall_id"].map(first_seen).astype("string")
    before = (absent["date"].astype("string") < seen_on).fillna(False).astype(bool)
    scenes_seen = sightings.groupby("rockfall_id").size()
    return {
        "scenes_seen": scenes_seen,
        "scenes_covering": scenes_seen.add(
            absent.groupby("rockfall_id").size(), fill_value=0
        ).astype(np.int64),
        "first_seen": first_seen,
        "last_absent": _by_date(absent[before], "last"),
    }


def _by_date(table: pd.DataFrame, keep: str) -> pd.Series:
    dated = table.dropna(subset="date").sort_values("date")
    return dated.drop_duplicates("rockfall_id", keep=keep).set_index("rockfall_id")["date"]
