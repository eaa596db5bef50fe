"""An audit and training plots, carried through in the browser."""

import numpy as np
import pytest
import shapely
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
            page.keyboard.press("f")
        expect(page.locator("#next")).to_contain_text("Corrected density", timeout=15_000)
        density = Statistics(StoredCatalog.read(inventory)).overall()["corrected_per_km2"]
        assert f"{density:.3g} per km²" in page.inner_text("#next")


def test_boulders_are_added_sized_removed_and_kept_by_a_rerun(inventory, page):
    audit(inventory, sample=5, plots=1, plot_size=300)
    with serving(inventory) as server:
        page.goto(f"{server.url}#audit/plots")
        at(page, "Plot 1 of 1")
        view = server.session.plot({"audit": True, "plot": 1})["views"][0]
        rings = shapely.multipoints([point["at"] for point in view["points"]] or [(-99, -99)])
        spots = view["centre"] + np.mgrid[-1:2, -1:2].reshape(2, -1).T * view["side"] / 8
        plain, sized, removed = [p for p in spots if rings.distance(shapely.Point(p)) > 25][:3]
        page.mouse.click(*on_screen(page, view, plain))
        page.mouse.move(*on_screen(page, view, sized - (6, 0)))
        page.mouse.down()
        page.mouse.move(*on_screen(page, view, sized + np.array([6, 0])))
        page.mouse.up()
        page.mouse.click(*on_screen(page, view, removed))
        page.keyboard.press("Delete")
        saved(page)
    for _ in range(2):
        added = layer(inventory).query("status == 'added'")
        assert added[["col", "row"]].to_numpy() == pytest.approx(np.array([plain, sized]), abs=1)
        assert added["diameter_m"].tolist() == pytest.approx([np.nan, 12], abs=1, nan_ok=True)
        assert set(added["review"]) == {"confirmed"}
        write_inventory(inventory.parent)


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
    paths = [write_raster(tmp_path / "a.tif", slope())]
    paths.append(write_raster(tmp_path / "b.tif", np.fliplr(slope()), transform=flipped()))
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


def flipped():
    return METRE_GRID @ METRE_GRID.translation(640, 0) @ METRE_GRID.scale(-1, 1)
