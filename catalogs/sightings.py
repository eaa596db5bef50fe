"""Sightings of rockfalls as arrays, in the terms in which two runs are compared."""

from dataclasses import dataclass, replace
from itertools import compress

import numpy as np
import pandas as pd
import scipy
import shapely
from numpy.typing import ArrayLike, NDArray

from catalogs.frames import Frame, cartesian, lonlat_of
from catalogs.geopackage import GeoPackage, Row, written
from catalogs.linking import link, nearest_pairs
from catalogs.same_boulder import POSITION_SCATTER_PX, same_boulder_within_px
from catalogs.schema import OBSERVATIONS, ROCKFALLS, Catalog, Layer

FLAT_GROUND_M = 1e9  # pixels with no georeferencing are metres on a plane this far from the origin
LEAST_SHARE_IN_COMMON = 0.3
RECUT_SCATTER_PX = 2.0
MOST_VOTES = 50_000


@dataclass(frozen=True)
class Sightings:
    """One entry for each time that a scene showed a rockfall."""

    rockfall: NDArray  # its id, or its provisional number
    scene: NDArray
    position: NDArray  # (sightings, 3) metres; see `in_space`
    pixel: NDArray  # (sightings, 2): column and row
    diameter_px: NDArray
    pixel_m: NDArray

    @classmethod
    def of(cls, table: pd.DataFrame, id_field: str, frame: Frame | None) -> "Sightings":
        """The sightings in a table of `rockfalls` or `observations`, less those with no point."""
        shapes = table["geometry"].to_numpy(object)
        table = table[~shapely.is_missing(shapes) & ~shapely.is_empty(shapes)]
        points = shapely.bounds(table["geometry"].to_numpy(object))[:, :2]
        diameter_px = table["diameter_px"].to_numpy(float)
        return cls(
            rockfall=table[id_field].to_numpy(),
            scene=table["scene"].to_numpy(object),
            position=in_space(points, frame),
            pixel=table[["col", "row"]].to_numpy(float),
            diameter_px=diameter_px,
            pixel_m=table["diameter_m"].to_numpy(float) / diameter_px
            if frame
            else np.ones(len(points)),
        )

    @classmethod
    def of_rows(cls, rows: list[Row], layer: Layer, frame: Frame | None) -> "Sightings":
        """The sightings in rows of a GeoPackage."""
        table = pd.DataFrame(rows, columns=layer.columns)
        table["geometry"] = shapely.from_wkb(np.array([row["geometry"] for row in rows], object))
        return cls.of(table, layer.key[0], frame)

    @classmethod
    def fresh(cls, catalog: Catalog) -> "Sightings":
        """The sightings of a catalogue that is about to be saved."""
        layer = OBSERVATIONS if catalog.is_inventory else ROCKFALLS
        return cls.of(catalog[layer], layer.key[0], catalog.frame)

    @classmethod
    def earlier(cls, file: GeoPackage) -> "Sightings":
        """The sightings that runs have written to a file, also those deleted or missed since."""
        layer = OBSERVATIONS if file.is_inventory else ROCKFALLS
        return cls.of_rows(file.rows(written(layer)), layer, file.frame)

    def __len__(self) -> int:
        return len(self.rockfall)

    def __getitem__(self, index: NDArray) -> "Sightings":
        return Sightings(*(values[index] for values in vars(self).values()))

    def by_scene(self) -> dict[str, NDArray]:
        """The indices of each scene's sightings."""
        return pd.Series(self.scene).groupby(self.scene).indices

    def reach_m(self, scatter_px: float = POSITION_SCATTER_PX) -> NDArray:
        """How far from each sighting another may lie and still be on its boulder."""
        return same_boulder_within_px(self.diameter_px, scatter_px) * self.pixel_m

    def pairs_on_the_ground(self, others: "Sightings") -> dict[int, int]:
        """Pairs of indices of sightings that lie on the same spot."""
        return nearest_pairs(self.position, others.position, self.reach_m())

    def pairs_in_pixels(self, others: "Sightings") -> dict[int, int]:
        """Pairs of indices of sightings that lie on the same pixels."""
        return nearest_pairs(self.pixel, others.pixel, same_boulder_within_px(self.diameter_px))

    def pairs_once_recut(self, others: "Sightings") -> dict[int, int]:
        """Pairs of indices of sightings on the same pixels, but for a new corner of the image."""
        voters = self.pixel[:: max(len(self) * len(others) // MOST_VOTES, 1)]
        moves = (others.pixel - voters[:, None]).reshape(-1, 2)
        if not len(moves):
            return {}
        tree = scipy.spatial.KDTree(moves)
        votes = tree.query_ball_point(moves, RECUT_SCATTER_PX, return_length=True)
        best = moves[votes.argmax()]
        rivals = votes[np.linalg.norm(moves - best, axis=1) > 4 * RECUT_SCATTER_PX]
        if votes.max() < max(3, 2 * rivals.max(initial=0)):
            return {}
        return replace(self, pixel=self.pixel + best).pairs_in_pixels(others)

    def pairs_out_of_register(self, others: "Sightings") -> dict[int, int]:
        """Pairs of indices of sightings that lie on the same spot once an offset is taken out."""
        versions = np.repeat([0, 1], [len(self), len(others)])
        groups = link(np.concatenate([self.position, others.position]), versions)
        theirs = {group: index for index, group in enumerate(groups[len(self) :].tolist())}
        ours = enumerate(groups[: len(self)].tolist())
        return {index: theirs[group] for index, group in ours if group in theirs}

    def is_convincing(self, pairs: dict[int, int], others: "Sightings", fewest: int = 2) -> bool:
        """Whether there are too many pairs for chance, so that both show the same ground."""
        return len(pairs) >= max(fewest, LEAST_SHARE_IN_COMMON * min(len(self), len(others)))

    def pairs_in_another_version(self, others: "Sightings") -> dict[int, int]:
        """Pairs of indices, if both are of one image that was recompressed, recut or shifted."""
        unmoved = self.pairs_on_the_ground(others)
        accounts = [unmoved if self.is_convincing(unmoved, others, fewest=1) else {}]
        if len(accounts[0]) < min(len(self), len(others)):
            for pairing in (
                self.pairs_in_pixels,
                self.pairs_once_recut,
                self.pairs_out_of_register,
            ):
                pairs = self._moving_alike(pairing(others), others)
                accounts.append(pairs if self.is_convincing(pairs, others) else {})
        return max(accounts, key=len)

    def _moving_alike(self, pairs: dict[int, int], others: "Sightings") -> dict[int, int]:
        """Without the pairs that have moved otherwise than their neighbours, and so are false."""
        now, before = self[np.fromiter(pairs, int)], others[np.fromiter(pairs.values(), int)]
        if len(pairs) < 2:
            return pairs
        neighbours = scipy.spatial.KDTree(now.pixel).query(now.pixel, min(len(pairs), 7))[1]
        is_alike = np.zeros(len(pairs), bool)
        for moves in (now.position - before.position, (now.pixel - before.pixel) * now.pixel_m[0]):
            odd_m = np.linalg.norm(moves - np.median(moves[neighbours], axis=1), axis=1)
            is_alike |= odd_m <= now.reach_m()
        return dict(compress(pairs.items(), is_alike))


def in_space(points: ArrayLike, frame: Frame | None) -> NDArray:
    """Map coordinates as (points, 3) metres, in which distances need no care for the projection."""
    x, y = np.reshape(points, (-1, 2)).T
    if frame is None:
        return np.column_stack([np.full(len(x), FLAT_GROUND_M), x, y])
    return cartesian(*frame.to_lonlat(x, y), frame.radius_m)


def apart_m(a: NDArray, b: NDArray, frame: Frame | None) -> float:
    """The distance between two points in map coordinates."""
    return float(np.linalg.norm(in_space(a, frame) - in_space(b, frame)))


def on_map(positions: NDArray, frame: Frame | None) -> tuple[NDArray, NDArray]:
    """The map coordinates of positions from `in_space`."""
    if frame is None:
        return positions[:, 1], positions[:, 2]
    return frame.from_lonlat(*lonlat_of(positions))
