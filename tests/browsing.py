"""An inventory, its review, and steps on the page."""

import sqlite3
import threading
from contextlib import closing, contextmanager

from affine import Affine
from playwright.sync_api import expect

from catalogs.inventory import merge_scenes
from catalogs.schema import failed_scene
from catalogs.store import save
from pipeline.reviewing.server import ReviewServer
from tests.support import METRE_GRID, searched, slope, write_raster

MARKUP = "=<img src=x onerror=alert(1)><b>é<b>"
LAPTOP = {"width": 1366, "height": 640}


def write_inventory(folder, **settings):
    """Two rendered slopes side by side, one under a hostile name, and a scene that failed."""
    paths = [write_raster(folder / f"{MARKUP}.tif", slope())]
    paths.append(
        write_raster(folder / "b.tif", slope(2), transform=METRE_GRID @ Affine.translation(640, 0))
    )
    catalogs = [searched(path, **settings) for path in paths]
    failure = failed_scene("<i>bad</i>.tif", "it is <u>truncated</u>")
    save(merge_scenes([*catalogs, failure]), folder / "inventory.gpkg")
    return folder / "inventory.gpkg"


@contextmanager
def serving(inventory, **options):
    with ReviewServer(inventory, **options) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def at(page, place):
    expect(page.locator("#place")).to_contain_text(place, timeout=15_000)


def press(page, key, then):
    page.keyboard.press(key)
    at(page, then)


def saved(page):
    expect(page.locator("#saving")).to_have_text("All saved", timeout=15_000)
