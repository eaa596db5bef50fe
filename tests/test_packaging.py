import os
import shutil
import subprocess
import sys

from tests.support import ROOT, layer, slope, write_raster


def test_the_wheel_alone_finds_rockfalls(tmp_path, engine):
    for package in ("pipeline", "models", "catalogs"):
        shutil.copytree(ROOT / package, tmp_path / "source" / package)
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path / "source")
    site = tmp_path / "site"
    install = [
        "install",
        "--quiet",
        "--no-deps",
        "--no-index",
        "--no-build-isolation",
        "--target",
        site,
        tmp_path / "source",
    ]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    write_raster(tmp_path / "tile.tif", slope())

    def run(*call):
        return subprocess.run(
            call,
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(site)},
            capture_output=True,
            text=True,
            check=True,
        ).stdout

    assert run(sys.executable, "-c", "import models.card as card; print(card.SHIPPED)").startswith(
        str(site)
    )
    assert run(site / "bin/rockfall", "detect", "tile.tif") == run(
        sys.executable, "-m", "pipeline.detect", "tile.tif"
    )
    assert len(layer(tmp_path / "tile.gpkg")) > 2
    assert "Report in" in run(site / "bin/rockfall", "report", "tile.gpkg")
