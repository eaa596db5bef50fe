"""Heights and slopes from elevation models, on whatever grid they come."""

import logging
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import scipy
from numpy.typing import NDArray

from catalogs.frames import Body
from pipeline.errors import InputError
from pipeline.inference.windows import Window
from pipeline.scenes.content import can_be_terrain, height_unit_m
from pipeline.scenes.finding import find_scenes
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.opening import open_scene
from pipeline.scenes.raster import UNDECLARED_NODATA
from pipeline.scenes.scene import Scene

logger = logging.getLogger(__name__)

TILE_PX = 512
SHORTEST_BASELINE_M = 5.0  # each way; over less, a boulder's own relief would be the slope
# What archives publish beside a terrain model. Some of these are as smooth as the terrain itself.
BY_PRODUCT_ENDING = re.compile(
    r"(?i)(^|[._-])(ortho|drg|(hill)?shade|slope|slp|aspect|conf|clr[a-z]*|[a-z]*err(or)?)$"
)
LEVEL_RAD = 1e-9  # less is rounding, and has no direction
DISAGREEMENT_M = 100.0  # between two true models, over and above the size of a pixel


class Elevation:
    """An elevation model or a folder of them. Where several cover a point, the finest answers."""

    def __init__(self, where: Path, body: str | None = None) -> None:
        self._grids: list[tuple[Path, Georeference]] = []
        self.where, self.body, pictures = where, body, []
        paths = list(find_scenes(where, kind="elevation model").values())
        for path in paths:
            with open_scene(path, body=body) as model:
                if _is_by_product(path, paths) or not can_be_terrain(model):
                    pictures.append(path)
                elif model.georeference is None:
                    raise InputError(f"{path}: cannot serve as terrain, since {model.notes[0]}.")
                elif model.georeference.frame.body.is_earth and body is None:
                    raise InputError(
                        f"{path}: its coordinate system is the Earth's. Name its body with --body."
                    )
                else:
                    self._grids.append((path, model.georeference))
        if not self._grids:
            raise InputError(
                f"{pictures[0]}: looks like a picture, not an elevation model. Give the DTM itself;"
                " if this is one, declare its unit with `gdal_edit -units m`."
            )
        for path in pictures:
            logger.warning("%s: looks like a picture, so it is not used as terrain.", path)
        self._grids.sort(key=lambda grid: grid[1].pixel_size_m)

    def check_body(self, body: Body) -> None:
        """Raise an error unless one of the models is of this body."""
        if not any(georeference.frame.body.is_same(body) for _, georeference in self._grids):
            path, georeference = self._grids[0]
            raise InputError(
                f"{path}: is an elevation model of {georeference.frame.body.title},"
                f" not {body.name}. Give another."
            )

    def sample(self, body: Body, lon: NDArray, lat: NDArray) -> pd.DataFrame:
        """A table of elevation_m, slope_deg and downhill_deg at each point; NaN where unknown."""
        self.check_body(body)
        found = np.full((len(lon), 3), np.nan)
        answered_by = np.zeros(len(lon), int)
        for number, (path, georeference) in enumerate(self._grids):
            cols, rows = georeference.pixels(lon, lat)
            height, width = georeference.shape
            covered = (cols >= 0) & (cols <= width) & (rows >= 0) & (rows <= height)
            if not (covered.any() and georeference.frame.body.is_same(body)):
                continue
            values = np.full_like(found, np.nan)
            with open_scene(path, body=self.body) as model:
                points = np.column_stack([cols[covered], rows[covered]])
                values[covered] = _terrain(model, georeference, points)
            self._check_agreement(number, np.abs(values[:, 0] - found[:, 0]), answered_by)
            is_new = np.isnan(found[:, 0])
            found[is_new], answered_by[is_new] = values[is_new], number
        return pd.DataFrame(found, columns=["elevation_m", "slope_deg", "downhill_deg"])

    def _check_agreement(self, number: int, apart_m: NDArray, answered_by: NDArray) -> None:
        """Where two rasters give quite other heights for the same ground, one holds no heights."""
        path, georeference = self._grids[number]
        for finer in np.unique(answered_by[np.isfinite(apart_m)]):
            usual_m = np.nanmedian(apart_m[answered_by == finer])
            if usual_m > DISAGREEMENT_M + georeference.pixel_size_m:
                raise InputError(
                    f"{self._grids[finer][0]} and {path.name} differ by {usual_m:.0f} m on the same"
                    " ground. Give only elevation models, and only of one datum."
                )


def _is_by_product(path: Path, others: list[Path]) -> bool:
    """Whether its name is that of another raster, but for an ending such as `_SLOPE`."""
    stem = BY_PRODUCT_ENDING.sub("", path.stem)
    return stem != path.stem and any(
        other.stem.startswith(stem) and not BY_PRODUCT_ENDING.search(other.stem) for other in others
    )


def _terrain(model: Scene, georeference: Georeference, points: NDArray) -> NDArray:
    reach = max(1.0, SHORTEST_BASELINE_M / georeference.pixel_size_m)
    offsets = reach * np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
    spots = (points[:, None] + offsets).clip(0.5, np.array(georeference.shape[::-1]) - 0.5)
    heights = _heights(model, georeference, spots.reshape(-1, 2)).reshape(-1, 5)
    with np.errstate(invalid="ignore"):
        rise = (heights[:, 1::2] - heights[:, 2::2]) / np.linalg.norm(
            spots[:, 1::2] - spots[:, 2::2], axis=-1
        )
    east, north = np.einsum("nij,ni->jn", np.linalg.inv(georeference.ground_steps(points)), rise)
    slope, downhill = np.arctan(np.hypot(east, north)), np.arctan2(-east, -north)
    return np.column_stack(
        [
            heights[:, 0],
            np.degrees(slope),
            np.where(slope > LEVEL_RAD, np.degrees(downhill) % 360, np.nan),
        ]
    )


def _heights(model: Scene, georeference: Georeference, spots: NDArray) -> NDArray:
    stored, is_zero_a_border = np.empty(len(spots)), cache(lambda: _has_border_of_zeros(model))
    for members in _by_tile(spots):
        at = spots[members, ::-1] - 0.5
        start, stop = (
            np.floor(at.min(axis=0)).astype(int),
            np.minimum(at.max(axis=0).astype(int) + 2, georeference.shape),
        )
        values = model.raster.values(slice(start[0], stop[0]), slice(start[1], stop[1]), np.float64)
        values[np.isin(values, UNDECLARED_NODATA)] = np.nan
        if (values == 0).any() and is_zero_a_border():
            values[values == 0] = np.nan
        stored[members] = scipy.ndimage.map_coordinates(
            values, (at - start).T, order=1, mode="nearest"
        )
    scale, offset, _ = model.calibration
    metres = (stored * scale + offset) * (height_unit_m(model) or 1)
    radius = georeference.frame.body.radius_m
    return np.where(metres > 0.9 * radius, metres - radius, metres)


def _has_border_of_zeros(model: Scene) -> bool:
    """Whether zeros fill a corner, and stand apart from all the true heights."""
    values = model.raster.overview(Window(0, 0, *model.raster.shape[::-1]), 256)
    heights = values[np.isfinite(values) & (values != 0)]
    if not (heights.size and (values[[0, 0, -1, -1], [0, -1, 0, -1]] == 0).any()):
        return False
    return bool(np.abs(heights).min() > 10 + 0.1 * np.ptp(heights))


def _by_tile(spots: NDArray) -> Iterator[NDArray]:
    yield from pd.DataFrame(spots // TILE_PX).groupby([0, 1]).indices.values()
