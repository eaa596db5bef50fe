"""Time and peak memory of each feature through its command and the workflow, small and large."""

import argparse
import shutil
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
import rasterio.shutil
import shapely
from affine import Affine
from playwright.sync_api import sync_playwright

from benchmarks.commands import timed, timed_workflow, write_scene
from benchmarks.terrain import image_paths
from catalogs import schema
from catalogs.inventory import merge_scenes
from catalogs.schema import Catalog
from catalogs.store import save
from pipeline.inference.marks import packed
from pipeline.inference.tracing import trace
from pipeline.reporting.server import ReviewServer
from pipeline.scenes.measure import moved
from pipeline.scenes.surveying import Settings, Surveyor


def show(name: str, cost: object) -> None:
    print(f"| {name} | {cost} |", flush=True)


def scenes(folder: Path, images: list[Path]) -> None:
    cases = [("250 Mpx, striped", 15_800, 1.0, False), ("2.5 Gpx, striped", 50_000, 1.0, False)]
    cases += [("2.5 Gpx, tiled", 50_000, 1.0, True), ("2.5 Gpx, 80% nodata", 50_000, 0.2, True)]
    for name, side, valid_share, tiled in cases:
        path = write_scene(folder / "scene.tif", images, (side, side), valid_share, tiled=tiled)
        show(name, timed("detect", path, "-o", folder / name))
    for side in (2500, 8000):
        write_scene(path, images, (side, side))
        rasterio.shutil.copy(
            path, folder / "scene.jp2", "JP2OpenJPEG", QUALITY=100, REVERSIBLE="YES"
        )
        show(
            f"JPEG 2000, {side**2 / 1e6:.0f} Mpx",
            timed("detect", folder / "scene.jp2", "-o", folder / str(side)),
        )
        show(
            "the same through the workflow",
            timed_workflow("inventory", 2, folder, scenes="scene.jp2", out=f"w{side}"),
        )


def tiles(folder: Path, images: list[Path]) -> None:
    for name, count, side in (
        ("one", 1, 1000),
        ("many", 500, 512),
        ("few", 2, 1000),
        ("survey", 20, 1000),
        ("large", 6, 8000),
    ):
        (folder / name).mkdir()
        for seed in range(count):
            write_scene(folder / name / f"{seed}.tif", images, (side, side), seed=seed)
    show("detect --help", f"{timed('detect', '--help').seconds:.2f} s")
    show("one 1 Mpx tile", timed("detect", folder / "one", "-o", folder / "out"))
    show("500 tiles of 0.26 Mpx", timed("detect", folder / "many", "-o", folder / "out"))
    for name, title in (
        ("few", "2 scenes of 1 Mpx"),
        ("survey", "20 scenes of 1 Mpx"),
        ("large", "6 scenes of 64 Mpx"),
    ):
        for jobs in (1, 4):
            show(
                f"workflow -j{jobs}, {title}",
                timed_workflow("inventory", jobs, folder, scenes=name, out=f"{name}{jobs}"),
            )


def labels(folder: Path, _images: list[Path]) -> None:
    for count in (12, 120):
        made = folder / str(count)
        show(
            f"simulate, {count} scenes",
            timed("simulate", "-o", made, "--count", count, "--size", 512),
        )
        show("summarise", timed("summarise", made, "-o", folder / "summary"))
        show("evaluate", timed("evaluate", made))
        show("train, 10 steps", timed("train", made, "-o", folder / "model", "--steps", 10))
        config = {"labels": made, "out": f"w{count}", "train_steps": 10}
        for rule in ("crop_labels", "train", "evaluate"):
            show(f"workflow: {rule}", timed_workflow(rule, 2, folder, **config))


def crowded_inventory(folder: Path, images: list[Path], count: int) -> Path:
    """One real rockfall's rows, repeated over a real scene."""
    found = Surveyor(Settings.of(min_score=0.9)).survey(
        write_scene(folder / "scene.tif", images, (4000, 4000)), "scene.tif"
    )
    generator = np.random.default_rng(0)
    col, row = generator.uniform(50, 3950, (2, count))
    assert found.frame
    lon, lat = found.frame.to_lonlat(col + 4000, -row)
    boxes = dict(zip(schema.BOX_FIELDS, (col - 40, row - 20, col + 20, row + 20), strict=True))
    rows = pd.DataFrame(
        {"id": range(count), "col": col, "row": row, "lon": lon, "lat": lat} | boxes
    ).assign(
        scene="scene.tif",
        score=generator.random(count),
        diameter_px=8.0,
        geometry=shapely.points(col + 4000, -row),
    )
    rows = rows.assign(
        diameter_m=3 * generator.random(count) ** -0.4, azimuth_deg=generator.uniform(0, 360, count)
    )
    shapes = moved(shapely.box(*boxes.values()), Affine(1, 0, 4000, 0, -1, 0))
    tables = found.tables | {"rockfalls": rows, "tracks": pd.DataFrame()}
    tables["boxes"] = rows[["scene", "score"]].assign(rockfall_id=rows["id"], geometry=shapes)
    for title in ("first", "again"):
        started = time.perf_counter()
        save(merge_scenes([Catalog(found.frame, tables)]), folder / f"{count}.gpkg")
        show(f"merge and save {count} rockfalls, {title}", f"{time.perf_counter() - started:.1f} s")
    return folder / f"{count}.gpkg"


def inventories(folder: Path, images: list[Path]) -> None:
    for count in (10_000, 100_000):
        path = crowded_inventory(folder, images, count)
        show("audit", timed("audit", path))
        show(
            "report",
            f"{timed('report', path)}, {(folder / 'report.html').stat().st_size / 1e6:.1f} MB",
        )
        show(
            "compare",
            timed("compare", path, folder / "rockfalls.csv", "-o", folder / "compared.csv"),
        )
        show("next chip, median and slowest of 50", _chip_delays(path))
        show("trace 2000 px tracks", _tracing(count // 10))


def _tracing(count: int) -> str:
    rockfalls = np.zeros((count, 10))
    rockfalls[:, 5], rockfalls[:, 7] = 40 * np.arange(count) + 4, -1
    cols, rows = np.meshgrid(np.arange(4, 2000, 8), rockfalls[:, 5])
    points = np.column_stack([cols.ravel(), rows.ravel()])
    marks = packed(points, np.full(cols.size, 0.9), np.tile([1, 0], (cols.size, 1)))
    started = time.perf_counter()
    trace(rockfalls, marks)
    return f"{count} in {time.perf_counter() - started:.1f} s"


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
    parts: dict[str, Callable[[Path, list[Path]], None]] = {
        part.__name__: part for part in (scenes, tiles, labels, inventories)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    parser.add_argument("parts", nargs="+", choices=parts)
    options = parser.parse_args()
    for part in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](Path(folder), image_paths(options.terrain))


if __name__ == "__main__":
    main()
