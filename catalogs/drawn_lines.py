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
    """Give each newly drawn line the id of the rockfall at one of its ends.

    A line drawn afresh from a boulder takes the place of the one that was traced.
    """
    tracks = EditedLayer(file, TRACKS)
    drawn = [row for row in tracks.added if pieces_of([row])]
    rockfalls = file.rows(ROCKFALLS.name, "geom NOT NULL") if drawn else []
    if not rockfalls or "rockfall_id" not in tracks.columns:
        return
    boulders = in_space(_first_points(rockfalls), file.frame)
    ids, reaches_m = {row["id"] for row in rockfalls}, _reaches_m(file, rockfalls)
    edited, recorded = tracks.edited(), set(tracks.written)
    for row in drawn:
        ends = np.concatenate([piece[[0, -1]] for piece in pieces_of([row])])
        ends = in_space(ends, file.frame)
        nearest = nearest_indices(ends, boulders)
        apart = np.linalg.norm(ends - boulders[nearest], axis=1) / reaches_m[nearest]
        within_reach = [
            rockfalls[nearest[end]]["id"] for end in np.argsort(apart) if apart[end] < 1
        ]
        owner = row["rockfall_id"] if row["rockfall_id"] in ids else next(iter(within_reach), None)
        if owner is None:
            continue
        file.update(TRACKS.name, {row["fid"]: {"rockfall_id": owner}})
        if (owner,) not in recorded:  # a blank record, so that all that the row holds is an edit
            file.insert(written(TRACKS), [dict.fromkeys(TRACKS.columns) | {"rockfall_id": owner}])
            recorded.add((owner,))
        elif owner in within_reach and (owner,) in tracks.current.keys() - edited:
            file.delete(TRACKS.name, [tracks.current[owner,]["fid"]])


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

    Of two lines that both start at the boulder, the nearer one counts.
    """
    from_boulder_m = partial(apart_m, b=boulder, frame=frame)
    upslope = [min(p, p[::-1], key=lambda way: from_boulder_m(way[0])) for p in pieces]
    line = np.empty((0, 2))
    for piece in sorted(upslope, key=lambda piece: from_boulder_m(piece[0])):
        if not len(line) or apart_m(piece[0], line[-1], frame) < from_boulder_m(piece[0]):
            line = np.concatenate([line, piece])
    return line
