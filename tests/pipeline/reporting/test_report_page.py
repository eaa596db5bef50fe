import io
from itertools import pairwise

import numpy as np
import pytest
from matplotlib.figure import Figure

from catalogs.inventory import merge_scenes
from catalogs.store import save
from pipeline.report import report
from pipeline.reporting.figures.inventory import draw_sizes
from tests.browsing import MARKUP
from tests.support import MOON_FRAME, add_points, catalog, edit


def test_the_report_stands_alone_and_shows_text_as_text(inventory, page):
    numbers, requests = report(inventory), []
    page.on("request", lambda request: requests.append(request.url[:5]))
    page.goto(inventory.with_name("report.html").as_uri())
    text = page.inner_text("body")
    for expected in (
        MARKUP,
        "<i>bad</i>.tif",
        "it is <u>truncated</u>",
        f"{numbers['raw_per_km2']:.3g}",
        "have not been measured",
    ):
        assert expected in text
    widths = page.eval_on_selector_all("img", "images => images.map(image => image.naturalWidth)")
    assert len(widths) > 5
    assert all(widths)
    assert set(requests) <= {"file:", "data:"}
    assert f"'{MARKUP}" in inventory.with_name("rockfalls.csv").read_text(encoding="utf-8-sig")


def test_every_count_on_the_page_adds_up_and_a_phone_splits_no_number(tmp_path, page):
    path = tmp_path / "inventory.gpkg"
    save(
        merge_scenes([catalog([(10, 10), (30, 30), (50, 10), (60, 60)], bounds=(0, 0, 70, 70))]),
        path,
    )
    edit(path, "UPDATE rockfalls SET review = iif(fid = 1, 'rejected', 'confirmed') WHERE fid < 3")
    add_points(path, np.transpose(MOON_FRAME.to_lonlat([20, 500], [50, 500])), notes="mine")
    report(path)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(path.with_name("report.html").as_uri())
    counts = dict(row.split("\t") for row in page.locator("#rows tr").all_inner_texts()[1:])
    assert list(counts.values()) == ["2", "0", "2", "4", "1", "1", "6"]
    text = " ".join(page.inner_text("body").split())
    for expected in (
        "Raw 4 (",
        "Confirmed only 2 (",
        "0.0049 km²",
        "90° from north",
        "Written on 20",
    ):
        assert expected in text
    assert "`" not in text
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("td").first.evaluate("td => getComputedStyle(td).overflowWrap") == "normal"


def test_the_size_frequency_is_drawn_at_the_counts_of_the_file(monkeypatch):
    drawn, diameters = [], np.array([3.0, 8.0, 3.0, np.nan, 5.0])
    monkeypatch.setattr(Figure, "savefig", lambda figure, *_, **__: drawn.append(figure))
    draw_sizes(diameters, 3.0, 4.0, None, io.BytesIO())
    corners = drawn[0].axes[0].lines[0].get_path().vertices
    steps = [(a, b) for a, b in pairwise(corners) if a[0] != b[0]]
    assert len(steps) == 2
    for (left, height), (right, _) in steps:
        assert height == pytest.approx((diameters >= (left + right) / 2).sum() / 3.0)
