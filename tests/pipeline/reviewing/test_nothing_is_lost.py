"""The review page with second tabs, other programs, slips of the hand and a server that stops."""

import pytest
from playwright.sync_api import expect

from tests.browsing import (
    MARKUP,
    at,
    locked,
    press,
    saved,
    serving,
    write_inventory,
)
from tests.support import edit, layer, slope, write_raster


def best_first(inventory):
    return layer(inventory).sort_values("score", ascending=False, ignore_index=True)


def reviews(inventory, count=3):
    return best_first(inventory)["review"].tolist()[:count]


@pytest.fixture
def review(inventory, page):
    with serving(inventory) as server:
        page.goto(server.url)
        at(page, "1 of")
        yield server


def test_keys_write_dated_verdicts_and_notes_and_undo_takes_one_back(inventory, page):
    edit(inventory, "UPDATE rockfalls SET notes = ?", "</textarea>" + MARKUP)
    with serving(inventory) as server:
        page.goto(server.url)
        at(page, "1 of")
        expect(page.locator("#notes")).to_have_value("</textarea>" + MARKUP)
        expect(page.locator("#id")).to_have_text(best_first(inventory)["id"][0])
        press(page, "y", "2 of")
        page.fill("#notes", "a crater; yes")
        page.keyboard.press("Escape")
        for key, place in (("n", "3 of"), ("u", "4 of"), ("z", "3 of")):
            press(page, key, place)
        saved(page)
        page.reload()
        at(page, "3 of")
        page.get_by_role("button", name="Sheet").click()
        at(page, "3 to")
    rows = best_first(inventory)
    assert reviews(inventory) == ["confirmed", "rejected", "unreviewed"]
    assert rows["reviewed_at"].notna().tolist()[:3] == [True, True, False]
    assert rows["notes"][1] == "a crater; yes"


def test_a_second_tab_shows_what_changed_and_overwrites_only_if_told_to(inventory, page, review):
    other = page.context.new_page()
    other.goto(review.url)
    at(other, "1 of")
    press(page, "y", "2 of")
    saved(page)
    other.keyboard.press("n")
    expect(other.locator("#conflicts")).to_contain_text("its verdict has become “confirmed”")
    assert reviews(inventory, 1) == ["confirmed"]
    other.get_by_role("button", name="Save mine").click()
    saved(other)
    assert reviews(inventory, 1) == ["rejected"]

    page.keyboard.press("z")  # of a verdict that no longer stands
    expect(page.locator("#conflicts")).to_contain_text("its verdict has become “rejected”")
    assert reviews(inventory, 1) == ["rejected"]


def test_a_note_that_meets_another_stays_whole_until_the_user_chooses(inventory, page, review):
    page.click("#notes")
    edit(inventory, "UPDATE rockfalls SET notes = 'theirs'")
    for words in ("mine ", "goes on"):
        page.keyboard.type(words)
        expect(page.locator("#conflicts")).to_contain_text(f"{words}”")
    expect(page.locator("#conflicts")).to_contain_text("“theirs”")
    expect(page.locator("#notes")).to_have_value("mine goes on")
    assert set(layer(inventory)["notes"]) == {"theirs"}
    page.get_by_role("button", name="Keep both").click()
    saved(page)
    assert best_first(inventory)["notes"][0] == "theirs\nmine goes on"


def test_a_row_stays_while_its_note_is_typed_and_shows_what_changed(inventory, page, review):
    page.select_option("[name=verdict]", "unreviewed")
    first = best_first(inventory)["id"][0]
    page.wait_for_timeout(500)
    page.click("#notes")
    page.keyboard.type("a fresh ")
    edit(inventory, "UPDATE rockfalls SET review = 'unsure' WHERE id = ?", first)
    expect(page.locator("#verdict")).to_have_text("unsure")
    page.keyboard.type("track")
    page.keyboard.press("Escape")
    saved(page)
    assert layer(inventory).set_index("id")["notes"].dropna().to_dict() == {first: "a fresh track"}


def test_two_tabs_that_agree_have_no_conflict(inventory, page, review):
    edit(inventory, "UPDATE rockfalls SET review = 'confirmed', reviewed_at = 'earlier'")
    page.keyboard.press("y")
    saved(page)
    assert set(layer(inventory)["reviewed_at"]) == {"earlier"}


def test_undo_shows_its_row_even_if_the_filters_hide_it(inventory, page, review):
    page.select_option("[name=verdict]", "unreviewed")
    page.wait_for_timeout(500)
    press(page, "n", "2 of")
    saved(page)
    page.get_by_role("button", name="Sheet").click()
    at(page, "1 to")
    press(page, "z", "1 of")
    expect(page.locator("#id")).to_have_text(best_first(inventory)["id"][0])


def test_an_early_verdict_is_changed_after_a_reload_and_later_ones_stay(inventory, page, review):
    for number, key in enumerate("yunnn", 2):
        press(page, key, f"{number} of")
    saved(page)
    page.reload()
    at(page, "6 of")
    for number in range(5, 0, -1):
        press(page, "ArrowLeft", f"{number} of")
    expect(page.locator("#verdict")).to_have_text("confirmed")
    press(page, "n", "6 of")
    page.select_option("[name=verdict]", "unsure")
    at(page, "1 of 1")
    press(page, "y", "End of")
    saved(page)
    assert reviews(inventory, 6) == ["rejected", "confirmed", *["rejected"] * 3, "unreviewed"]


def test_a_typed_note_outlasts_undo_and_reload(inventory, page, review):
    press(page, "y", "2 of")
    page.fill("#notes", "before undo")
    page.get_by_role("button", name="Undo").click()
    at(page, "1 of")
    page.fill("#notes", "before reload")
    page.reload()
    expect(page.locator("#notes")).to_have_value("before reload")
    saved(page)
    assert best_first(inventory)["notes"].tolist()[:2] == ["before reload", "before undo"]


def test_a_double_click_and_held_keys_judge_one_candidate_each(inventory, page, review):
    page.get_by_role("button", name="Yes").dblclick(delay=60)
    at(page, "2 of")
    page.get_by_role("button", name="Yes").focus()
    for key, place in (("Enter", "3 of"), ("n", "4 of")):
        for _ in range(6):
            page.keyboard.down(key)
            at(page, place)
        page.keyboard.up(key)
    saved(page)
    assert reviews(inventory, 4) == ["confirmed", "confirmed", "rejected", "unreviewed"]


@pytest.mark.parametrize(("key", "code"), [("н", "KeyY"), ("y", "KeyZ"), ("&", "Digit1")])
def test_keys_work_on_russian_german_and_french_keyboards(inventory, page, review, key, code):
    page.locator("body").dispatch_event("keydown", {"key": key, "code": code})
    at(page, "2 of")
    saved(page)
    assert reviews(inventory, 1) == ["confirmed"]


@pytest.mark.parametrize("fate", ["deleted", "replaced"])
def test_no_verdict_is_taken_without_the_searched_picture(tmp_path, page, fate):
    with serving(inventory := write_inventory(tmp_path)) as server:
        page.goto(server.url)
        at(page, "1 of")
        for scene in tmp_path.glob("*.tif"):
            write_raster(scene, slope(3)) if fate == "replaced" else scene.unlink()
        page.reload()
        expect(page.locator("#no-picture")).to_contain_text("where it was")
        page.keyboard.press("y")
    expect(page.locator("#hint")).to_contain_text("no verdict")
    assert set(layer(inventory)["review"]) == {"unreviewed"}


@pytest.mark.parametrize("width", [1366, 960, 683])
def test_work_on_a_locked_file_is_shown_as_unsaved_and_then_saved(inventory, page, review, width):
    page.set_viewport_size({"width": width, "height": 640})
    with locked(inventory):
        for number, key in enumerate("ynu", 2):
            press(page, key, f"{number} of")
        expect(page.locator("#saving")).to_contain_text("3 changes not saved: Another program")
        expect(page.locator("#saving")).to_be_in_viewport(ratio=1)
    saved(page)
    assert reviews(inventory) == ["confirmed", "rejected", "unsure"]


def test_work_outlasts_a_restart_of_the_review(inventory, page):
    with serving(inventory) as server:
        page.goto(server.url)
        at(page, "1 of")
    page.keyboard.press("n")
    expect(page.locator("#saving")).to_contain_text("1 change not saved: The review is not running")
    with serving(inventory) as server:
        again = page.context.new_page()
        again.goto(server.url)
        at(again, "2 of")
        saved(again)
    assert reviews(inventory, 1) == ["rejected"]


def test_the_review_goes_on_past_a_deleted_row(inventory, page, review):
    first, second = best_first(inventory)["id"][:2]
    edit(inventory, "DELETE FROM rockfalls WHERE id = ?", first)
    page.keyboard.press("y")
    expect(page.locator("#conflicts")).to_contain_text("no longer in the file")
    page.get_by_role("button", name="Dismiss").click()
    expect(page.locator("#id")).to_have_text(second)
    page.wait_for_timeout(500)
    page.keyboard.press("n")
    expect(page.locator("#id")).not_to_have_text(second)
    saved(page)
    assert reviews(inventory, 1) == ["rejected"]


def test_a_reruns_new_candidates_come_up_by_themselves(inventory, page, review):
    edit(inventory, "UPDATE rockfalls SET review = 'confirmed'")
    page.reload()
    page.get_by_role("button", name="All candidates").click()
    expect(page.locator("#no-picture")).to_contain_text("Nothing")
    write_inventory(inventory.parent, min_score=0.1)
    expect(page.locator("#verdict")).to_have_text("unreviewed", timeout=15_000)
