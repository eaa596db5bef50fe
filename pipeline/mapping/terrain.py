"""What an elevation model adds to a scene's catalogue."""

import shapely

from catalogs.schema import ROCKFALLS, TRACKS, Catalog
from pipeline.scenes.elevation import Elevation


def add_terrain(catalog: Catalog, elevation: Elevation | None) -> None:
    """Fill in each rockfall's elevation, slope, drop, and angle to the downhill direction."""
    if elevation is None or catalog.frame is None:
        return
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
