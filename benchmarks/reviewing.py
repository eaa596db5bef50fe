"""How fast the review page answers, on a crowd of made-up candidates in any map-projected scene."""

import argparse
import shutil
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from numpy.typing import NDArray
from playwright.sync_api import Page, sync_playwright

from catalogs import schema
from catalogs.schema import Catalog
from catalogs.store import save
from pipeline.mapping.mapper import SceneMapper
from pipeline.mapping.settings import SearchSettings
from pipeline.reviewing.server import ReviewServer
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.opening import open_scene
from pipeline.scenes.transforms import transform_shapes

# From a key to the frame after the one in which the page names its new place.
TIMED_PRESS = """key => new Promise(done => {
    const [start, place] = [performance.now(), document.getElementById("place")];
    const before = place.textContent;
    const look = () => place.textContent && place.textContent !== before
        ? requestAnimationFrame(() => done(performance.now() - start)) : setTimeout(look);
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    look();
})"""
VERDICT_EVERY_MS, SHEET_EVERY_MS = 300, 1000


def crowded(searched: Catalog, georeference: Georeference, boulders: NDArray) -> Catalog:
    """A scene's catalogue, with made-up rockfalls at these pixels in place of its own."""
    generator, (col, row), to_map = np.random.default_rng(0), boulders.T, georeference.transform
    lon, lat = georeference.lonlat(col, row)
    boxes = dict(zip(schema.BOX_FIELDS, (col - 50, row - 25, col + 20, row + 25), strict=True))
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


def _presses(page: Page, key: str, count: int, every_ms: int) -> str:
    times = []
    for _ in range(count):
        page.wait_for_timeout(every_ms)
        times.append(page.evaluate(TIMED_PRESS, key))
    return f"{np.median(times):.0f} ms, at worst {max(times):.0f} ms"


def _until_shown(page: Page, text: str, started: float) -> str:
    page.locator("#place", has_text=text).wait_for(timeout=120_000)
    return f"{time.perf_counter() - started:.1f} s"


def delays(inventory: Path) -> str:
    started = time.perf_counter()
    with ReviewServer(inventory) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.goto(server.url)
        figures = {"start": _until_shown(page, " of ", started)}
        page.wait_for_timeout(SHEET_EVERY_MS)
        figures["next chip"] = _presses(page, "y", 60, VERDICT_EVERY_MS)
        page.wait_for_timeout(SHEET_EVERY_MS)
        started = time.perf_counter()
        page.get_by_role("button", name="Sheet").click()
        figures["first sheet"] = _until_shown(page, " to ", started)
        figures["next sheet"] = _presses(page, "ArrowRight", 8, SHEET_EVERY_MS)
        server.shutdown()
    return "; ".join(f"{name} {figure}" for name, figure in figures.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scene", type=Path)
    parser.add_argument("--candidates", type=int, default=100_000)
    options = parser.parse_args()
    with open_scene(options.scene) as scene, tempfile.TemporaryDirectory() as folder:
        assert scene.georeference
        searched = SceneMapper(SearchSettings.of()).map_scene(scene, options.scene.name)
        boulders = (
            np.random.default_rng(0).random((options.candidates, 2)) * scene.raster.shape[::-1]
        )
        save(crowded(searched, scene.georeference, boulders), path := Path(folder) / "crowd.gpkg")
        scene.close()
        print(delays(path))


if __name__ == "__main__":
    main()
