"""The lines that a user draws in the layer `tracks`: whose they are, and which way they run."""

from functools import partial

import numpy as np
import shapely
from numpy.typing import NDArray

from catalogs.edits import EditedLayer
from catalogs.frames import Frame
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.linking import nearest_indices
from catalogs.schema import ROCKFALLS, SCENES, TRACKS
from catalogs.sightings import apart_m, in_space

DRAWN_WITHIN_PX = 20.0  # plus a diameter: a line that starts this near a boulder is its track


def adopt_drawn_lines(file: GeoPackage) -> None:
    """Give each newly drawn line the id of the rockfall, or of the track, at one of its ends.

    A line drawn afresh from a boulder takes the place of the one that was traced.
    """
    tracks = EditedLayer(file, TRACKS)
    drawn = [row for row in tracks.added if pieces_of([row])]
    rockfalls = file.rows(ROCKFALLS.name, "geom NOT NULL") if drawn else []
    if not rockfalls or "rockfall_id" not in tracks.columns:
        return
    ids = [row["id"] for row in rockfalls]
    anchors, reaches_m = _first_points(rockfalls), _reaches_m(file, rockfalls)
    # A line can start at a boulder, or go on from the upper end of another line.
    lines = [row for row in tracks.current.values() if row["geometry"]]
    points, line = shapely.get_coordinates(
        shapely.from_wkb(np.array([row["geometry"] for row in lines], object)), return_index=True
    )
    is_top = np.diff(line, append=-1) != 0
    ids += [lines[index]["rockfall_id"] for index in line[is_top]]
    anchors = np.vstack([anchors, points[is_top]])
    reaches_m = np.append(reaches_m, np.full(is_top.sum(), reaches_m.min() / 2))
    anchors, edited, recorded = in_space(anchors, file.frame), tracks.edited(), set(tracks.written)
    for row in drawn:
        ends = in_space([piece[[0, -1]] for piece in pieces_of([row])], file.frame)
        nearest = nearest_indices(ends, anchors)
        ways_m = np.linalg.norm(ends - anchors[nearest], axis=1)
        order = np.lexsort([ways_m, nearest >= len(rockfalls)])  # boulders first
        met = [nearest[end] for end in order if ways_m[end] < reaches_m[nearest[end]]]
        owner = row["rockfall_id"] if row["rockfall_id"] in ids else ids[met[0]] if met else None
        if owner is None:
            continue
        file.update(TRACKS.name, {row["fid"]: {"rockfall_id": owner}})
        starts_at_boulder = any(ids[index] == owner for index in met if index < len(rockfalls))
        if (owner,) not in recorded:  # a blank record, so that all that the row holds is an edit
            file.insert(written(TRACKS), [dict.fromkeys(TRACKS.columns) | {"rockfall_id": owner}])
            recorded.add((owner,))
        elif starts_at_boulder and (owner,) in tracks.current.keys() - edited:
            file.delete(TRACKS.name, [tracks.current[owner,]["fid"]])
            file.tell(f"your line takes the place of the one that was traced for {owner}")


def _first_points(rows: list[Row]) -> NDArray:
    return shapely.bounds(shapely.from_wkb([row["geometry"] for row in rows]))[:, :2]


def _reaches_m(file: GeoPackage, rockfalls: list[Row]) -> NDArray:
    sizes_m = [row["pixel_size_m"] or 1.0 for row in file.rows(written(SCENES), "width NOT NULL")]
    diameters = [row.get("diameter_m" if file.frame else "diameter_px") for row in rockfalls]
    return DRAWN_WITHIN_PX * max(sizes_m, default=1.0) + np.nan_to_num(np.array(diameters, float))


def pieces_of(rows: list[Row]) -> list[NDArray]:
    """The (points, 2) parts of the rows' lines that have any length."""
    parts = shapely.get_parts(shapely.from_wkb(np.array([row["geometry"] for row in rows], object)))
    return [shapely.get_coordinates(part) for part in parts[shapely.length(parts) > 0]]


def joined_from(boulder: NDArray, pieces: list[NDArray], frame: Frame | None) -> NDArray:
    """The pieces as one line that runs upslope from a boulder, whichever way each was drawn.

    Of several that start at the boulder, the last counts.
    """
    from_boulder_m = partial(apart_m, b=boulder, frame=frame)

    def continues(piece: NDArray, lower: NDArray) -> bool:
        return apart_m(piece[0], lower[-1], frame) < from_boulder_m(piece[0])

    upslope = [min(p, p[::-1], key=lambda way: from_boulder_m(way[0])) for p in pieces]
    firsts = [
        p for p in upslope if not any(continues(p, other) for other in upslope if other is not p)
    ]
    line = firsts[-1] if firsts else np.empty((0, 2))
    for piece in sorted(upslope, key=lambda piece: from_boulder_m(piece[0])):
        if firsts and continues(piece, line):
            line = np.concatenate([line, piece])
    return line
