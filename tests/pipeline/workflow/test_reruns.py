"""Snakemake redoes what has gone stale, and nothing else."""

import json
import os
import re
import shutil
import subprocess
import sys
import time

import geopandas as gpd
import numpy as np
import pytest
import shapely
from affine import Affine
from distributed import LocalCluster

from models.card import SHIPPED
from pipeline.labels.patches import PatchSet
from pipeline.workflow.results import Results
from tests.support import (
    MARS,
    MOON,
    ROOT,
    edit,
    layer,
    pds3_product,
    rules_run,
    slope,
    snakemake,
    snakemake_call,
    write_raster,
)

LONG_AGO = (1e9, 1e9)


def write_scenes(folder, count=3):
    for number in range(count):
        grid = Affine(1, 0, 1000 * number, 0, -1, 0)
        write_raster(folder / f"scenes/{number}.tif", slope(number + 1), transform=grid)


def planned(folder, target="inventory", **config):
    """The rules that a run would start."""
    return re.findall(r"rule (\w+):", snakemake(folder, target, "-n", **config).stdout)


def snapshot(folder):
    return {
        path: path.is_file() and path.stat().st_mtime_ns
        for path in folder.rglob("*")
        if ".snakemake" not in path.parts
    }


def test_a_dry_run_or_a_refused_run_writes_nothing(tmp_path):
    write_scenes(tmp_path, 1)
    assert "detect" in planned(tmp_path, scenes="scenes")
    assert snakemake(tmp_path, "inventory", check=False, scenes="scenes", band=0).returncode
    write_raster(tmp_path / "scenes/0.tif", slope(), MARS)
    write_raster(tmp_path / "scenes/1.tif", slope(), MOON)
    refused = snakemake(tmp_path, "inventory", check=False, scenes="scenes")
    assert "one inventory per body" in refused.stderr
    assert {path.name for path in tmp_path.iterdir()} <= {"scenes", ".snakemake"}


def test_other_runs_do_not_disturb_one_under_way(tmp_path):
    write_scenes(tmp_path)
    with LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster:
        call = snakemake_call("inventory", scenes="scenes", scheduler=cluster.scheduler_address)
        windows = tmp_path / "results/work/windows.csv"  # after this, all jobs wait for a worker
        with subprocess.Popen(call, cwd=tmp_path, stderr=subprocess.DEVNULL) as first:
            while len(list(tmp_path.glob("results/logs/detect/*"))) < 3 or not windows.exists():
                assert first.poll() is None
                time.sleep(0.1)
            time.sleep(2)
            before = snapshot(tmp_path)
            snakemake(tmp_path, "inventory", "-n", check=False, scenes="scenes/0*")
            (tmp_path / "elsewhere").mkdir()
            for options in ([], ["--nolock"]):
                refused = snakemake(
                    tmp_path / "elsewhere",
                    "inventory",
                    *options,
                    check=False,
                    scenes="../scenes/0*",
                    out="../results",
                )
                assert refused.returncode
            assert snapshot(tmp_path).items() - before.items() == {(tmp_path / "elsewhere", False)}
            cluster.scale(1)
    assert first.returncode == 0
    assert set(layer(tmp_path / "results/inventory.gpkg")["scene"]) == {"0.tif", "1.tif", "2.tif"}


def test_an_image_downloaded_again_behind_its_label_is_searched(tmp_path):
    write_raster(tmp_path / "scenes/b.tif", slope(), MARS)
    image = pds3_product(tmp_path / "scenes/a.LBL", slope())
    whole = image.read_bytes()
    image.write_bytes(whole[:100_000])
    assert "1 of 2 scenes are NOT" in snakemake(tmp_path, "inventory", scenes="scenes").stdout
    image.write_bytes(whole)
    os.utime(image, LONG_AGO)  # as wget dates a download
    assert rules_run(snakemake(tmp_path, "inventory", scenes="scenes")).count("detect") == 1
    assert "a.LBL" in set(layer(tmp_path / "results/inventory.gpkg")["scene"])


def test_settings_are_remembered_wherever_a_run_starts(tmp_path):
    write_scenes(tmp_path, 2)
    config = {"scenes": tmp_path / "scenes", "out": tmp_path / "out", "force": "true"}
    snakemake(tmp_path, "inventory", **config)
    elsewhere = tmp_path / "scenes"
    assert planned(elsewhere, **config) == planned(elsewhere, **config, device="cpu") == []
    for change in ({"min_score": 0.3}, {"force": "false", "exhaustive": "true"}):
        assert planned(elsewhere, **config | change).count("detect") == 2
    dem = write_raster(tmp_path / "dem.tif", np.zeros((9, 9), np.float32))
    assert {"merge", "detect"} & set(planned(elsewhere, **config, dem=dem)) == {"merge"}

    (tmp_path / "scenes/1.tif").unlink()
    assert "detect" not in rules_run(snakemake(elsewhere, "inventory", **config))
    assert set(layer(tmp_path / "out/inventory.gpkg")["scene"]) == {"0.tif"}


def draw_labels(path, count):
    boxes = [shapely.box(x, -200, x + 60, -140) for x in range(100, 100 + 500 * count, 500)]
    path.unlink(missing_ok=True)
    gpd.GeoDataFrame(geometry=boxes, crs=MOON).to_file(path, driver="SQLite")


def test_label_files_and_labelled_images_are_inputs_but_other_images_are_not(tmp_path):
    write_scenes(tmp_path, 2)
    draw_labels(tmp_path / "labels.sqlite", 3)
    config = {"target": "crop_labels", "scenes": "scenes", "labels": "labels.sqlite"}
    snakemake(tmp_path, "crop_labels", scenes="scenes", labels="labels.sqlite")
    write_raster(tmp_path / "scenes/unlabelled.tif", slope())
    assert "crop_labels" not in planned(tmp_path, **config)

    labelled = tmp_path / "scenes/0.tif"
    state = labelled.stat()
    os.utime(labelled, LONG_AGO)
    assert "crop_labels" in planned(tmp_path, **config)
    os.utime(labelled, ns=(state.st_atime_ns, state.st_mtime_ns))
    assert "crop_labels" not in planned(tmp_path, **config)
    draw_labels(tmp_path / "labels.sqlite", 2)
    assert "crop_labels" in planned(tmp_path, **config)


@pytest.mark.parametrize("model", ["out/model", "out/model/model.safetensors", "link"])
def test_a_run_does_not_delete_the_model_that_it_starts_from(tmp_path, model):
    write_scenes(tmp_path, 2)
    draw_labels(tmp_path / "labels.sqlite", 3)
    (tmp_path / "out/model").mkdir(parents=True)
    (tmp_path / "link").symlink_to("out/model")
    mine = shutil.copy(SHIPPED, tmp_path / "out/model")
    config = {"scenes": "scenes", "model": model, "out": "out"}
    refused = snakemake(tmp_path, "inventory", check=False, labels="labels.sqlite", **config)
    assert "is given as `model`, but lies where this run writes" in refused.stderr
    assert SHIPPED.read_bytes() == ROOT.joinpath(mine).read_bytes()
    assert "detect" in planned(tmp_path, **config)


def test_training_reads_the_band_that_is_searched(tmp_path):
    flat = np.full_like(slope(), 9)
    for number in range(2):
        bands, grid = np.stack([flat, flat, slope(), flat]), Affine(1, 0, 1000 * number, 0, -1, 0)
        write_raster(tmp_path / f"scenes/{number}.tif", bands.astype(np.uint16), transform=grid)
    draw_labels(tmp_path / "labels.sqlite", 3)
    for band, has_texture in ((1, False), (3, True)):
        snakemake(tmp_path, "crop_labels", scenes="scenes", labels="labels.sqlite", band=band)
        patches = PatchSet(tmp_path / "results/work/patches", "train", "validation")
        assert {bool(np.nanmax(patch.pixels) > 0) for patch in patches} == {has_texture}


def test_a_scene_whose_worker_was_killed_is_tried_again(tmp_path):
    write_scenes(tmp_path, 1)
    (tmp_path / "dying.py").write_text(
        "import os\nfrom pipeline.mapping import cluster\n"
        "cluster.search_windows = lambda *_: os._exit(9)\n"
    )
    with LocalCluster(
        n_workers=1,
        host="127.0.0.1",
        dashboard_address=None,
        preload=[str(tmp_path / "dying.py")],
        scheduler_kwargs={"allowed_failures": 0},
    ) as cluster:
        address = cluster.scheduler_address
        failed = snakemake(tmp_path, "inventory", check=False, scenes="scenes", scheduler=address)
    assert failed.returncode
    assert "workers keep dying" in failed.stderr
    assert "detect" in rules_run(snakemake(tmp_path, "inventory", scenes="scenes"))
    assert layer(tmp_path / "results/inventory.gpkg", "scenes")["status"].tolist() == ["ok"]


def test_a_cluster_is_given_all_gpu_jobs_at_once(tmp_path, monkeypatch):
    """With the real profile and plugin, and stand-ins for SLURM's commands."""
    write_scenes(tmp_path)
    submitted = tmp_path / "submitted"
    stand_ins = dict.fromkeys(("sacct", "sacctmgr", "scancel", "sinfo", "squeue", "srun"), "true")
    stand_ins["sbatch"] = f'echo "$@" | tr -d "\\n" >> {submitted}; echo >> {submitted}; echo $$'
    (tmp_path / "bin").mkdir()
    for name, script in stand_ins.items():
        (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "bin" / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)
    submitted.touch()

    call = [sys.executable, "-m", "snakemake", "inventory", "-s", ROOT / "Snakefile"]
    call += ["--profile", ROOT / "profiles/slurm", "--set-resources", "detect:gpu=1"]
    with subprocess.Popen([*call, "--config", "scenes=scenes"], cwd=tmp_path) as run:
        deadline = time.monotonic() + 90
        while submitted.read_text().count("--gpus=1") < 3 and time.monotonic() < deadline:
            assert run.poll() is None
            time.sleep(0.2)
        run.kill()
    assert submitted.read_text().count("--gpus=1") == 3


def test_a_rerun_in_which_every_scene_fails_leaves_no_report_of_success(tmp_path):
    write_scenes(tmp_path, 1)
    snakemake(tmp_path, "inventory", scenes="scenes", out="2024_01")
    out = tmp_path / "2024_01"
    before = layer(out / "inventory.gpkg")
    assert json.loads((out / "statistics.json").read_text())["raw_count"] == len(before)

    (tmp_path / "scenes/0.tif").write_bytes(b"a download that failed")
    for _ in range(2):
        failed = snakemake(tmp_path, "inventory", check=False, scenes="scenes", out="2024_01")
        assert failed.returncode
        assert "no scene could be searched" in failed.stderr
    assert not {"report.html", "statistics.json", "rockfalls.csv"} & {p.name for p in out.iterdir()}
    assert layer(out / "inventory.gpkg").equals(before)


def test_results_that_move_with_their_scenes_are_not_searched_again(tmp_path):
    write_scenes(tmp_path / "here", 1)
    snakemake(tmp_path / "here", "inventory", scenes="scenes")
    there = (tmp_path / "here").rename(tmp_path / "there")
    assert "detect" not in rules_run(snakemake(there, "inventory", scenes="scenes"))
    assert layer(there / "results/inventory.gpkg", "scenes")["path"].item() == "../scenes/0.tif"

    shutil.rmtree(there / "results/.snakemake")
    assert "detect" in rules_run(snakemake(there, "inventory", scenes="scenes", min_score=0.9))


def test_the_report_follows_an_edit_and_lost_files_are_made_again(tmp_path):
    write_scenes(tmp_path, 1)
    out = tmp_path / "results"
    snakemake(tmp_path, "inventory", scenes="scenes")
    for name in ("inventory.gpkg", "density.gpkg"):
        (out / name).unlink()
        assert "detect" not in rules_run(snakemake(tmp_path, "inventory", scenes="scenes"))
        assert (out / name).exists()
    edit(out / "inventory.gpkg", "DELETE FROM rockfalls WHERE fid > 2")
    assert "2 rockfalls from 1 scene" in snakemake(tmp_path, "inventory", scenes="scenes").stdout
    assert json.loads((out / "statistics.json").read_text())["raw_count"] == 2
    assert planned(tmp_path, scenes="scenes") == []


def test_a_model_that_no_run_trained_is_copied_out_of_trainings_way(tmp_path):
    results = Results(tmp_path)
    results.model.mkdir()
    shutil.copy(SHIPPED, results.model)
    assert (results.copy_foreign_model() / SHIPPED.name).read_bytes() == SHIPPED.read_bytes()
    (results.model / SHIPPED.name).write_bytes(b"trained by a run")
    results.note_trained()
    assert results.copy_foreign_model() is None
