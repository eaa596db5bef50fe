import json
import subprocess
import sys

import pandas as pd
import pytest
from affine import Affine

from catalogs.frames import cartesian
from tests.support import (
    MARS,
    MOON_M,
    ROOT,
    layer,
    nearest_distances,
    rules_run,
    slope,
    snakemake,
    write_raster,
)


def test_the_demo_runs_the_whole_chain_once(tmp_path):
    first = snakemake(tmp_path, "inventory", train_steps=2)
    assert {
        "simulate",
        "ingest",
        "plan_windows",
        "crop_labels",
        "train",
        "evaluate",
        "detect",
        "merge",
        "report",
    } <= set(rules_run(first))
    out = tmp_path / "results/demo"
    found, truth = (
        cartesian(t["lon"], t["lat"], MOON_M)
        for t in (layer(out / "inventory.gpkg"), pd.read_csv(out / "survey/truth.csv"))
    )
    assert (nearest_distances(truth, found) < 5).mean() > 0.75
    assert (nearest_distances(found, truth) < 8).mean() > 0.85  # the largest boulders' radius
    scores, tuning = (
        json.loads((out / name).read_text()) for name in ("evaluation.json", "model/training.json")
    )
    assert (scores["split"], scores["labels"]) == ("validation", tuning["validation_labels"])
    assert "Nothing to be done" in snakemake(tmp_path, "inventory", train_steps=2).stderr

    write_raster(tmp_path / "real/a.tif", slope())
    assert (
        "is simulated"
        in snakemake(tmp_path, "inventory", check=False, scenes="real", out=out).stderr
    )


def test_a_users_folder_with_odd_names_and_bad_scenes(tmp_path, engine):
    scenes, config = tmp_path / "my scenes", {"scenes": "my scenes", "out": "my out"}
    write_raster(scenes / "one/Gärtner [a] {b} $c.tif", slope())
    write_raster(
        scenes / "two/Gärtner [a] {b} $c.tif", slope(), transform=Affine(1, 0, 5016, 0, -1, 9012)
    )
    write_raster(scenes / "raw.tif", slope(2), None)
    (scenes / "cut.tif").write_bytes(
        write_raster(tmp_path / "whole.tif", slope()).read_bytes()[:200_000]
    )
    done = snakemake(tmp_path, "inventory", **config)
    path = tmp_path / "my out/inventory.gpkg"
    rockfalls, statuses = layer(path), layer(path, "scenes").set_index("scene")["status"]
    assert "2 of 4 scenes are NOT in the inventory" in done.stdout
    assert (statuses["cut.tif"], statuses["raw.tif"], statuses["two/Gärtner [a] {b} $c.tif"]) == (
        "failed",
        "not georeferenced",
        "ok",
    )
    assert (rockfalls["scenes_seen"] == 2).all()
    assert len(layer(path, "observations")) == 2 * len(rockfalls) > 0
    assert rockfalls.crs.equals("IAU_2015:30100", ignore_axis_order=True)

    write_raster(scenes / "new.tif", slope(3), transform=Affine(1, 0, 0, 0, -1, 0))
    assert rules_run(snakemake(tmp_path, "inventory", **config)).count("detect") == 1
    assert len(layer(path)) > len(rockfalls)
    path.unlink()
    assert rules_run(snakemake(tmp_path, "inventory", **config)) == ["merge", "report", "inventory"]

    write_raster(scenes / "mars.tif", slope(), MARS)
    refused = snakemake(tmp_path, "inventory", check=False, **config)
    assert refused.returncode
    assert "one inventory per body" in refused.stderr
    assert "detect" not in rules_run(refused)


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"scene": "x"}, "'scene' was unexpected"),
        ({"min_score": 7}, "`min_score`"),
        ({"scenes": "."}, "no scene found"),
    ],
)
def test_config_mistakes_are_named(tmp_path, config, cause):
    done = snakemake(tmp_path, "inventory", check=False, **config)
    assert done.returncode
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


def test_each_job_gets_a_gpu_of_its_own(monkeypatch, tmp_path):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "stand-in-3,stand-in-7")
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    job = (
        "import os\nfrom pipeline.workflow.gpus import own_gpu\n"
        "with own_gpu('auto'): print(os.environ['CUDA_VISIBLE_DEVICES'], flush=True); input()"
    )

    def start():
        return subprocess.Popen(
            [sys.executable, "-c", job],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            cwd=ROOT,
        )

    first, second = start(), start()
    ids = [process.stdout.readline().strip() for process in (first, second)]
    assert sorted(ids) == ["stand-in-3", "stand-in-7"]
    third = start()
    second.communicate("\n")
    assert third.communicate("\n")[0].strip() == ids[1]
    first.communicate("\n")
    write_raster(tmp_path / "scenes/a.tif", slope())
    assert "gpu=1" in snakemake(tmp_path, "inventory", "-n", scenes="scenes").stdout


def test_jobs_that_open_jpeg_2000_ask_for_memory_by_its_size(tmp_path):
    (tmp_path / "scenes").mkdir()
    with (tmp_path / "scenes/a.JP2").open("wb") as file:
        file.truncate(400_000_000)
    plan = snakemake(tmp_path, "-n", "inventory", scenes="scenes")
    assert "mem_mb=3000" in plan.stdout + plan.stderr
