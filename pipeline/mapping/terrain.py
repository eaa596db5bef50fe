"""What an elevation model adds to a scene's catalogue."""

import json
from dataclasses import dataclass
from pathlib import Path

import shapely

from catalogs.schema import BOXES, ROCKFALLS, SCENES, TRACKS, Catalog
from pipeline.errors import InputError
from pipeline.scenes.elevation import Elevation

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
    _measure(catalog, terrain.elevation)
    return terrain.downhill and _doubt_uphill(catalog)


def _measure(catalog: Catalog, elevation: Elevation) -> None:
    """Fill in each rockfall's elevation, slope, drop, and angle to the downhill direction."""
    assert catalog.frame
    rockfalls, tracks, body = catalog[ROCKFALLS], catalog[TRACKS], catalog.frame.body
    at_boulder = elevation.sample(body, *rockfalls[["lon", "lat"]].to_numpy(float).T)
    upper_ends = shapely.get_coordinates(shapely.get_point(tracks["geometry"].to_numpy(object), -1))
    at_upper_end = elevation.sample(body, *catalog.frame.to_lonlat(*upper_ends.T))
    top_m = rockfalls["id"].map(at_upper_end["elevation_m"].set_axis(tracks["rockfall_id"]))
    turn_deg = rockfalls["azimuth_deg"] - at_boulder["downhill_deg"]
    catalog.tables[ROCKFALLS.name] = rockfalls.assign(
        elevation_m=at_boulder["elevation_m"],
        slope_deg=at_boulder["slope_deg"],
        track_drop_m=top_m - at_boulder["elevation_m"],
        downhill_offset_deg=((turn_deg + 180) % 360 - 180).abs(),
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
        rows = rows.assign(rockfall_id=owner, score=owner.map(kept["score"]))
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
