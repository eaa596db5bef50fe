"""The fields of `rockfalls` that describe a track, in a search and after an edit alike."""

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray

from catalogs.frames import Frame
from catalogs.track_terms import EDGE
from pipeline.tracks.track import Track


def fields_of_lines(frame: Frame | None, lines: NDArray) -> pd.DataFrame:
    """The length and upper end of each line in map coordinates. A missing line gives NaN."""
    points, line = shapely.get_coordinates(lines, return_index=True)
    length_m, top = np.full(len(lines), np.nan), np.full((2, len(lines)), np.nan)
    if frame and len(points):
        lonlat = np.array(frame.to_lonlat(*points.T))
        _, steps_m = frame.between(tuple(lonlat[:, :-1]), tuple(lonlat[:, 1:]))
        length_m[line] = np.bincount(line[1:], steps_m * (line[1:] == line[:-1]))[line]
        is_last = np.append(line[1:] != line[:-1], True)
        top[:, line[is_last]] = lonlat[:, is_last]
    return pd.DataFrame(
        {"track_length_m": length_m, "track_top_lon": top[0], "track_top_lat": top[1]}
    )


def fields_of_pixels(tracks: list[Track], pixel_m: NDArray) -> pd.DataFrame:
    """What the image shows of each track. `pixel_m` is the size of a pixel at its boulder."""
    widths = [track.profile.width_near_boulder(track.diameter_px) for track in tracks]
    width_px, error_px = np.reshape(widths, (-1, 2)).T
    motions = [track.profile.motion() for track in tracks]
    return pd.DataFrame(
        {
            "track_end": pd.Series([track.end for track in tracks], dtype=object),
            "track_leaves_image": pd.Series(
                [track.end == EDGE if len(track.line) > 1 else None for track in tracks],
                dtype=object,
            ),
            "track_confidence": np.array([track.confidence for track in tracks], float),
            "track_width_px": width_px,
            "track_width_m": width_px * pixel_m,
            "track_width_error_m": error_px * pixel_m,
            "track_motion": pd.Series([motion for motion, _ in motions], dtype=object),
            "bounce_spacing_m": np.array([spacing for _, spacing in motions], float) * pixel_m,
        }
    )
