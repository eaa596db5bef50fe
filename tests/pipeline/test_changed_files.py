"""Scenes and results that are moved, renamed or replaced, and the user's files beside them."""

import shutil
import sqlite3
from contextlib import closing

import numpy as np
import pytest
from affine import Affine

from catalogs.errors import CatalogError
from pipeline.detect import detect
from pipeline.errors import InputError
from pipeline.export import export
from pipeline.report import report
from pipeline.restore import restore
from tests.support import METRE_GRID, add_points, command, edit, layer, slope, write_raster


@pytest.fixture
def results(tmp_path):
    """The reviewed file of one scene: each row's note is its column, and the last is deleted."""
    scene = write_raster(tmp_path / "work/scenes/tile.tif", slope())
    (path,) = detect(scene, tmp_path / "work/out")
    edit(path, "DELETE FROM rockfalls WHERE fid = (SELECT max(fid) FROM rockfalls)")
    edit(path, "UPDATE rockfalls SET review = 'confirmed', notes = round(col)")
    return path


@pytest.mark.parametrize(("shift_m", "cut_px"), [(20, 0), (300, 0), (20, 16), (0, 16)])
def test_verdicts_follow_their_boulders_into_a_shifted_or_recut_copy(results, shift_m, cut_px):
    before, scene = layer(results), results.parents[1] / "scenes/tile.tif"
    grid = METRE_GRID @ Affine.translation(shift_m - cut_px, 0)
    write_raster(scene, np.pad(slope(), ((0, 0), (cut_px, 0)), "reflect"), transform=grid)
    assert detect(scene, results.parent) == [results]
    after = layer(results).set_index("id").loc[before["id"]]
    assert (after["status"] == "detected").all()
    assert after["col"].tolist() == pytest.approx(after["notes"].astype(float) + cut_px, abs=2)
    assert after.geometry.x.tolist() == pytest.approx(before.geometry.x + shift_m, abs=2)
    assert restore(results) == 1


def test_rows_that_are_held_back_are_reported_by_every_run_and_can_be_restored(results):
    scene, kept = results.parents[1] / "scenes/tile.tif", len(layer(results))
    done = command("detect", scene, "-o", results.parent)
    assert f"{kept} rockfalls in" in done.stdout
    assert "rockfall restore" in done.stdout + done.stderr
    assert "1 rockfall restored" in command("restore", results).stdout
    detect(scene, results.parent)
    assert len(layer(results)) == len(layer(results, "boxes")) == kept + 1


def test_another_image_of_the_same_name_gets_a_file_of_its_own(results):
    before, scene = layer(results), results.parents[1] / "scenes/tile.tif"
    write_raster(scene, slope(2))
    assert detect(scene, results.parent) == [results.with_name("tile-2.gpkg")]
    with pytest.raises(InputError, match="another image that was called tile"):
        detect(scene, results)
    assert layer(results).equals(before)


def test_the_log_of_a_crashed_gis_is_not_played_into_a_new_file(results, tmp_path):
    with closing(sqlite3.connect(results)) as database:
        database.executescript("PRAGMA journal_mode = WAL; VACUUM")
        shutil.copy(f"{results}-wal", tmp_path / "tile.gpkg-wal")
    scene = write_raster(tmp_path / "tile.tif", slope(2))
    (expected,), (found,) = detect(scene, tmp_path / "clean"), detect(scene, tmp_path)
    assert layer(found).equals(layer(expected))


@pytest.mark.parametrize("name", ["rockfalls.csv", "report.html", "statistics.json"])
def test_a_report_replaces_its_own_files_but_none_of_the_users(results, name):
    report(results)
    report(results)
    results.with_name(name).write_text("mine")
    with pytest.raises(CatalogError, match="would be replaced"):
        report(results)
    assert results.with_name(name).read_text() == "mine"


def test_a_report_does_not_replace_its_input(results):
    before, renamed = layer(results), results.rename(results.with_name("density.gpkg"))
    with pytest.raises(CatalogError, match="would be replaced"):
        report(renamed)
    assert layer(renamed).equals(before)


def test_scenes_are_found_again_after_a_move(results, tmp_path):
    moved = (tmp_path / "work").rename(tmp_path / "moved") / "out/tile.gpkg"
    labels = len(export(moved, tmp_path / "together")["annotations"])
    assert labels == len(layer(moved))

    (tmp_path / "moved/scenes").rename(tmp_path / "disk")
    (tmp_path / "disk/tile.tif").rename(tmp_path / "disk/renamed.tif")
    with pytest.raises(InputError, match="--scenes"):
        export(moved, tmp_path / "parted")
    assert len(export(moved, tmp_path / "parted", tmp_path / "disk")["annotations"]) == labels


@pytest.mark.parametrize("option", ["--cell-size=inf", "--cell-size=nan", "--completeness=inf"])
def test_a_number_past_all_limits_is_refused_in_one_line(results, option):
    done = command("report", results, option)
    assert done.returncode
    assert "Traceback" not in done.stderr
    assert not results.with_name("report.html").exists()


def test_a_renamed_scene_goes_on_in_its_file(results):
    before, scenes = layer(results), results.parents[1] / "scenes"
    (scenes / "tile.tif").rename(scenes / "renamed.tif")
    assert detect(scenes, results.parent) == detect(scenes, results.parent) == [results]
    assert layer(results)[["id", "review"]].equals(before[["id", "review"]])


def test_what_the_user_added_to_a_reports_files_is_not_lost(results):
    report(results)
    table = results.with_name("rockfalls.csv")
    table.write_bytes(table.read_bytes() + b"my own row")
    with pytest.raises(CatalogError, match="has been edited"):
        report(results)
    table.unlink()
    layer(results, "surveyed").to_file(results.with_name("density.gpkg"), layer="my units")
    with pytest.raises(CatalogError, match="has been edited"):
        report(results)


def test_a_report_says_which_rows_it_does_not_count(results, caplog):
    add_points(results, [(0, 0)], notes="far away")
    assert report(results)["raw_count"] == len(layer(results)) - 1
    assert "1 rockfall held back" in caplog.text
    assert "1 rockfall off lit, surveyed ground" in caplog.text
