"""What an elevation model adds to a scene's catalogue."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from catalogs.frames import Body
from catalogs.schema import BOXES, ROCKFALLS, SCENES, TRACKS, Catalog
from pipeline.errors import InputError
from pipeline.scenes.elevation import Elevation

SITE_FIELDS = ("elevation_m", "slope_deg", "downhill_offset_deg")
TRACK_TERRAIN_FIELDS = (
    "track_top_elevation_m",
    "track_drop_m",
    "track_slope_deg",
    "reach_angle_deg",
)

# A boulder may coast a little way up the far side of a hollow, so only a plain climb counts.
LEAST_SLOPE_DEG = 5.0
LEAST_OFFSET_DEG = 120.0  # between its heading and the way down
UPHILL_SCORE_SHARE = 0.6


@dataclass(frozen=True)
class Terrain:
    """An elevation model, and whether it has a say in what counts as a rockfall."""

    elevation: Elevation
    downhill: bool = False

    @classmethod
    def of(cls, dem: str | Path | None, downhill: bool, body: str | None) -> "Terrain | None":
        """The terrain of a user's options, or None if they give no elevation model."""
        if downhill and not dem:
            raise InputError("downhill needs an elevation model. Give one with --dem (or dem=).")
        return cls(Elevation(Path(dem), body), downhill) if dem else None


def add_terrain(catalog: Catalog, terrain: Terrain | None) -> bool:
    """Measure the terrain at each rockfall, and if it is asked for, doubt those that climbed.

    Returns whether the scene's message has gained a note for the user.
    """
    if not (terrain and catalog.frame):
        return False
    rockfalls = catalog[ROCKFALLS]
    fields = terrain_fields(rockfalls, terrain.elevation, catalog.frame.body)
    catalog.tables[ROCKFALLS.name] = rockfalls.assign(**fields.set_axis(rockfalls.index))
    return terrain.downhill and _doubt_uphill(catalog)


def terrain_fields(rockfalls: pd.DataFrame, elevation: Elevation, body: Body) -> pd.DataFrame:
    """`SITE_FIELDS` and `TRACK_TERRAIN_FIELDS`, from the rows' positions and track lengths."""
    names = ["lon", "lat", "track_top_lon", "track_top_lat", "track_length_m", "azimuth_deg"]
    lon, lat, top_lon, top_lat, length_m, azimuth_deg = rockfalls[names].to_numpy(float).T
    at_boulder, at_top = elevation.sample(body, lon, lat), elevation.sample(body, top_lon, top_lat)
    drop_m = at_top["elevation_m"] - at_boulder["elevation_m"]
    _, straight_m = body.frame.between((lon, lat), (top_lon, top_lat))
    turn_deg = azimuth_deg - at_boulder["downhill_deg"]
    return at_boulder[["elevation_m", "slope_deg"]].assign(
        downhill_offset_deg=((turn_deg + 180) % 360 - 180).abs(),
        track_top_elevation_m=at_top["elevation_m"],
        track_drop_m=drop_m,
        track_slope_deg=np.degrees(np.arctan2(drop_m, length_m)),
        reach_angle_deg=np.degrees(np.arctan2(drop_m, straight_m)),
    )


def _doubt_uphill(catalog: Catalog) -> bool:
    """Lower the score of each rockfall that would have run uphill, and drop it if that is too low.

    It must be heading uphill where it lies, and lie no lower than the far end of its track.
    Returns whether that left a note in the scene's message.
    """
    rockfalls, scene = catalog[ROCKFALLS], catalog.tables[SCENES.name]
    settings = json.loads(scene["settings"].iloc[0])
    has_climbed = (
        (rockfalls["slope_deg"] >= LEAST_SLOPE_DEG)
        & (rockfalls["downhill_offset_deg"] >= LEAST_OFFSET_DEG)
        & ~(rockfalls["track_drop_m"] > 0)
    )
    score = rockfalls["score"].mask(has_climbed, UPHILL_SCORE_SHARE * rockfalls["score"])
    kept = rockfalls.assign(score=score)[score >= settings["min_score"]]
    kept = kept.sort_values("score", ascending=False, kind="stable", ignore_index=True)
    new_id = dict(zip(kept["id"], kept.index, strict=True))
    for layer in (BOXES, TRACKS):
        rows = catalog[layer][catalog[layer]["rockfall_id"].isin(new_id)]
        owner = rows["rockfall_id"].map(new_id)
        scores = {"score": owner.map(kept["score"])} if layer is BOXES else {}
        rows = rows.assign(rockfall_id=owner, **scores)
        catalog.tables[layer.name] = rows.sort_values("rockfall_id", ignore_index=True)
    catalog.tables[ROCKFALLS.name] = kept.assign(id=kept.index)
    counts = {
        "would have run uphill, and were dropped": len(rockfalls) - len(kept),
        "lie off the elevation model, and may have run uphill": rockfalls["slope_deg"].isna().sum(),
    }
    notes = [f"{n} of {len(rockfalls)} detections {what}" for what, n in counts.items() if n]
    catalog.tables[SCENES.name] = scene.assign(
        rockfalls=len(kept),
        settings=json.dumps(settings | {"downhill": True}),
        message="; ".join([*scene["message"].dropna(), *notes]) or None,
    )
    return bool(notes)
