"""Whatever happens in whichever order, each verdict stays on its boulder, and each counts once."""

import tempfile
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, precondition, rule

from catalogs.geodataframes import read_layer
from catalogs.geopackage import opened
from catalogs.inventory import merge_scenes
from catalogs.store import restore, save
from catalogs.stored import StoredCatalog, is_counted
from tests.support import MOON_FRAME, catalog

BOULDERS = 40
SIDE_M = 600
NAMES = [f"{letter}.tif" for letter in "abcde"]
metres = st.integers(-15, 15)  # each way, so that scenes lie up to 42 m out of register
any_index = st.integers(0, 999)


@dataclass(frozen=True)
class Image:
    number: int
    west: int
    error: tuple[int, int] = (0, 0)  # of its georeferencing


def field_of_boulders(seed):
    """Positions at least 12 m apart, and scores."""
    rng, points = np.random.default_rng(seed), np.empty((0, 2))
    while len(points) < BOULDERS:
        point = rng.uniform((0, 0), (SIDE_M + 200, SIDE_M))
        if (np.linalg.norm(points - point, axis=1) > 12).all():
            points = np.vstack([points, point])
    return points, rng.uniform(0.2, 1, BOULDERS)


def boulder_of(row):
    """The diameters tell the boulders apart. The store does not go by them."""
    return round(100 * (row["diameter_m"] - 4))


class SceneFile(RuleBasedStateMachine):
    is_inventory = False

    @initialize(seed=st.integers(0, 99))
    def first_run(self, seed):
        self.folder = tempfile.TemporaryDirectory()
        self.path = Path(self.folder.name) / "file.gpkg"
        self.points, self.scores = field_of_boulders(seed)
        self.images, self.threshold = {NAMES[0]: Image(0, 0)}, 0.5
        self.verdicts, self.deleted, self.ids = {}, set(), {}
        self.rerun()

    def teardown(self):
        if hasattr(self, "folder"):
            self.folder.cleanup()

    def seen_in(self, image):
        x = self.points[:, 0] - image.west
        return np.flatnonzero((x > 0) & (x < SIDE_M) & (self.scores >= self.threshold))

    def search(self, name, image):
        seen, (east, north) = self.seen_in(image), image.error
        return catalog(
            self.points[seen] + image.error,
            name,
            self.scores[seen] - 0.01 * image.number,
            4 + seen / 100,
            (image.west + east, north, image.west + east + SIDE_M, north + SIDE_M),
            signature=f"grid{image.number}{image.error}:pixels{image.number}",
        )

    def rows(self):
        with opened(self.path) as file:
            return file.rows("rockfalls")

    @rule()
    def rerun(self):
        searches = [self.search(*named) for named in self.images.items()]
        saved = save(merge_scenes(searches) if self.is_inventory else searches[0], self.path)
        self.found = {int(n) for image in self.images.values() for n in self.seen_in(image)}
        rows = self.rows()
        expected = (self.found | self.verdicts.keys()) - self.deleted
        assert sorted(map(boulder_of, rows)) == sorted(expected)
        assert (saved.rockfalls, saved.held_back) == (len(rows), len(self.found & self.deleted))
        for row in rows:
            self.check(row, boulder_of(row))
        self.ids = {boulder_of(row): row["id"] for row in rows}
        self.check_count()

    def check(self, row, boulder):
        assert row["review"] == self.verdicts.get(boulder, "unreviewed")
        assert row["notes"] == (str(boulder) if boulder in self.verdicts else None)
        assert row["id"] == self.ids.get(boulder, row["id"])
        assert row["status"] == ("detected" if boulder in self.found else "missed")
        if boulder in self.found:
            shown_at = self.points[boulder] + self.images[row["scene"]].error
            assert np.allclose(MOON_FRAME.from_lonlat(row["lon"], row["lat"]), shown_at, atol=0.01)

    def check_count(self):
        rows = StoredCatalog.read(self.path).rockfalls
        counted = [boulder_of(row) for _, row in rows[is_counted(rows)].iterrows()]
        rejected = {n for n, verdict in self.verdicts.items() if verdict == "rejected"}
        confirmed = {n for n, verdict in self.verdicts.items() if verdict == "confirmed"}
        assert sorted(counted) == sorted(self.found - self.deleted - rejected | confirmed)

    @rule(threshold=st.sampled_from([0.2, 0.35, 0.5, 0.7]))
    def change_threshold(self, threshold):
        self.threshold = threshold
        self.rerun()

    @rule(index=any_index, east=metres, north=metres)
    def shift(self, index, east, north):
        name = list(self.images)[index % len(self.images)]
        self.images[name] = replace(self.images[name], error=(east, north))
        self.rerun()

    @rule(names=st.permutations(NAMES))
    def rename(self, names):
        self.images = dict(zip(names, self.images.values(), strict=False))
        self.rerun()

    @precondition(lambda self: self.ids)
    @rule(index=any_index, verdict=st.sampled_from(["confirmed", "rejected", "unsure"]))
    def review(self, index, verdict):
        rows = self.rows()
        for row in rows[index % len(rows) :: 5] if rows else ():
            with opened(self.path, write=True) as file:
                change = {"review": verdict, "notes": str(boulder_of(row))}
                file.update("rockfalls", {row["fid"]: change})
            self.verdicts[boulder_of(row)] = verdict

    @rule(index=any_index)
    def delete(self, index):
        unreviewed = [row for row in self.rows() if boulder_of(row) not in self.verdicts]
        if unreviewed:
            row = unreviewed[index % len(unreviewed)]
            with opened(self.path, write=True) as file:
                file.delete("rockfalls", [row["fid"]])
            self.deleted.add(boulder_of(row))

    @rule()
    def restore_deleted(self):
        assert restore(self.path) == len(self.deleted & self.found)
        self.deleted -= self.found

    @rule(is_reprojected=st.booleans())
    def write_back_from_a_notebook(self, is_reprojected):
        rows = read_layer(self.path)[::-1]
        if len(rows):
            other = "+proj=sinu +R=1737400 +lon_0=3"
            rows = rows.to_crs(other) if is_reprojected else rows
            rows.to_file(self.path, layer="rockfalls", index=False)


class Inventory(SceneFile):
    is_inventory = True

    @rule(number=st.integers(0, 2), east=metres, north=metres)
    def add_scene(self, number, east, north):
        if number not in {image.number for image in self.images.values()}:
            name = next(name for name in NAMES if name not in self.images)
            self.images[name] = Image(number, 100 * number, (east, north))
            self.rerun()

    @precondition(lambda self: len(self.images) > 1)
    @rule(index=any_index)
    def remove_scene(self, index):
        del self.images[list(self.images)[index % len(self.images)]]
        self.rerun()


TestSceneFile, TestInventory = SceneFile.TestCase, Inventory.TestCase
QUICK = settings(stateful_step_count=15, phases=[Phase.generate])  # shrinking takes many minutes
TestSceneFile.settings = settings(QUICK, max_examples=12)
TestInventory.settings = settings(QUICK, max_examples=25)
