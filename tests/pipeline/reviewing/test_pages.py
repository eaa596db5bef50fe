"""The review page and the report. Tests that need a browser are skipped without Chromium."""

import http.client
import json
import shutil
import threading
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from catalogs.inventory import merge_scenes
from catalogs.schema import failed_scene
from catalogs.store import save
from pipeline.audit import audit
from pipeline.mapping.mapper import SceneMapper, SearchSettings
from pipeline.report import report
from pipeline.reviewing.server import ReviewServer
from tests.support import edit, layer, slope, write_raster

MARKUP = "=<img src=x onerror=alert(1)><b>é</b>"


@pytest.fixture
def inventory(tmp_path, engine):
    found = SceneMapper(SearchSettings.of(), "cpu").map_file(
        write_raster(tmp_path / "a.tif", slope()), MARKUP
    )
    save(
        merge_scenes([found, failed_scene("<i>bad</i>.tif", "it is <u>truncated</u>")]),
        tmp_path / "inventory.gpkg",
    )
    edit(
        tmp_path / "inventory.gpkg",
        "UPDATE rockfalls SET notes = ? WHERE fid = 1",
        "</textarea>" + MARKUP,
    )
    return tmp_path / "inventory.gpkg"


@pytest.fixture
def page():
    if not (chromium := shutil.which("chromium") or shutil.which("google-chrome")):
        pytest.skip("no Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium).new_page()


@contextmanager
def serving(inventory, audit=False):
    with ReviewServer(inventory, audit) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def press(page, key, then):
    with page.expect_response("**/verdict/*"):
        page.keyboard.press(key)
    expect(page.locator("#place")).to_contain_text(then)


def test_keys_write_dated_verdicts_and_undo_takes_them_back(inventory, page):
    with serving(inventory) as server:
        page.goto(server.url)
        expect(page.locator("#scene")).to_have_text(MARKUP)
        expect(page.locator("#notes")).to_have_value("</textarea>" + MARKUP)
        assert page.locator("#picture img").evaluate("image => image.naturalWidth") == 720
        press(page, "y", "2 of")
        page.fill("#notes", "a crater; yes")
        page.keyboard.press("Escape")
        press(page, "n", "3 of")
        press(page, "u", "4 of")
        press(page, "z", "3 of")
        page.reload()
        expect(page.locator("#place")).to_contain_text("3 of")
    rows = layer(inventory)
    assert rows["review"].tolist()[:3] == ["confirmed", "rejected", "unreviewed"]
    assert rows["reviewed_at"].notna().tolist()[:3] == [True, True, False]
    assert rows["notes"][1] == "a crater; yes"


def test_an_audit_hides_scores_and_a_failed_save_is_shown(inventory, page):
    audit(inventory, sample=5, plots=0)
    with serving(inventory, audit=True) as server:
        with page.expect_response("**/candidates/*") as answer:
            page.goto(server.url)
        assert "score" not in (answer.value.text() + page.inner_text("body")).lower()
        expect(page.locator("#place")).to_contain_text("1 of")
        inventory.unlink()
        page.keyboard.press("y")
        expect(page.locator("#problem")).to_contain_text("not saved")


@pytest.mark.parametrize(
    ("knows_secret", "headers", "status"),
    [
        (True, {}, 200),
        (False, {}, 403),
        (True, {"Origin": "http://other.example"}, 403),
        (True, {"Host": "other.example"}, 403),
    ],
)
def test_only_the_review_page_can_write(inventory, knows_secret, headers, status):
    with serving(inventory) as server:
        assert server.server_address[0] == "127.0.0.1"
        connection = http.client.HTTPConnection(*server.server_address)
        prefix = urlsplit(server.url).path if knows_secret else "/guess/"
        connection.request(
            "POST", f"{prefix}verdict/0", json.dumps({"review": "rejected"}), headers
        )
        assert connection.getresponse().status == status
    assert (layer(inventory)["review"][0] == "rejected") == (status == 200)


def test_the_report_stands_alone_and_shows_text_as_text(inventory, page):
    numbers, requests = report(inventory), []
    page.on("request", lambda request: requests.append(request.url[:5]))
    page.goto(inventory.with_name("report.html").as_uri())
    text = page.inner_text("body")
    for expected in (
        MARKUP,
        "<i>bad</i>.tif",
        "it is <u>truncated</u>",
        f"{numbers['raw_per_km2']:.2f}",
        "have not been measured",
    ):
        assert expected in text
    widths = page.eval_on_selector_all("img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) > 5
    assert all(widths)
    assert set(requests) <= {"file:", "data:"}
    assert f"'{MARKUP}" in inventory.with_name("rockfalls.csv").read_text(encoding="utf-8-sig")
