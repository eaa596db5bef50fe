"""The wheel, outside the checkout and without the `train` extra."""

import os
import subprocess
import sys
from importlib.metadata import distributions

import pytest

from pipeline.extras import TRAIN_MODULES
from tests.support import ROOT, layer, slope, write_raster


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    options = ["--quiet", "--no-deps", "--no-index", "--no-build-isolation", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, ROOT], check=True)
    hidden = f"import sys; sys.modules.update(dict.fromkeys({TRAIN_MODULES}))"
    (site / "sitecustomize.py").write_text(hidden)
    return site


@pytest.fixture
def run(site, tmp_path):
    write_raster(tmp_path / "scenes/tile.tif", slope())
    (tmp_path / "cache").write_text("a file, so that not even root can make a folder here")
    environment = os.environ | {"PYTHONPATH": str(site), "XDG_CACHE_HOME": str(tmp_path / "cache")}

    def done(*call):
        return subprocess.run(
            call, cwd=tmp_path, env=environment, capture_output=True, text=True, check=False
        )

    return done


def test_the_wheel_carries_the_snakefile_and_leaves_torch_to_the_extra(site, run):
    show = "from pipeline.workflow.configuration import SNAKEFILE; print(SNAKEFILE, end='')"
    snakefile = site / "pipeline/workflow/Snakefile"
    assert run(sys.executable, "-c", show).stdout == str(snakefile)
    assert snakefile.read_bytes() == (ROOT / "Snakefile").read_bytes()
    (wheel,) = distributions(path=[str(site)])
    always_needed = [line for line in wheel.requires if "extra ==" not in line]
    assert not [line for line in always_needed if line.startswith(TRAIN_MODULES)]


def test_the_wheel_maps_with_no_torch_and_no_cache(site, run, tmp_path):
    detected = run(site / "bin/rockfall", "detect", "scenes/tile.tif")
    messages = [line for line in detected.stderr.splitlines() if line.strip() and "%|" not in line]
    assert (detected.returncode, messages) == (0, [])  # a slow machine shows a progress bar
    assert detected.stdout == run(sys.executable, "-m", "pipeline.detect", "scenes").stdout
    mapped = run(site / "bin/rockfall", "inventory", "scenes", "-o", "out")
    assert "report.html" in mapped.stdout.splitlines()[-1], mapped.stderr
    count = run(
        sys.executable, "-c", "import rockfall as r; print(len(r.detect('scenes/tile.tif')))"
    )
    assert int(count.stdout) == len(layer(tmp_path / "out/inventory.gpkg")) > 2


@pytest.mark.parametrize(
    "call",
    [
        "train scenes -o out",
        "pretrain -o out",
        "simulate -o out",
        "reproduce scenes -o out",
        "inventory scenes --labels scenes -o out",
        "detect scenes --device cuda -o out",
    ],
)
def test_what_needs_the_extra_names_it_in_one_line(run, tmp_path, call):
    name, *arguments = call.split()
    (tmp_path / "cache").unlink()
    done = run(sys.executable, "-m", f"pipeline.{name}", *arguments)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 1
    assert "needs the `train` extra: run `pip install '.[train]'`" in line
    assert not (tmp_path / "out").exists()
