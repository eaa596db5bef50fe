"""Time of everything that works on a large inventory, through the workflow and the commands."""

import argparse
import shutil
import tempfile
import threading
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from affine import Affine
from numpy.typing import NDArray
from playwright.sync_api import sync_playwright

from benchmarks.commands import show, timed, timed_workflow, write_scene
from benchmarks.terrain import image_paths
from catalogs import catalog_json, schema
from catalogs.geopackage import opened
from catalogs.schema import Catalog
from pipeline.reviewing.server import ReviewServer
from pipeline.scenes.transforms import transform_shapes
from pipeline.workflow.results import Results

SIDE_PX = 4000
OUT_OF_REGISTER_PX = (16.0, 12.0)


def crowded(searched: Catalog, boulders: NDArray) -> Catalog:
    """A scene's catalogue, with made-up rockfalls at these pixels in place of its own."""
    assert searched.frame
    generator, (col, row) = np.random.default_rng(0), boulders.T
    to_map = Affine(1, 0, SIDE_PX, 0, -1, 0)
    lon, lat = searched.frame.to_lonlat(col + SIDE_PX, -row)
    boxes = dict(zip(schema.BOX_FIELDS, (col - 40, row - 20, col + 20, row + 20), strict=True))
    rows = pd.DataFrame(boxes).assign(
        id=range(len(col)),
        scene=searched[schema.SCENES]["scene"].iloc[0],
        score=generator.random(len(col)),
        col=col,
        row=row,
        lon=lon,
        lat=lat,
        diameter_px=8.0,
        diameter_m=3 * generator.random(len(col)) ** -0.4,
        azimuth_deg=generator.uniform(0, 360, len(col)),
        geometry=transform_shapes(shapely.points(boulders), to_map),
    )
    outlines = rows[["scene", "score"]].assign(
        rockfall_id=rows["id"], geometry=transform_shapes(shapely.box(*boxes.values()), to_map)
    )
    tables = {"rockfalls": rows, "boxes": outlines, "tracks": pd.DataFrame()}
    return Catalog(searched.frame, searched.tables | tables)


def time_inventory(folder: Path, images: list[Path], count: int) -> None:
    """Two views of one field are searched, and their results swapped for crowded ones."""
    (folder / "scenes").mkdir()
    for name in ("early", "late"):
        write_scene(folder / f"scenes/{name}.tif", images, (SIDE_PX, SIDE_PX))
    timed_workflow("inventory", 2, folder, scenes="scenes")
    field = np.random.default_rng(0).uniform(50, SIDE_PX - 50, (count, 2))
    results = Results(folder / "results")
    for view, result in enumerate(sorted(results.folder.glob("work/scenes/*.json"))):
        boulders = field + np.multiply(view, OUT_OF_REGISTER_PX)
        result.write_text(
            catalog_json.dumps(crowded(catalog_json.loads(result.read_text()), boulders))
        )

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
    show("next chip, median and slowest of 50", _chip_delays(path))


def _chip_delays(inventory: Path) -> str:
    """From a key to the frame that shows the next chip, at four verdicts a second."""
    press = """() => new Promise(done => {
        const start = performance.now();
        new MutationObserver(() => requestAnimationFrame(() => done(performance.now() - start)))
            .observe(document.getElementById("picture"), {childList: true});
        dispatchEvent(new KeyboardEvent("keydown", {key: "y"}));
    })"""
    with ReviewServer(inventory, audit=False) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(server.url)
        page.wait_for_selector("#picture img")
        delays = []
        for _ in range(50):
            page.wait_for_timeout(250)
            delays.append(page.evaluate(press))
        server.shutdown()
    return f"{np.median(delays):.0f} ms, {max(delays):.0f} ms"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    images = image_paths(parser.parse_args().terrain)
    for count in (10_000, 100_000):
        with tempfile.TemporaryDirectory() as folder:
            time_inventory(Path(folder), images, count)


if __name__ == "__main__":
    main()
