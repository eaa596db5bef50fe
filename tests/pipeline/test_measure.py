"""Measurements follow the user's geometry: through `measure`, a rerun and the report alike."""

import shutil

import numpy as np
import pandas as pd
import pytest
import shapely
from affine import Affine
from pyogrio import raw

from catalogs.geopackage import opened
from catalogs.inventory import merge_scenes
from pipeline import cli
from pipeline.detect import detect
from pipeline.mapping.edited_files import save_and_measure
from pipeline.report import report
from tests.support import (
    METRE_GRID,
    add_points,
    catalog,
    edit,
    layer,
    searched,
    slope,
    snakemake,
    write_raster,
)

RISE = 0.5  # of the ground, per metre eastward


@pytest.fixture(scope="module")
def survey(tmp_path_factory, engine):
    folder = tmp_path_factory.mktemp("survey")
    write_raster(folder / "scenes/a.tif", slope())
    heights = np.tile(RISE * (np.arange(100, dtype="f4") + 0.5) * 10, (100, 1))
    write_raster(folder / "dem.tif", heights, transform=Affine(10, 0, 4900, 0, -10, 9100))
    detect(folder / "scenes/a.tif", folder, dem=folder / "dem.tif")
    return folder


@pytest.fixture
def path(survey, tmp_path):
    return shutil.copytree(survey, tmp_path / "moved") / "a.gpkg"


@pytest.fixture(params=["measure", "rerun"])
def update(request, path):
    call = {
        "measure": ["measure", path],
        "rerun": ["detect", path.parent / "scenes", "-o", path, "--dem", path.parent / "dem.tif"],
    }[request.param]

    def run():
        assert cli.main(list(map(str, call))) == 0
        return layer(path).set_index("id")

    return run


def longest(path):
    track = layer(path, "tracks").sort_values("length_m").iloc[-1]
    return track["rockfall_id"], track.geometry


def reshape(path, rockfall, shape, name="tracks"):
    with opened(path, write=True) as file:
        (row,) = file.rows(name, f"{'id' if name == 'rockfalls' else 'rockfall_id'} = ?", rockfall)
        file.update(name, {row["fid"]: {"geometry": shape.wkb}})


def draw(path, line, **fields):
    values = [np.array([value], object) for value in fields.values()]
    options = {"layer": "tracks", "geometry_type": "LineString", "append": True}
    crs = layer(path).crs.to_wkt()
    raw.write(path, np.array([line.wkb], object), values, list(fields), crs=crs, **options)


def first_part(line, count=12):
    return shapely.LineString(shapely.get_coordinates(line)[:count])


def test_heights_and_angles_agree_with_the_plane_that_they_lie_on(path):
    rows = layer(path).set_index("id")
    for track in layer(path, "tracks").itertuples():
        (x, y), (top_x, top_y) = shapely.get_coordinates(track.geometry)[[0, -1]]
        row, drop = rows.loc[track.rockfall_id], RISE * (top_x - x)
        expected = {
            "track_length_m": track.geometry.length,
            "track_top_elevation_m": RISE * (top_x - 4900),
            "track_drop_m": drop,
            "track_slope_deg": np.degrees(np.arctan(drop / track.geometry.length)),
            "reach_angle_deg": np.degrees(np.arctan(drop / np.hypot(top_x - x, top_y - y))),
        }
        assert row[list(expected)].to_dict() == pytest.approx(expected, abs=0.02)
        assert (row["track_end"], row["track_confidence"]) == (track.track_end, track.confidence)


def test_a_shortened_track_is_measured_again_and_typed_values_stay(path, update):
    (rockfall, line), before = longest(path), layer(path).set_index("id")
    edit(path, "UPDATE rockfalls SET track_width_m = 99 WHERE id = ?", rockfall)
    for short in (first_part(line, 16), first_part(line), first_part(line)):
        reshape(path, rockfall, short)
        after = update()
        row, ends = after.loc[rockfall], shapely.get_coordinates(short)[[0, -1], 0]
        assert row["track_length_m"] == pytest.approx(short.length, abs=0.01)
        assert row["track_drop_m"] == pytest.approx(RISE * (ends[1] - ends[0]), abs=0.01)
        assert (row["track_width_m"], row["track_end"]) == (99, "lost")
        assert row["azimuth_deg"] == before.at[rockfall, "azimuth_deg"]
        assert (
            layer(path, "tracks").set_index("rockfall_id").at[rockfall, "length_m"]
            == (row["track_length_m"])
        )
    pd.testing.assert_frame_equal(after.drop(rockfall), before.drop(rockfall))


@pytest.mark.parametrize("deletes_the_old", [True, False])
def test_a_line_drawn_downhill_with_no_id_replaces_the_trace(path, update, deletes_the_old):
    rockfall, line = longest(path)
    before, count = layer(path).set_index("id").loc[rockfall], len(layer(path, "tracks"))
    if deletes_the_old:
        edit(path, "DELETE FROM tracks WHERE rockfall_id = ?", rockfall)
    drawn = first_part(line, 20).simplify(2).reverse()
    draw(path, drawn, track_end="source")
    for _ in range(2):
        row, tracks = update().loc[rockfall], layer(path, "tracks").set_index("rockfall_id")
        assert row["track_length_m"] == pytest.approx(drawn.length, abs=0.01)
        assert row["track_width_m"] == pytest.approx(before["track_width_m"], rel=0.2)
        assert (row["track_end"], len(tracks)) == ("source", count)
        assert tracks.at[rockfall, "length_m"] == row["track_length_m"]


def test_a_track_in_pieces_is_measured_whole_and_a_deleted_one_not_at_all(path, update):
    rockfall, line = longest(path)
    reshape(path, rockfall, first_part(line))
    draw(path, shapely.LineString(shapely.get_coordinates(line)[11:]), rockfall_id=rockfall)
    assert update().at[rockfall, "track_length_m"] == pytest.approx(line.length, abs=0.01)
    edit(path, "DELETE FROM tracks WHERE rockfall_id = ?", rockfall)
    assert update().loc[rockfall].filter(regex="^(track|reach)").isna().all()


def test_an_end_typed_in_either_layer_shows_in_both(path, update):
    rockfall, _ = longest(path)
    traced = layer(path).set_index("id").at[rockfall, "track_end"]
    for end in ("source", traced):
        edit(path, "UPDATE tracks SET track_end = ? WHERE rockfall_id = ?", end, rockfall)
        assert update().at[rockfall, "track_end"] == end


def test_an_added_point_gets_its_scene_its_terrain_and_its_drawn_track(path, update):
    add_points(path, [(5020, 8990)], diameter_m=6.0)
    draw(path, shapely.LineString([(5021, 8990), (5121, 8990)]))
    for _ in range(2):
        (row,) = update().query("status == 'added'").to_dict("records")
        expected = {"col": 20, "row": 10, "diameter_px": 6, "elevation_m": 60, "slope_deg": 26.57}
        expected |= {"track_length_m": 100, "azimuth_deg": 270, "downhill_offset_deg": 0}
        assert {name: row[name] for name in expected} == pytest.approx(expected, abs=0.02)
        assert (row["scene"], row["diameter_m"]) == ("a.tif", 6)


def test_a_moved_point_takes_its_pixels_box_and_height_along(path, update):
    before = layer(path).set_index("id").iloc[0]
    reshape(path, before.name, shapely.Point(before.geometry.x + 4, before.geometry.y), "rockfalls")
    for _ in range(2):
        names = ["col", "col_min", "row", "elevation_m"]
        change = update().loc[before.name, names] - before[names]
        assert change.tolist() == pytest.approx([4, 4, 0, 4 * RISE], abs=0.01)


def test_a_pasted_copy_does_not_keep_the_track_of_its_original(path, update):
    rockfall, _ = longest(path)
    row = layer(path).set_index("id").loc[rockfall]
    add_points(path, [(5020, 8990)], id=rockfall, **row[["track_length_m", "elevation_m"]])
    (copy,) = update().query("status == 'added'").itertuples()
    assert (np.isnan(copy.track_length_m), copy.elevation_m) == (True, pytest.approx(60, abs=0.01))


def test_the_report_follows_an_edit_without_writing_to_the_file(path):
    rockfall, line = longest(path)
    edit(path, "UPDATE tracks SET track_end = 'lost'")
    edit(path, "UPDATE tracks SET track_end = 'source' WHERE rockfall_id = ?", rockfall)
    reshape(path, rockfall, first_part(line))
    content, tracks = path.read_bytes(), report(path)["tracks"]
    assert tracks["runouts"]["count"] == 1
    assert tracks["runouts"]["median_track_length_m"] == pytest.approx(
        first_part(line).length, 1e-3
    )
    assert sum(kind["count"] for kind in tracks.values()) == len(layer(path))
    assert path.read_bytes() == content


def test_profiles_run_from_each_boulder_to_its_upper_end(path):
    out = path.with_name("profiles.csv")
    assert cli.main(["measure", str(path), "--profiles", str(out)]) == 0
    rows, profiles = layer(path).set_index("id"), pd.read_csv(out).groupby("rockfall_id")
    assert set(profiles.groups) == set(layer(path, "tracks")["rockfall_id"])
    for rockfall, profile in profiles:
        ends = profile.iloc[[0, -1]][["distance_m", "elevation_m"]].to_numpy().ravel()
        row = rows.loc[rockfall, ["elevation_m", "track_length_m", "track_top_elevation_m"]]
        assert ends == pytest.approx([0, *row], abs=0.02)
        assert profile["slope_deg"].abs().max() <= 26.6
    widths = profiles["width_m"].median()
    assert (widths / rows["track_width_m"]).median() == pytest.approx(1, abs=0.15)


def test_a_lost_elevation_model_is_named_and_nothing_changes(path, survey, capsys):
    hidden = (survey / "dem.tif").rename(survey / "hidden")
    path.with_name("dem.tif").unlink()
    content, status = path.read_bytes(), cli.main(["measure", str(path)])
    hidden.rename(survey / "dem.tif")
    assert (status, path.read_bytes()) == (1, content)
    assert "--dem" in capsys.readouterr().err


def test_the_workflow_measures_an_edited_inventory(path):
    inventory = path.with_name("results") / "inventory.gpkg"
    snakemake(path.parent, "inventory", scenes="scenes", dem="dem.tif")
    rockfall, line = longest(inventory)
    reshape(inventory, rockfall, shapely.MultiLineString([first_part(line)]))
    add_points(inventory, [shapely.get_coordinates(line)[20]], notes="mine")
    snakemake(path.parent, "inventory", scenes="scenes", dem="dem.tif")
    rows, metres_per_degree = layer(inventory).set_index("id"), np.radians(1_737_400)
    length_m = first_part(line).length * metres_per_degree
    assert rows.at[rockfall, "track_length_m"] == pytest.approx(length_m, abs=0.01)
    assert rows.query("notes == 'mine'")[["scene", "slope_deg"]].notna().all(axis=None)


def test_an_edited_line_is_measured_on_its_own_scene_when_another_takes_over(tmp_path):
    noise = np.random.default_rng(0).normal(0, 12, slope().shape)
    soft = searched(write_raster(tmp_path / "a.tif", (slope() + noise).clip(1, 255).astype("u1")))
    soft.tables["rockfalls"]["score"] /= 2
    shifted = METRE_GRID @ Affine.translation(22, 22)
    sharp = searched(write_raster(tmp_path / "b.tif", slope(), transform=shifted))
    save_and_measure(merge_scenes([soft]), path := tmp_path / "inventory.gpkg", None)
    rockfall, line = longest(path)
    width_m = layer(path).set_index("id").at[rockfall, "track_width_m"]
    reshape(path, rockfall, shapely.MultiLineString([first_part(line, 20)]))
    save_and_measure(merge_scenes([soft, sharp]), path, None)
    row = layer(path).set_index("id").loc[rockfall]
    assert (row["scene"], row["track_width_m"]) == ("b.tif", pytest.approx(width_m, rel=0.1))


def test_a_line_that_is_put_back_has_its_length_back(path, update):
    (rockfall, line), before = longest(path), layer(path).set_index("id")
    for shape in (first_part(line), line):
        reshape(path, rockfall, shape)
        after = update()
    names = ["track_length_m", "track_slope_deg", "track_width_m"]
    assert after.loc[rockfall, names].tolist() == pytest.approx(
        before.loc[rockfall, names].tolist()
    )


def test_a_piece_at_an_upper_end_extends_that_track_and_a_redrawing_replaces_it(path, update):
    rockfall, line = longest(path)
    reshape(path, rockfall, first_part(line))
    add_points(path, shapely.get_coordinates(line)[[12]], notes="a bystander")
    draw(path, shapely.LineString(shapely.get_coordinates(line)[11:]))
    assert update().at[rockfall, "track_length_m"] == pytest.approx(line.length, abs=0.01)
    edit(path, "DELETE FROM tracks WHERE fid = (SELECT max(fid) FROM tracks)")
    draw(path, redrawn := first_part(line, 6))
    assert update().at[rockfall, "track_length_m"] == pytest.approx(redrawn.length, abs=0.01)


def test_a_point_moved_to_the_other_end_turns_its_track_round(path, update):
    rockfall, line = longest(path)
    before = layer(path).set_index("id").loc[rockfall]
    reshape(path, rockfall, shapely.get_point(line, -1), "rockfalls")
    row = update().loc[rockfall]
    assert row["reach_angle_deg"] == pytest.approx(-before["reach_angle_deg"], abs=0.01)
    assert abs((row["azimuth_deg"] - before["azimuth_deg"]) % 360 - 180) < 45


def test_what_was_measured_stays_without_its_scene_or_a_rerun_that_names_the_dem(tmp_path, survey):
    scene = write_raster(tmp_path / "a.tif", slope())
    (path,) = detect(scene, tmp_path)
    rockfall, line = longest(path)
    reshape(path, rockfall, first_part(line))
    assert cli.main(["measure", str(path), "--dem", str(survey / "dem.tif")]) == 0
    before = layer(path)
    assert before.set_index("id").loc[rockfall, ["track_width_m", "reach_angle_deg"]].notna().all()
    detect(scene, tmp_path)
    scene.unlink()
    assert cli.main(["measure", str(path)]) == 0
    pd.testing.assert_frame_equal(layer(path), before)


def test_an_inventory_takes_a_track_from_the_scene_that_shows_more_of_it():
    cut, whole = (catalog([(500, 500)], name, score) for name, score in (("a", 0.9), ("b", 0.7)))
    for one, length_m in ((cut, 40.0), (whole, 600.0)):
        one.tables["rockfalls"][["track_end", "track_length_m"]] = ["edge", length_m]
    assert merge_scenes([cut, whole]).tables["rockfalls"]["track_length_m"].tolist() == [600]
