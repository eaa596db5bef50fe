"""Review is never lost."""

import multiprocessing
import os

import numpy as np
import pyproj
import pytest
import shapely

from catalogs import store
from catalogs.errors import CatalogError
from catalogs.frames import Frame
from catalogs.geopackage import opened
from catalogs.inventory import merge_scenes
from catalogs.store import save
from catalogs.stored import StoredCatalog
from tests.support import MARS, MOON_FRAME, add_points, catalog, edit, layer

POINTS = np.array([(100, 100), (300, 500), (700, 200), (900, 900)], float)


@pytest.fixture(params=["scene", "inventory"])
def run(request, tmp_path):
    """Saves a search's result, as either kind of file, and returns the file's rockfalls."""

    def saved(points=POINTS, **options):
        found = catalog(points, **options)
        save(merge_scenes([found]) if request.param == "inventory" else found, saved.path)
        return layer(saved.path)

    saved.path, saved.is_inventory = tmp_path / "file.gpkg", request.param == "inventory"
    saved.in_file_frame = (
        (lambda x, y: np.array(MOON_FRAME.to_lonlat(x, y)))
        if request.param == "inventory"
        else lambda x, y: (x, y)
    )
    return saved


def test_a_rerun_updates_values_in_place_and_keeps_ids(run):
    first, inode = run(), run.path.stat().st_ino
    again = run(POINTS[::-1] + 1.5, scores=0.6)
    assert again["id"].tolist() == first["id"].tolist()
    assert (again["score"] == 0.6).all()
    assert run.path.stat().st_ino == inode
    assert set(layer(run.path, "boxes")["rockfall_id"]) == set(first["id"])
    run.path.unlink()
    assert run()["id"].tolist() == first["id"].tolist()


def test_every_kind_of_edit_survives_being_missed_and_found_again(run):
    first = run()
    edit(run.path, 'ALTER TABLE rockfalls ADD COLUMN "my unit" TEXT')
    edit(run.path, "UPDATE rockfalls SET review = 'rejected', notes = 'crater' WHERE fid = 1")
    edit(run.path, "UPDATE rockfalls SET diameter_m = 7 WHERE fid = 2")
    edit(run.path, "UPDATE rockfalls SET \"my unit\" = 'melt' WHERE fid = 3")
    missed = run([])
    assert missed[["id", "status"]].to_numpy().tolist() == [
        [key, "missed"] for key in first["id"][:3]
    ]
    assert len(layer(run.path, "boxes")) == 3
    run(diameters=7.0)  # for once, the model agrees with the correction
    found = run(diameters=4.0)
    assert found["status"].tolist() == ["detected"] * 4
    assert found["diameter_m"].tolist() == [4, 7, 4, 4]
    assert (found.at[0, "review"], found.at[0, "notes"], found.at[2, "my unit"]) == (
        "rejected",
        "crater",
        "melt",
    )


def test_an_added_point_stays_and_is_not_doubled_once_detected(run):
    run()
    add_points(run.path, [run.in_file_frame(500, 800)], notes="mine")
    added = run().iloc[-1]
    assert (added["status"], added["review"], added["lon"]) == (
        "added",
        "confirmed",
        pytest.approx(MOON_FRAME.to_lonlat(500, 800)[0]),
    )
    rows = run([*POINTS, (503, 802)])
    assert len(rows) == 5
    assert rows.iloc[-1][["id", "notes", "status", "score", "geometry"]].tolist() == [
        added["id"],
        "mine",
        "detected",
        0.8,
        added.geometry,
    ]
    assert run()["notes"].iloc[-1] == "mine"


def test_a_pasted_copy_becomes_a_rockfall_of_its_own(run):
    original = run()["id"][0]
    add_points(run.path, [run.in_file_frame(500, 800)], id=original, review="confirmed")
    rows = run()
    assert rows["id"].is_unique
    assert (len(rows), rows["id"][0], rows["status"].iloc[-1]) == (5, original, "added")


def test_a_moved_point_stays_moved_and_a_deleted_one_stays_deleted(run):
    first, there = run(), shapely.Point(run.in_file_frame(130, 100))
    with opened(run.path, write=True) as file:
        file.update("rockfalls", {1: {"geometry": there.wkb}})
        file.delete("rockfalls", [2])
    for points in (POINTS, [], POINTS):
        rows = run(points)
    assert (
        sorted(rows["id"])
        == sorted(first["id"].drop(1))
        == sorted(layer(run.path, "boxes")["rockfall_id"])
    )
    assert (rows.geometry[0], rows["lon"][0]) == (
        there,
        pytest.approx(MOON_FRAME.to_lonlat(130, 100)[0]),
    )


def test_a_layer_rewritten_in_another_order_keeps_its_reviews(run):
    rows = run().assign(review=["confirmed", "rejected", "unsure", "unreviewed"])
    rows[::-1].to_file(run.path, layer="rockfalls", index=False)
    assert run(scores=0.5).set_index("id").loc[
        rows["id"], ["review", "score"]
    ].to_numpy().tolist() == [[verdict, 0.5] for verdict in rows["review"]]


def save_and_die(path, is_inventory):
    merge = store.EditedLayer.merge
    store.EditedLayer.merge = lambda self, *rest: (
        os._exit(9) if self.layer.name == "surveyed" else merge(self, *rest)
    )
    save(merge_scenes([catalog([])]) if is_inventory else catalog([]), path)


def test_a_kill_halfway_changes_nothing(run):
    before = run()
    with opened(run.path) as file:
        is_inventory = file.is_inventory
    victim = multiprocessing.get_context("spawn").Process(
        target=save_and_die, args=(run.path, is_inventory)
    )
    victim.start()
    victim.join()
    assert victim.exitcode == 9
    assert layer(run.path).equals(before)


def test_other_bodies_and_newer_formats_are_refused(run):
    before = run()
    with pytest.raises(CatalogError, match="another body"):
        run(frame=Frame.of(pyproj.CRS(MARS)))
    edit(run.path, "UPDATE rockfall_metadata SET value = '99' WHERE key = 'format_version'")
    with pytest.raises(CatalogError, match="newer release"):
        run()
    assert layer(run.path).equals(before)


def test_a_review_passes_from_a_removed_scene_to_one_out_of_register(tmp_path):
    path, shifted = tmp_path / "inventory.gpkg", catalog(POINTS + np.array([14, 14]), "b.tif", 0.9)
    for between in ([[catalog(POINTS), shifted]], []):
        path.unlink(missing_ok=True)
        save(merge_scenes([catalog(POINTS)]), path)
        edit(path, "UPDATE rockfalls SET notes = fid")
        for scenes in (*between, [shifted]):
            save(merge_scenes(scenes), path)
            assert layer(path)[["notes", "scene", "status"]].to_numpy().tolist() == [
                [n, "b.tif", "detected"] for n in "1234"
            ]
        assert set(layer(path, "observations")["scene"]) == {"b.tif"}


def test_a_file_without_rockfalls_is_made_anew_only_if_it_holds_no_layer_of_the_users(run):
    run([], frame=Frame.of(pyproj.CRS(MARS)))
    run([])
    layer(run.path, "surveyed").to_file(run.path, layer="my units")
    with pytest.raises(CatalogError, match="another body"):
        run(frame=Frame.of(pyproj.CRS(MARS)))
    assert len(layer(run.path, "my units")) == 1


def test_a_column_with_a_default_is_no_edit(run):
    run()
    edit(run.path, "ALTER TABLE rockfalls ADD COLUMN checked INTEGER DEFAULT 0")
    edit(run.path, "UPDATE rockfalls SET checked = 1 WHERE fid = 4")
    assert run(POINTS[:1])[["checked", "status"]].to_numpy().tolist() == [
        [0, "detected"],
        [1, "missed"],
    ]


def test_a_table_that_was_read_before_a_rerun_deletes_nothing_for_good(run):
    stale = run(POINTS[:3])
    run(POINTS[1:])
    stale.to_file(run.path, layer="rockfalls", index=False)
    assert len(run(POINTS[1:])) == 2
    assert store.restore(run.path) == 1
    assert sorted(layer(run.path)["col"]) == POINTS[1:, 0].tolist()


def test_a_renamed_scene_keeps_its_ids_and_its_edited_outline(tmp_path):
    path, trimmed = tmp_path / "inventory.gpkg", shapely.box(0, 0, 0.01, 0.01)
    save(merge_scenes([catalog(POINTS, "a.tif", signature="grid:pixels")]), path)
    ids = layer(path)["id"].tolist()
    with opened(path, write=True) as file:
        file.update("surveyed", {1: {"geometry": shapely.MultiPolygon([trimmed]).wkb}})
    save(merge_scenes([catalog(POINTS, "b.tif", signature="grid:pixels")]), path)
    assert layer(path)["id"].tolist() == ids
    ((scene, outline),) = layer(path, "surveyed")[["scene", "geometry"]].to_numpy()
    assert (scene, outline.equals(trimmed)) == ("b.tif", True)


def test_a_table_that_was_read_before_a_shift_moves_no_point_back(run):
    stale = run(signature="a:pixels").assign(review="confirmed")
    shifted = {"points": POINTS + 800, "bounds": (800, 800, 1800, 1800), "signature": "b:pixels"}
    moved = run(**shifted)
    stale.to_file(run.path, layer="rockfalls", index=False)
    assert len(StoredCatalog.read(run.path).in_lit_area) == 4
    rows = run(**shifted)
    assert rows.geom_equals_exact(moved.geometry, 1e-6).all()
    assert (rows["review"] == "confirmed").all()


def test_a_layer_that_is_appended_to_itself_counts_once(run):
    rows = run()
    rows.to_file(run.path, layer="rockfalls", mode="a", index=False)
    assert len(StoredCatalog.read(run.path).rockfalls) == len(run()) == 4
    rows.drop(columns="id").to_file(run.path, layer="rockfalls", index=False)
    with pytest.raises(CatalogError, match="lost its column `id`"):
        run()


def test_a_corrected_pixel_size_takes_the_users_point_along(run):
    run(signature="a:pixels")
    add_points(run.path, [run.in_file_frame(500, 800)], notes="mine")
    halved = catalog(POINTS / 2, bounds=(0, 0, 500, 500), signature="b:pixels")
    halved.tables["rockfalls"][["col", "row"]] *= 2
    save(merge_scenes([halved]) if run.is_inventory else halved, run.path)
    mine = layer(run.path).query("notes == 'mine'").geometry.item()
    assert mine.coords[0] == pytest.approx(tuple(run.in_file_frame(250, 400)), rel=1e-4)


@pytest.mark.parametrize("shift_m", [0, 20, 800])
def test_chance_neighbours_draw_no_verdict_off_its_boulder_in_a_recut_copy(run, shift_m):
    field = np.random.default_rng(0).uniform(50, 950, (120, 2))
    run(field[:90], signature="a:b")
    edit(run.path, "UPDATE rockfalls SET notes = col")
    bounds = (27 + shift_m, 0, 1000 + shift_m, 987)
    rows = run(field[30:] + np.array([shift_m, 0]), bounds=bounds, signature="c:d")
    noted = rows.dropna(subset="notes")
    assert (len(rows), (noted["status"] == "detected").sum()) == (120, 60)
    x = MOON_FRAME.from_lonlat(noted["lon"].to_numpy(), noted["lat"].to_numpy())[0]
    assert x == pytest.approx(noted["notes"].astype(float) + shift_m, abs=0.1)


def test_the_only_rockfall_of_another_image_takes_over_no_verdict(run):
    run([(100, 100)], signature="a:b")
    edit(run.path, "UPDATE rockfalls SET review = 'rejected'")
    rows = run([(130, 115)], signature="c:d")
    assert rows[["review", "status"]].to_numpy().tolist() == [
        ["rejected", "missed"],
        ["unreviewed", "detected"],
    ]
