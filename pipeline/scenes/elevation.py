"""Heights and slopes from elevation models, on whatever grid they come."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from catalogs.frames import Body
from pipeline.errors import InputError
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.products import find_scenes
from pipeline.scenes.scene import Scene, open_scene

TILE_PX = 512
SHORTEST_BASELINE_M = 5.0  # each way; over less, a boulder's own relief would be the slope


class Elevation:
    """An elevation model or a folder of them. Where several cover a point, the finest answers."""

    def __init__(self, where: Path) -> None:
        self._grids: list[tuple[Path, Georeference]] = []
        for path in find_scenes(where).values():
            with open_scene(path) as model:
                if model.georeference is None:
                    raise InputError(
                        f"{path}: this elevation model has no usable georeferencing."
                        " Map-project it."
                    )
                self._grids.append((path, model.georeference))
        self._grids.sort(key=lambda grid: grid[1].pixel_size_m)

    def check_body(self, body: Body) -> None:
        """Raise an error unless one of the models is of this body."""
        if not any(georeference.frame.body.is_same(body) for _, georeference in self._grids):
            path, georeference = self._grids[0]
            raise InputError(
                f"{path}: is an elevation model of {georeference.frame.body.name}, not {body.name}."
                " Give another."
            )

    def sample(self, body: Body, lon: NDArray, lat: NDArray) -> pd.DataFrame:
        """A table of elevation_m, slope_deg and downhill_deg at each point; NaN where unknown."""
        self.check_body(body)
        found = np.full((len(lon), 3), np.nan)
        for path, georeference in self._grids:
            cols, rows = georeference.pixels(lon, lat)
            wanted = (
                np.isnan(found[:, 0])
                & (cols >= 0)
                & (cols <= georeference.shape[1])
                & (rows >= 0)
                & (rows <= georeference.shape[0])
            )
            if wanted.any() and georeference.frame.body.is_same(body):
                with open_scene(path) as model:
                    found[wanted] = _terrain(
                        model, georeference, np.column_stack([cols[wanted], rows[wanted]])
                    )
        return pd.DataFrame(found, columns=["elevation_m", "slope_deg", "downhill_deg"])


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
        [heights[:, 0], np.degrees(slope), np.where(slope > 0, np.degrees(downhill) % 360, np.nan)]
    )


def _heights(model: Scene, georeference: Georeference, spots: NDArray) -> NDArray:
    from scipy.ndimage import map_coordinates  # SciPy would slow the start of every search

    stored = np.empty(len(spots))
    for members in _by_tile(spots):
        at = spots[members, ::-1] - 0.5
        start, stop = (
            np.floor(at.min(axis=0)).astype(int),
            np.minimum(at.max(axis=0).astype(int) + 2, georeference.shape),
        )
        values = model.raster.values(slice(start[0], stop[0]), slice(start[1], stop[1]), np.float64)
        stored[members] = map_coordinates(values, (at - start).T, order=1, mode="nearest")
    dataset, index = model.raster.dataset, model.raster.band - 1
    unit = (dataset.units[index] or model.archive_label.get("UNIT") or "").lower()
    metres = (stored * dataset.scales[index] + dataset.offsets[index]) * (
        1000 if unit.startswith(("km", "kilom")) else 1
    )
    radius = georeference.frame.body.radius_m
    return np.where(metres > 0.9 * radius, metres - radius, metres)


def _by_tile(spots: NDArray) -> Iterator[NDArray]:
    yield from pd.DataFrame(spots // TILE_PX).groupby([0, 1]).indices.values()
