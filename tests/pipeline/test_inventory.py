import os
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from affine import Affine

from pipeline.errors import InputError
from pipeline.inventory import inventory
from tests.support import MARS, command, layer, slope, snakemake, write_raster


def test_the_command_ends_by_saying_what_to_open(tmp_path):
    write_raster(tmp_path / "scenes/a.tif", slope())
    (tmp_path / "scenes/b.tif").write_text("no image")
    first, again = (
        command("inventory", "scenes", "-o", "2024_01", "--min-score", 0.4, cwd=tmp_path)
        for _ in range(2)
    )
    out = tmp_path / "2024_01"
    counted, _, failed, last = first.stdout.splitlines()
    assert counted.startswith(f"{len(layer(out / 'inventory.gpkg'))} rockfalls from 1 scene")
    assert "b.tif" in failed
    assert last == f"Open {out}/report.html in a browser, or {out}/inventory.qgs in QGIS."
    assert "jobid" not in first.stderr
    assert again.stdout == first.stdout
    assert {path.name for path in tmp_path.iterdir()} == {"scenes", "2024_01"}
    same = snakemake(tmp_path, "inventory", scenes="scenes", out="2024_01", min_score=0.4)
    assert "Nothing to be done" in same.stderr


def test_a_failure_is_raised_with_its_own_message(tmp_path):
    scenes = [
        write_raster(tmp_path / "moon.tif", slope()),
        write_raster(tmp_path / "mars.tif", slope(), MARS),
    ]
    with pytest.raises(InputError, match=r"^[^\n]*one inventory per body[^\n]*$"):
        inventory(scenes, tmp_path / "out")
    assert len(layer(inventory(scenes[0], tmp_path / "out")))


def test_the_same_command_goes_on_after_a_kill(tmp_path):
    for number in range(4):
        grid = Affine(1, 0, 1000 * number, 0, -1, 0)
        write_raster(tmp_path / f"scenes/{number}.tif", slope(), transform=grid)
    call = [sys.executable, "-m", "pipeline.inventory", "scenes", "-j", "1"]
    with subprocess.Popen(call, cwd=tmp_path, start_new_session=True) as killed:
        while not list(tmp_path.glob("results/work/scenes/*.json")):
            assert killed.poll() is None
            time.sleep(0.02)
        os.killpg(killed.pid, signal.SIGKILL)
    assert "from 4 scenes" in command("inventory", "scenes", cwd=tmp_path).stdout


def test_a_mistyped_path_is_refused_before_anything_is_written(tmp_path):
    scene = write_raster(tmp_path / "north/a.tif", slope())
    with pytest.raises(InputError, match="suoth: no such file or folder"):
        inventory([scene.parent, tmp_path / "suoth"], tmp_path / "out", band=np.int64(1))
    with pytest.raises(InputError, match="is a file"):
        inventory(scene, scene)
    assert not (tmp_path / "out").exists()
