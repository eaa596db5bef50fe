"""The review page's main path in Firefox, which Mozilla's own driver works."""

import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from pipeline.audit import audit
from tests.browsing import serving
from tests.support import layer


@pytest.fixture
def firefox(tmp_path):
    if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("no Firefox")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    log = str(tmp_path / "firefox.log")
    browser = Marionette(bin=program, port=port, headless=True, gecko_log=log)
    browser.start_session()
    yield browser
    browser.quit(in_app=False)
    browser.cleanup()


def test_verdicts_notes_the_sheet_and_a_plot_work_in_firefox(inventory, firefox):
    def find(selector):
        return firefox.find_element(By.CSS_SELECTOR, selector)

    def shows(selector, text):
        Wait(firefox, timeout=30).until(lambda _: text in find(selector).text, message=text)

    def press(key, place):
        firefox.actions.sequence("key", "keyboard").send_keys(key).perform()
        shows("#place", place)

    audit(inventory, sample=5, plots=1)
    with serving(inventory) as server:
        firefox.navigate(server.url)
        shows("#place", "1 of")
        press("y", "2 of")
        find("#notes").send_keys(f"a crater{Keys.ESCAPE}")
        for key, place in (("n", "3 of"), ("u", "4 of"), ("z", "3 of")):
            press(key, place)
        find("[value=sheet]").click()
        shows("#place", "3 to")
        find("#sheet figure").click()
        press("y", "3 to")
        find("[value=audit]").click()
        shows("#next", "of 1 plot")
        find("[value=plots]").click()
        shows("#place", "Plot 1 of 1")
        find("#picture").click()
        shows("#verdict", "added by hand")
        shows("#saving", "All saved")
    rows = layer(inventory).sort_values("score", ascending=False, ignore_index=True)
    assert rows["review"].tolist()[:4] == ["confirmed", "rejected", "confirmed", "unreviewed"]
    assert (rows["notes"][1], rows["status"].iloc[-1]) == ("a crater", "added")
