"""Real, headless QGIS. QGIS_PYTHON names a Python that has it; without that, these are skipped."""

import json
import os
import shlex
import subprocess

import cv2
import numpy as np
import pytest
from affine import Affine
from playwright.sync_api import expect

from tests.browsing import at, press, saved, serving
from tests.support import MOON_M, ROOT, layer, slope, snakemake, write_raster

pytestmark = pytest.mark.skipif("QGIS_PYTHON" not in os.environ, reason="QGIS_PYTHON is not set")
PLACES = {
    "Moon at 300 E": (
        f"+proj=eqc +lat_ts=20 +lon_0=180 +R={MOON_M}",
        Affine(1, 0, 3_400_000, 0, -1, 600_000),
    ),
    "polar Mars": (
        "+proj=stere +lat_0=90 +R=3376200",
        Affine(0.25, 0, -91_000, 0, -0.25, -371_000),
    ),
}


@pytest.fixture
def qgis():
    environment = {
        key: value
        for key, value in os.environ.items()
        if not key.startswith(("PROJ_", "GDAL_", "QT_"))
    }
    call = [*shlex.split(os.environ["QGIS_PYTHON"]), ROOT / "tests/qgis_driver.py"]
    with subprocess.Popen(
        call,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=environment | {"QT_QPA_PLATFORM": "offscreen"},
    ) as process:

        def ask(*request):
            print(json.dumps(request, default=str), file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield ask


@pytest.mark.parametrize("place", PLACES)
def test_an_inventory_opens_styled_over_its_scenes_and_keeps_edits(qgis, tmp_path, engine, place):
    crs, transform = PLACES[place]
    scene, path = (
        write_raster(tmp_path / "scenes/a.tif", slope(), crs, transform),
        tmp_path / "results/inventory.gpkg",
    )
    snakemake(tmp_path, "inventory", scenes="scenes")
    rows = layer(path)
    assert qgis("stored_style", path, "rockfalls") == [True, "categorizedSymbol", "ValueMap"]
    assert qgis("stored_style", path, "tracks") == [True, "RuleRenderer", None]
    assert qgis("stored_style", path.with_name("density.gpkg"), "density") == [
        True,
        "graduatedSymbol",
        None,
    ]
    assert all(qgis("open_project", path.with_suffix(".qgs")).values())
    assert qgis("render", "a.tif", tmp_path / "map.png", 640, 640)
    picture = cv2.imread(str(tmp_path / "map.png")).astype(int)
    is_grey = np.ptp(picture, axis=2) == 0
    assert np.corrcoef(picture[..., 0][is_grey], slope()[is_grey])[0, 1] > 0.9
    rings = np.argwhere(np.abs(picture - (66, 228, 240)).max(axis=2) < 30)[:, ::-1] + 0.5
    for boulder in rows.query("20 < col < 620 and 20 < row < 620")[["col", "row"]].to_numpy():
        assert rings[np.linalg.norm(rings - boulder, axis=1) < 11].mean(axis=0) == pytest.approx(
            boulder, abs=2.5
        )

    # QGIS keeps the file open from here on, once in the middle of an edit.
    reviewed = rows["id"].iloc[-1]
    assert qgis("change", reviewed, {"review": "confirmed", "diameter_m": 3.25}, True)
    assert qgis("add", rows["lon"].mean(), rows["lat"].mean())
    assert qgis("change", reviewed, {"notes": "fresh"}, False)

    def survives(*flags, status="detected", succeeds=True, **config):
        assert (
            snakemake(
                tmp_path, "inventory", *flags, check=False, scenes="scenes", **config
            ).returncode
            == 0
        ) == succeeds
        now = layer(path).set_index("id")
        assert now.loc[reviewed, ["review", "diameter_m", "status"]].tolist() == [
            "confirmed",
            3.25,
            status,
        ]
        assert now["status"].tolist().count("added") == 1
        return now

    survives("--forceall")
    assert qgis("change", reviewed, {}, True)
    assert len(survives(status="missed", min_score=0.99)) == qgis("count") == 2
    if "Moon" in place:
        survives("--delete-all-output", status="missed")
        survives(status="missed", succeeds=False, device="cuda:99")
        write_raster(
            tmp_path / "scenes/b.tif", slope(), crs, transform @ Affine.translation(16, 12)
        )
        survives()
        scene.unlink()
    assert survives().at[reviewed, "notes"] == "fresh"


def test_an_edit_session_during_a_review_loses_nothing_on_either_side(qgis, tmp_path, page):
    write_raster(tmp_path / "scenes/a.tif", slope())
    snakemake(tmp_path, "inventory", scenes="scenes")
    path = tmp_path / "results/inventory.gpkg"
    rows = layer(path).sort_values("score", ascending=False)
    first, second, third = rows["id"][:3]
    qgis("open_project", path.with_suffix(".qgs"))
    with serving(path) as server:
        page.goto(server.url)
        at(page, "1 of")
        qgis("change", first, {"diameter_m": 77.0}, False)
        press(page, "y", "2 of")
        saved(page)
        assert qgis("change", second, {"notes": "from QGIS", "review": "unsure"}, True)
        assert qgis("add", rows["lon"].mean(), rows["lat"].mean())
        page.keyboard.press("n")
        expect(page.locator("#conflicts")).to_contain_text("from QGIS")
        page.get_by_role("button", name="Keep the file's").click()
        expect(page.locator("#id")).to_have_text(third)
        at(page, f"of {len(rows) + 1}")
        press(page, "n", "4 of")
        saved(page)
    after = layer(path).set_index("id")
    assert after.loc[[first, second, third], "review"].tolist() == [
        "confirmed",
        "unsure",
        "rejected",
    ]
    assert (after.at[first, "diameter_m"], after.at[second, "notes"]) == (77, "from QGIS")
    assert qgis("count") == len(after) == len(rows) + 1
