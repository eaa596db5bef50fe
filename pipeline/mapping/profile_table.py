"""Each track's distance, elevation and width, step by step, as one table."""

from pathlib import Path

import numpy as np
import pandas as pd

from catalogs.frames import Frame
from catalogs.geopackage import opened
from catalogs.own_files import PROFILE_TABLE, write_own
from catalogs.redrawn import Drawings, Drawn
from catalogs.schema import REJECTED
from catalogs.spreadsheet import to_csv
from pipeline.mapping.edited_files import remembered_elevation
from pipeline.mapping.placing import in_pixels, in_view, pixel_sizes_m
from pipeline.mapping.remeasuring import diameter_px
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points
from pipeline.tracks.profiles import NARROWEST_PX
from pipeline.tracks.tracing import measure_lines
from pipeline.tracks.track import Track

COLUMNS = [
    "rockfall_id", "distance_m", "lon", "lat", "elevation_m", "slope_deg", "width_m",
    "scene", "distance_px", "col", "row", "width_px",
]  # fmt: skip


def write_profiles(path: Path, out: Path, scenes_folder: Path | None = None) -> int:
    """Write the profiles of a measured file's tracks, but for rejected ones; return how many."""
    with opened(path) as file:
        rockfalls = [own for own in Drawings(file).rockfalls if len(own.line)]
        scenes, frame = SearchedScenes.of_file(file, scenes_folder), file.frame
        elevation = remembered_elevation(file)
    rockfalls = [own for own in rockfalls if own.row.get("review") != REJECTED]
    keys = pd.Series([own.track_scene for own in rockfalls], dtype=object)
    tables = []
    for key, members in keys.groupby(keys).indices.items():
        if key in scenes:
            with scenes.open(key) as scene:
                tables += _profiles_in(scene, [rockfalls[index] for index in members], frame)
    table = pd.concat(tables or [pd.DataFrame()], ignore_index=True).reindex(columns=COLUMNS)
    if elevation and frame and tables:
        heights = elevation.sample(frame.body, *table[["lon", "lat"]].to_numpy().T)["elevation_m"]
        table = table.assign(elevation_m=heights)
        table["slope_deg"] = _slopes_along(table)
    write_own(
        out, PROFILE_TABLE, to_csv(table.round(dict.fromkeys(set(COLUMNS) - {"lon", "lat"}, 3)))
    )
    return len(tables)


def _profiles_in(scene: Scene, rockfalls: list[Drawn], frame: Frame | None) -> list[pd.DataFrame]:
    boulders = in_pixels(scene, np.array([own.point for own in rockfalls]), frame)
    diameters = list(map(diameter_px, rockfalls, pixel_sizes_m(scene, boulders)))
    lines = [in_view(scene, own.line, frame) for own in rockfalls]
    tracks = measure_lines(scene.view, lines, np.array(diameters))
    return [
        _profile(scene, track).assign(rockfall_id=own.row["id"], scene=own.track_scene)
        for own, track in zip(rockfalls, tracks, strict=True)
    ]


def _profile(scene: Scene, track: Track) -> pd.DataFrame:
    """The tracer's stations, between the two ends of the line."""
    distance_px = np.concatenate([[0], track.profile.distance_px, [track.length_px]])
    width_px = np.concatenate([[np.nan], track.profile.width_px, [np.nan]])
    width_px[width_px < NARROWEST_PX] = np.nan
    points = track.at(distance_px)
    pixels = np.column_stack(transform_points(scene.view_to_pixels, points.real, points.imag))
    table = {"distance_px": distance_px, "col": pixels[:, 0], "row": pixels[:, 1]}
    if scene.georeference:
        sizes_m = pixel_sizes_m(scene, pixels)
        table["lon"], table["lat"] = scene.georeference.lonlat(*pixels.T)
        table["distance_m"] = np.cumsum(np.diff(distance_px, prepend=0) * sizes_m)
        table["width_m"] = width_px * sizes_m
    return pd.DataFrame(table | {"width_px": width_px})


def _slopes_along(table: pd.DataFrame) -> pd.Series:
    """From the step below to the step above: positive where the boulder was going down."""
    values = table[["elevation_m", "distance_m"]]
    of_track = values.groupby(table["rockfall_id"])
    is_first, is_last = of_track.cumcount() == 0, of_track.cumcount(ascending=False) == 0
    rise = values.shift(-1).mask(is_last, values) - values.shift(1).mask(is_first, values)
    return np.degrees(np.arctan2(rise["elevation_m"], rise["distance_m"]))
