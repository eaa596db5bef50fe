from pipeline.report import report
from tests.browsing import MARKUP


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
