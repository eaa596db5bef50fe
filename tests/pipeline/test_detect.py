import os
import resource
import time
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pyogrio
import pytest
from affine import Affine
from distributed import Client, LocalCluster
from safetensors.numpy import save_file

from models.card import SHIPPED, Card
from pipeline import cli
from pipeline.detect import detect
from pipeline.errors import InputError
from pipeline.mapping.mapper import SceneMapper
from pipeline.mapping.settings import SearchSettings
from tests.support import (
    MARS,
    METRE_GRID,
    MOON,
    MOON_M,
    command,
    edit,
    layer,
    planted,
    slope,
    write_raster,
)

SPY = """
import os, sys

def note(event, details):
    if event in ("socket.connect", "socket.getaddrinfo", "urllib.Request"):
        print(event, file=open({log!r}, "a"))
    if event == "import" and details[0] == "torch":
        print(os.path.basename(sys.argv[0]), "imports torch", file=open({log!r}, "a"))

sys.addaudithook(note)
"""


@pytest.fixture
def tile(tmp_path, engine):
    return write_raster(tmp_path / "tile.tif", slope())


def test_the_command_writes_a_geopackage_in_the_scenes_crs(tile, tmp_path):
    done = command("detect", "tile.tif", cwd=tmp_path)
    path = tmp_path / "tile.gpkg"
    rockfalls, boxes = layer(path), layer(path, "boxes")
    assert done.stdout.splitlines()[-1] == f"{len(rockfalls)} rockfalls in tile.gpkg"
    assert pyogrio.list_layers(path)[0].tolist() == ["rockfalls", "Point"]
    assert rockfalls.crs.ellipsoid.semi_major_metre == MOON_M
    np.testing.assert_allclose(
        rockfalls.get_coordinates(), rockfalls[["col", "row"]].to_numpy() * (1, -1) + (5000, 9000)
    )
    assert (
        boxes.set_index("rockfall_id").geometry.contains(rockfalls.set_index("id").geometry).all()
    )
    assert set(layer(path, "tracks")["rockfall_id"]) <= set(rockfalls["id"])
    assert layer(path, "scenes")["status"].tolist() == ["ok"]
    assert (
        len(
            western := pyogrio.read_dataframe(
                path, layer="rockfalls", bbox=(5000, 8000, 5320, 9000)
            )
        )
        == (rockfalls["col"] < 320).sum()
    )
    assert len(western)


@pytest.mark.parametrize("shape", [(1, 1), (20, 300)])
@pytest.mark.parametrize("crs", [MOON, None])
def test_small_and_empty_rasters_give_valid_files(tmp_path, shape, crs):
    (path,) = detect(write_raster(tmp_path / "a.tif", np.full(shape, 90, np.uint8), crs), tmp_path)
    assert layer(path).empty
    assert layer(path, "surveyed").area.sum() == pytest.approx(np.prod(shape))
    assert (layer(path).crs is None) == (crs is None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "no such file"), (b"", "empty"), (b"a,b\n", "not a raster"), ("half", "truncated")],
)
def test_bad_files_get_one_line_and_no_output(tile, tmp_path, capsys, content, cause):
    bad = tmp_path / "bad.tif"
    if content is not None:
        bad.write_bytes(tile.read_bytes()[:200_000] if content == "half" else content)
    assert cli.main(["detect", str(bad), str(tile), "-o", str(tmp_path / "out")]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "bad.tif" in line
    assert cause in line
    assert [path.name for path in (tmp_path / "out").iterdir()] == ["tile.gpkg"]


def test_a_huge_raster_is_refused_under_a_memory_cap(tmp_path):
    (tmp_path / "huge.vrt").write_text(
        '<VRTDataset rasterXSize="200000" rasterYSize="200000"><VRTRasterBand dataType="Byte"'
        ' band="1"/></VRTDataset>'
    )
    done = command(
        "detect",
        "huge.vrt",
        cwd=tmp_path,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2 * 10**9,) * 2),
    )
    assert done.returncode == 1
    assert "past the limit of 25 Gpx" in done.stderr


def test_a_full_disk_leaves_earlier_output_whole(tile, tmp_path):
    (path,) = detect(tile, tmp_path)
    before = layer(path)
    for out in (path, tmp_path / "new.gpkg"):
        done = command(
            "detect",
            tile,
            "-o",
            out,
            "--min-score",
            0,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20_000,) * 2),
        )
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
    assert layer(path).equals(before)
    assert sorted(file.name for file in tmp_path.iterdir()) == ["tile.gpkg", "tile.tif"]


def test_another_scenes_file_is_never_written_over(tile, tmp_path):
    twin = write_raster(tmp_path / "other/tile.tif", slope(2))
    for _ in range(2):
        assert [path.name for path in detect([tile, twin], tmp_path)] == [
            "tile.gpkg",
            "tile-2.gpkg",
        ]
    with pytest.raises(InputError, match="holds the results of"):
        detect(twin, tmp_path / "tile.gpkg")
    (tmp_path / "mine.gpkg").write_text("my own data")
    with pytest.raises(InputError, match=r"mine\.gpkg"):
        detect(tile, tmp_path / "mine.gpkg")
    assert (tmp_path / "mine.gpkg").read_text() == "my own data"


def test_a_review_follows_a_moved_scene_through_a_new_threshold(tile, tmp_path):
    (path,) = detect(tile, tmp_path)
    edit(path, "UPDATE rockfalls SET review = 'confirmed' WHERE fid = 2")
    reviewed = layer(path).iloc[1]
    (tmp_path / "moved").mkdir()
    moved = tile.rename(tmp_path / "moved/tile.tif")
    for score, status in ((0.99, "missed"), (0.3, "detected")):
        assert detect(moved, tmp_path, min_score=score) == [path]
        assert layer(path).query("review == 'confirmed'")[["id", "status"]].to_numpy().tolist() == [
            [reviewed["id"], status]
        ]


@pytest.mark.parametrize("kind", ["metres", "scaled radius on 0..360", "nodata"])
def test_elevation_models_of_any_kind(tmp_path, kind):
    west = np.radians(-60) * MOON_M
    scene = write_raster(tmp_path / "a.tif", slope(), transform=Affine(1, 0, west, 0, -1, 0))
    heights = np.tile(-1000 - np.tan(np.radians(20)) * (np.arange(200) * 5 - 97.5), (200, 1))
    grid = Affine(5, 0, west - 100, 0, -5, 100)
    if kind == "scaled radius on 0..360":
        grid = Affine.translation(360, 0) @ Affine.scale(np.degrees(1 / MOON_M)) @ grid
        write_raster(
            tmp_path / "dem/d.tif",
            np.round(heights * 20).astype(np.int16),
            f"+proj=longlat +R={MOON_M}",
            grid,
        )
        (tmp_path / "dem/d.tif.aux.xml").write_text(
            "<PAMDataset><PAMRasterBand"
            f' band="1"><Offset>{MOON_M}</Offset><Scale>0.05</Scale></PAMRasterBand></PAMDataset>'
        )
    else:
        write_raster(
            tmp_path / "dem/d.tif", heights * (np.nan if kind == "nodata" else 1), MOON, grid
        )
    rows = layer(detect(scene, tmp_path, dem=tmp_path / "dem")[0])
    if kind == "nodata":
        assert rows[["elevation_m", "slope_deg", "track_drop_m"]].isna().all(axis=None)
        return
    np.testing.assert_allclose(
        rows["elevation_m"], -1000 - np.tan(np.radians(20)) * rows["col"], atol=0.1
    )
    np.testing.assert_allclose(rows["slope_deg"], 20, atol=0.4)
    np.testing.assert_allclose(
        rows["downhill_offset_deg"], abs((rows["azimuth_deg"] + 90) % 360 - 180), atol=1
    )
    tracks = layer(tmp_path / "a.gpkg", "tracks").set_index("rockfall_id").geometry
    run = tracks.map(lambda line: line.coords[0][0] - line.coords[-1][0])
    np.testing.assert_allclose(
        rows.set_index("id").loc[tracks.index, "track_drop_m"],
        np.tan(np.radians(20)) * run.astype(float),
        atol=0.2,
    )


def test_downhill_drops_only_what_would_have_climbed(tile, tmp_path):
    east, south = planted().upslope
    rise = 0.4 * np.add.outer(np.arange(200) * south, np.arange(200) * east) * 5
    grid = METRE_GRID @ Affine.translation(-100, -100) @ Affine.scale(5)
    right, wrong = (
        write_raster(tmp_path / f"{sign}.tif", sign * rise, MOON, grid) for sign in (1, -1)
    )
    plain = layer(detect(tile, tmp_path / "plain.gpkg", dem=right)[0])
    descends = plain["downhill_offset_deg"] < 60
    assert descends.sum() >= 3
    kept = layer(detect(tile, tmp_path / "right.gpkg", dem=right, downhill=True)[0])
    assert set(plain["score"][descends]) <= set(kept["score"])

    (path,) = detect(tile, tmp_path / "wrong.gpkg", dem=wrong, downhill=True)
    assert not set(plain["col"][descends]) & set(layer(path)["col"])
    assert f"of {len(plain)} detections would have run" in layer(path, "scenes")["message"][0]
    assert layer(path, "scenes")["rockfalls"].item() == len(layer(path, "boxes"))
    (path,) = detect(tile, tmp_path / "low.gpkg", dem=wrong, downhill=True, min_score=0.25)
    rows, tracks = layer(path).set_index("id"), layer(path, "tracks").set_index("rockfall_id")
    assert (rows.set_index("col")["score"][plain["col"][descends]] < 0.6).all()
    assert layer(path, "boxes")["score"].tolist() == rows["score"].tolist()
    assert tracks.distance(rows.geometry[tracks.index]).max() < 1e-6
    with pytest.raises(InputError, match="needs an elevation model"):
        detect(tile, tmp_path, downhill=True)


def test_an_elevation_model_of_another_body_is_refused(tile, tmp_path):
    with pytest.raises(InputError, match="of Mars, not Moon"):
        detect(tile, tmp_path, dem=write_raster(tmp_path / "dem.tif", np.zeros((9, 9)), MARS))


def test_a_first_run_opens_no_connection_and_leaves_torch_out(tile, tmp_path):
    (tmp_path / "spy").mkdir()
    (tmp_path / "spy/sitecustomize.py").write_text(SPY.format(log=str(tmp_path / "spy.log")))
    environment = {
        key: value
        for key, value in os.environ.items()
        if key != "CI" and not key.startswith("YOLO")
    }
    environment["XDG_CACHE_HOME"] = str(tmp_path / "cache")
    environment["PYTHONPATH"] = str(tmp_path / "spy")
    done = command("detect", "tile.tif", "--device", "cpu", cwd=tmp_path, env=environment)
    assert done.returncode == 0
    assert not (tmp_path / "spy.log").exists()

    older = SHIPPED.read_bytes().replace(b"rendered", b"Rendered", 1)  # so it is not converted
    (tmp_path / "older.safetensors").write_bytes(older)
    done = command(
        "detect", "tile.tif", "--model", "older.safetensors", cwd=tmp_path, env=environment
    )
    assert done.returncode == 0
    assert "Converting the model" in done.stderr
    assert (tmp_path / "spy.log").read_text().splitlines() == ["quantise.py imports torch"]


def test_a_bug_is_not_taken_for_a_fault_of_the_scene(tile, monkeypatch):
    monkeypatch.setattr("pipeline.mapping.mapper.measure", lambda *_: int("a bug"))
    with pytest.raises(ValueError, match="a bug"):
        SceneMapper(SearchSettings.of()).map_file(tile, "tile")


def test_weights_that_do_not_fit_are_named(tile, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    save_file({"weight": np.zeros(1)}, tmp_path / "odd.safetensors", Card().as_metadata())
    done = command("detect", tile, "-o", tmp_path, "--model", tmp_path / "odd.safetensors")
    assert done.returncode == 1
    assert (
        "odd.safetensors: could not be converted for the CPU: its weights do not fit" in done.stderr
    )
    assert "Traceback" not in done.stderr


def test_a_cluster_finds_the_same_even_when_a_worker_is_killed(tmp_path, engine):
    pixels = np.full((24_000, 640), 1, np.uint8)
    for row in range(0, 23_000, 1900):
        pixels[row : row + 640] = slope()
    scenes = [
        write_raster(tmp_path / "long.tif", pixels),
        write_raster(tmp_path / "short.tif", slope(2)),
    ]
    alone = [layer(path) for path in detect(scenes, tmp_path / "alone")]
    with (
        LocalCluster(
            n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        with ThreadPoolExecutor() as pool:
            running = pool.submit(
                detect,
                scenes,
                tmp_path / "spread",
                scheduler=cluster.scheduler_address,
                model=SHIPPED,
            )
            while not any(client.has_what().values()):
                assert not running.done(), running.result()
                time.sleep(0.02)
            busy = next(worker for worker, tasks in client.processing().items() if tasks)
            os.kill(
                next(
                    nanny.pid for nanny in cluster.workers.values() if nanny.worker_address == busy
                ),
                9,
            )
        assert all(
            layer(path).equals(expected)
            for path, expected in zip(running.result(), alone, strict=True)
        )


def test_an_enlarged_image_of_16_bits_is_not_taken_for_terrain(tmp_path):
    pixels = cv2.resize(slope()[:200, :200].astype("u2") * 200, None, fx=8, fy=8, interpolation=2)
    scene = write_raster(tmp_path / "a.tif", pixels, transform=METRE_GRID @ Affine.scale(0.25))
    assert layer(detect(scene, tmp_path)[0], "scenes")["status"].item() == "ok"


def test_an_empty_folder_of_elevation_models_is_named_as_such(tmp_path):
    (tmp_path / "dems").mkdir()
    with pytest.raises(InputError, match="dems: no elevation model found"):
        detect(write_raster(tmp_path / "a.tif", slope()), tmp_path, dem=tmp_path / "dems")
