"""An audit and training plots, carried through in the browser."""

import numpy as np
import pytest
import shapely
from affine import Affine
from playwright.sync_api import expect

from catalogs.inventory import merge_scenes
from catalogs.plots import draw_training_plots
from catalogs.statistics import Statistics
from catalogs.store import save
from catalogs.stored import StoredCatalog
from pipeline.audit import audit
from pipeline.export import export
from pipeline.labels.reading import read_labels
from tests.browsing import at, press, saved, serving, write_inventory
from tests.support import METRE_GRID, edit, layer, searched, slope, write_raster


def on_screen(page, view, point):
    """Where the page shows a pixel of a scene, when a plot's view fills the picture."""
    box = page.locator("#picture").bounding_box()
    middle = np.array([box["x"] + box["width"] / 2, box["y"] + box["height"] / 2])
    zoom = min(box["width"], box["height"]) / view["side"]
    return (middle + (np.array(point) - view["centre"]) * zoom).tolist()


def finish(page):
    page.wait_for_timeout(1600)
    page.keyboard.press("f")


def drag(page, start, end):
    page.mouse.move(*start)
    page.mouse.down()
    page.mouse.move(*end)
    page.mouse.up()


@pytest.fixture
def plot(inventory, page):
    """The first of two plots on show, its view, and some spots in it that are clear of rings."""
    audit(inventory, sample=5, plots=2, plot_size=300)
    with serving(inventory) as server:
        page.goto(f"{server.url}#audit/plots")
        at(page, "Plot 1 of 2")
        (view,) = server.session.plot({"audit": True, "plot": 1})["views"]
        rings = shapely.multipoints([point["at"] for point in view["points"]])
        spots = view["centre"] + np.mgrid[-1:2, -1:2].reshape(2, -1).T * view["side"] / 8
        yield view, [spot for spot in spots if rings.distance(shapely.Point(spot)) > 25]


def added(inventory):
    return layer(inventory).query("status == 'added'")


def test_an_audit_goes_from_its_draw_to_a_corrected_density(inventory, page):
    with serving(inventory, audit=True) as server:
        page.goto(server.url)
        page.fill("[name=sample]", "5")
        page.fill("[name=plots]", "2")
        with page.expect_response("**/rows") as answer:
            page.get_by_role("button", name="Draw the audit").click()
        at(page, "1 of")
        assert "score" not in (answer.value.text() + page.inner_text("main")).lower()
        count = int(page.inner_text("#place").split()[-1])
        for number in range(2, count + 2):
            press(page, "y", f"{number} of" if number <= count else "End of")
        page.get_by_role("button", name="Map", exact=True).click()
        for number in (1, 2):
            at(page, f"Plot {number} of 2")
            for _ in server.session.plot({"audit": True, "plot": number})["views"][1:]:
                page.keyboard.press("o")
                expect(page.locator("#other-scene")).to_contain_text("Scene 2")
            finish(page)
        expect(page.locator("#next")).to_contain_text("Corrected density", timeout=15_000)
        density = Statistics(StoredCatalog.read(inventory)).overall()["corrected_per_km2"]
        assert f"{density:.3g} per km²" in page.inner_text("#next")


def test_boulders_are_added_sized_removed_and_kept_by_a_rerun(inventory, page, plot):
    view, (plain, sized, removed, *_) = plot
    page.mouse.click(*on_screen(page, view, plain))
    for half_px in (90, 6):  # the first was meant to pan
        drag(page, *(on_screen(page, view, sized + np.array([n, 0])) for n in (-half_px, half_px)))
    page.mouse.click(*on_screen(page, view, removed))
    page.keyboard.press("Delete")
    saved(page)
    for _ in range(2):
        rows = added(inventory)
        assert rows[["col", "row"]].to_numpy() == pytest.approx(np.array([plain, sized]), abs=1)
        assert rows["diameter_m"].tolist() == pytest.approx([np.nan, 12], abs=1, nan_ok=True)
        assert set(rows["review"]) == {"confirmed"}
        write_inventory(inventory.parent)


def test_an_added_point_keeps_what_it_holds_through_sizing_and_removal(inventory, page, plot):
    view, (spot, *_) = plot
    page.mouse.click(*on_screen(page, view, spot))
    page.keyboard.press("u")
    saved(page)
    edit(inventory, "UPDATE rockfalls SET azimuth_deg = 45 WHERE status = 'added'")
    before = added(inventory)[["id", "review", "azimuth_deg"]].to_numpy().tolist()
    drag(page, *(on_screen(page, view, spot + np.array([n, 0])) for n in (-5, 5)))
    page.keyboard.press("Delete")
    expect(page.locator("#conflicts")).to_contain_text("It holds your azimuth_deg")
    assert added(inventory)[["id", "review", "azimuth_deg"]].to_numpy().tolist() == before
    assert added(inventory)["diameter_m"].item() == pytest.approx(10, abs=1)


def test_a_plot_is_finished_only_after_a_look_and_undo_reopens_it(inventory, page, plot):
    view, (spot, *_) = plot
    edit(inventory, "UPDATE rockfalls SET review = 'confirmed'")
    page.reload()
    at(page, "Plot 1 of 2")
    page.mouse.click(*on_screen(page, view, spot))
    finish(page)
    at(page, "Plot 2 of 2")
    page.keyboard.press("f")
    press(page, "z", "Plot 1 of 2")
    saved(page)
    assert (layer(inventory, "audit_plots")["complete"].sum(), len(added(inventory))) == (0, 1)


def test_a_ring_that_cannot_be_seen_gets_no_verdict(inventory, page):
    draw_training_plots(StoredCatalog.read(inventory), 1)
    with serving(inventory) as server:
        page.goto(f"{server.url}#review/plots")
        at(page, "Plot 1 of")
        page.mouse.move(30, 150)
        page.mouse.wheel(0, -1500)
        page.wait_for_timeout(300)
        page.keyboard.press("n")
        expect(page.locator("#hint")).to_contain_text("chosen ring")
    assert set(layer(inventory)["review"]) == {"unreviewed"}


def test_a_plot_is_not_complete_while_a_candidate_in_it_waits(inventory, page):
    with serving(inventory) as server:
        page.goto(f"{server.url}#review/plots")
        page.get_by_role("button", name="Draw 5 more plots").click()
        at(page, "Plot 1 of")
        page.keyboard.press("f")
        expect(page.locator("#hint")).to_contain_text("left to judge")
    assert not layer(inventory, "training_plots")["complete"].any()


def test_training_plots_keep_off_the_audits_and_export_as_mapped_ground(inventory, tmp_path):
    audit(inventory, sample=5, plots=1, plot_size=100)
    draw_training_plots(StoredCatalog.read(inventory), 3)
    ours, theirs = (layer(inventory, f"{name}_plots").union_all() for name in ("training", "audit"))
    assert ours.disjoint(theirs)
    edit(inventory, "UPDATE rockfalls SET review = 'confirmed'")
    export(inventory, tmp_path / "before")
    assert not any(image.mapped.area for image in read_labels(tmp_path / "before").images)
    edit(inventory, "UPDATE training_plots SET complete = 1")
    export(inventory, tmp_path / "after")
    mapped_px = sum(image.mapped.area for image in read_labels(tmp_path / "after").images)
    area_m2 = 1e6 * StoredCatalog.read(inventory).area_km2(ours)
    assert mapped_px == pytest.approx(area_m2, rel=0.03)


def test_a_rockfall_of_an_overlapping_scene_is_never_a_negative_in_a_plot(tmp_path):
    flipped = METRE_GRID @ Affine.translation(640, 0) @ Affine.scale(-1, 1)
    paths = [write_raster(tmp_path / "a.tif", slope())]
    paths.append(write_raster(tmp_path / "b.tif", np.fliplr(slope()), transform=flipped))
    save(merge_scenes(list(map(searched, paths))), path := tmp_path / "inventory.gpkg")
    draw_training_plots(StoredCatalog.read(path), 1)
    edit(path, "UPDATE rockfalls SET review = 'confirmed'")
    edit(path, "UPDATE training_plots SET complete = 1")
    export(path, tmp_path / "labels")
    (image,) = (image for image in read_labels(tmp_path / "labels").images if image.mapped.area)
    background = image.mapped - shapely.union_all(shapely.box(*image.boxes.T))
    with image.open() as scene:
        cols, rows = scene.georeference.pixels(*layer(path)[["lon", "lat"]].to_numpy().T)
    assert layer(path)["scene"].nunique() == 2
    assert not shapely.intersects_xy(background, cols, rows).any()
