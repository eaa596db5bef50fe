"""What the review page shows: chips, the sheet, and the same spot in other scenes."""

import cv2
import numpy as np
import pytest
from affine import Affine
from playwright.sync_api import expect

from catalogs.inventory import merge_scenes
from catalogs.store import save
from pipeline.reporting.contrast import evened, stretched_about
from pipeline.reviewing.session import Session
from tests.browsing import at, press, saved, serving
from tests.support import METRE_GRID, catalog, layer, searched, slope, write_raster

# Records the words that are painted on canvases.
SPY = """const fill = CanvasRenderingContext2D.prototype.fillText; window.written = [];
CanvasRenderingContext2D.prototype.fillText = function (text, ...at) {
  written.push(text); fill.call(this, text, ...at) }"""


def picture(page):
    shot = np.frombuffer(page.locator("#picture").screenshot(), np.uint8)
    return cv2.imdecode(shot, cv2.IMREAD_COLOR).astype(int)


@pytest.mark.parametrize("stretch", [lambda p: stretched_about(p, 100 + 100j, 50), evened])
def test_ground_in_shadow_has_as_much_contrast_as_in_the_sun(stretch):
    lit = slope()[:400, :400].astype(np.float32) * 10 + 500
    shadowed = lit * np.where(np.arange(400) < 200, 0.02, 1).astype(np.float32)
    near = np.s_[60:140, 60:140]
    assert stretch(shadowed)[near].std() > 0.6 * stretch(lit)[near].std() > 12


@pytest.mark.parametrize(("turn_deg", "north"), [(0, (0, -1)), (90, (1, 0))])
def test_a_view_knows_its_scale_and_its_north(tmp_path, turn_deg, north):
    grid = METRE_GRID @ Affine.scale(0.5) @ Affine.rotation(-turn_deg)
    save(searched(write_raster(tmp_path / "a.tif", slope(), transform=grid)), tmp_path / "a.gpkg")
    session = Session(tmp_path / "a.gpkg", None)
    (row,) = session.rows({"keys": session.queue({})["keys"][:1]})
    assert row["view"]["boulder"] == pytest.approx([row["col"], row["row"]], abs=0.01)
    assert [row["view"]["pixel_m"], *row["view"]["north"]] == pytest.approx([0.5, *north], abs=0.01)


def test_a_chip_has_a_scale_bar_a_north_arrow_and_nodata_that_is_no_shadow(tmp_path, page):
    scene = write_raster(tmp_path / "a.tif", slope())
    save(catalog([(5010, 8700)], bounds=(5000, 8360, 5640, 9000), path=scene), tmp_path / "a.gpkg")
    page.add_init_script(SPY)
    with serving(tmp_path / "a.gpkg") as server:
        page.goto(server.url)
        at(page, "1 of")
        assert {"N", "50 m"} <= set(page.evaluate("written"))
        blue, green, _ = picture(page)[100:300].T
    assert (blue[:200] > green[:200] + 20).all()
    assert (blue[-200:] == green[-200:]).all()


def test_zoom_pan_contrast_and_the_track_change_the_picture(inventory, page):
    with serving(inventory) as server:
        page.goto(server.url)
        at(page, "1 of")
        page.mouse.move(400, 300)
        steps = {
            "track": lambda: page.keyboard.press("t"),
            "picture": lambda: page.keyboard.press("c"),
        }
        for request, step in steps.items():
            before = picture(page)
            with page.expect_response(f"**/{request}"):
                step()
            page.wait_for_timeout(300)
            assert (picture(page) != before).any()
        widths = []
        for step in (lambda: page.keyboard.press("+"), lambda: page.mouse.wheel(0, -300)):
            with page.expect_request("**/picture") as asked:
                step()
            widths.append(asked.value.post_data_json)
        with page.expect_request("**/picture") as asked:
            page.mouse.down()
            page.mouse.move(200, 300)
            page.mouse.up()
    assert widths[1]["width"] < 0.6 * widths[0]["width"]
    assert asked.value.post_data_json["col"] > widths[1]["col"]


def test_the_same_spot_shows_in_another_scene(tmp_path, page):
    shifted = METRE_GRID @ Affine.translation(12, -9)
    paths = [write_raster(tmp_path / "a.tif", slope())]
    paths.append(write_raster(tmp_path / "b.tif", slope() // 2 + 1, transform=shifted))
    save(merge_scenes(list(map(searched, paths))), tmp_path / "inventory.gpkg")
    with serving(tmp_path / "inventory.gpkg") as server:
        page.goto(server.url)
        at(page, "1 of")
        own, before = page.inner_text("#scene"), picture(page)
        page.keyboard.press("o")
        expect(page.locator("#scene")).not_to_have_text(own)
        assert np.corrcoef(picture(page).ravel(), before.ravel())[0, 1] > 0.8


def test_a_sheet_is_filtered_judged_at_a_glance_and_undone(inventory, page):
    rows = layer(inventory)
    least_m = round(rows["diameter_m"].quantile(0.2), 1)
    wanted = rows[(rows["scene"] == "b.tif") & (rows["diameter_m"] >= least_m)]
    with serving(inventory) as server:
        page.goto(f"{server.url}#review/sheet")
        at(page, f"of {len(rows)}")
        page.select_option("[name=scene]", "b.tif")
        page.fill("[name=min_size]", str(least_m))
        page.keyboard.press("Enter")
        at(page, f"1 to {len(wanted)} of {len(wanted)}")
        page.locator("#sheet figure").first.click()
        for key in "nay":
            page.keyboard.press(key)
        saved(page)
        judged = layer(inventory).query("review != 'unreviewed'").sort_values("score")
        assert set(judged["id"]) == set(wanted["id"])
        assert judged["review"].tolist() == ["confirmed"] * (len(wanted) - 1) + ["rejected"]
        press(page, "z", "1 to")
        saved(page)
        page.locator("#sheet figure").nth(1).dblclick()
        at(page, f"2 of {len(wanted)}")
    assert layer(inventory)["review"].value_counts().drop("unreviewed").to_dict() == {"rejected": 1}
