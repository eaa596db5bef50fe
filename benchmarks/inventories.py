"""Time of everything that works on a large inventory, through the workflow and the commands."""

import argparse
import tempfile
from pathlib import Path

import numpy as np

from benchmarks.commands import show, timed, timed_workflow, write_scene
from benchmarks.reviewing import crowded, delays
from benchmarks.terrain import image_paths
from catalogs import catalog_json, schema
from catalogs.geopackage import opened
from pipeline.scenes.opening import open_scene
from pipeline.workflow.results import Results

SIDE_PX = 4000
OUT_OF_REGISTER_PX = (16.0, 12.0)


def time_inventory(folder: Path, images: list[Path], count: int) -> None:
    """Two views of one field are searched, and their results swapped for crowded ones."""
    (folder / "scenes").mkdir()
    for name in ("early", "late"):
        write_scene(folder / f"scenes/{name}.tif", images, (SIDE_PX, SIDE_PX))
    timed_workflow("inventory", 2, folder, scenes="scenes")
    field = np.random.default_rng(0).uniform(50, SIDE_PX - 50, (count, 2))
    with open_scene(folder / "scenes/early.tif") as scene:
        georeference = scene.georeference
    assert georeference
    results = Results(folder / "results")
    for view, result in enumerate(sorted(results.folder.glob("work/scenes/*.json"))):
        boulders = field + np.multiply(view, OUT_OF_REGISTER_PX)
        searched = catalog_json.loads(result.read_text())
        result.write_text(catalog_json.dumps(crowded(searched, georeference, boulders)))

    path = results.inventory
    cost = timed_workflow("merge", 2, folder, scenes="scenes")
    with opened(path) as file:
        rockfalls = len(file.rows(schema.ROCKFALLS.name))
    show(f"workflow: link and merge {2 * count} sightings into {rockfalls} rockfalls", cost)
    show("workflow: report", timed_workflow("report", 2, folder, scenes="scenes"))
    show("audit", timed("audit", path))
    cost = timed("report", path)
    show("report", f"{cost}, a page of {path.with_name('report.html').stat().st_size / 1e6:.1f} MB")
    show("compare", timed("compare", path, path.with_name("rockfalls.csv"), "-o", folder / "a.csv"))
    show("measure", timed("measure", path))
    show("review page", delays(path))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    images = image_paths(parser.parse_args().terrain)
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            time_inventory(Path(folder), images, count)


if __name__ == "__main__":
    main()
