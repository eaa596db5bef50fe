import csv
import io

import geopandas as gpd
import numpy as np
import pandas as pd
import pytest
import shapely
from affine import Affine

from benchmarks.audit import audits, play_reviewer
from catalogs.errors import CatalogError
from catalogs.frames import Body
from catalogs.inventory import merge_scenes
from catalogs.sphere import area_km2, random_points, square_around
from catalogs.spreadsheet import to_csv
from catalogs.statistics import Statistics, poisson_interval, power_law, rose
from catalogs.store import save
from catalogs.stored import StoredCatalog
from pipeline.audit import audit
from pipeline.compare import compare
from pipeline.errors import InputError
from pipeline.regions import regions
from tests.support import MOON, MOON_FRAME, MOON_M, catalog, edit, layer, write_raster


def test_areas_on_the_sphere():
    assert area_km2(shapely.box(0, 60, 1, 61), MOON_M) == pytest.approx(452.780, abs=1e-3)
    for lon, lat in ((0, 0), (180, 45), (10, -90)):
        assert area_km2(square_around(lon, lat, 500, MOON_M), MOON_M) == pytest.approx(
            0.25, rel=1e-3
        )
    assert (
        random_points(shapely.box(0, 0, 90, 90), 20_000, np.random.default_rng(0))[:, 1] < 30
    ).mean() == pytest.approx(0.5, abs=0.01)


def test_poisson_limits_are_the_tabulated_ones():
    assert [*poisson_interval(0), *poisson_interval(10)] == pytest.approx(
        [0, 3.689, 4.795, 18.39], abs=1e-3
    )


def test_the_size_frequency_fit_recovers_a_planted_slope_above_completeness():
    generator = np.random.default_rng(0)
    diameters = generator.random(60_000) ** (-1 / 2.7)
    seen = diameters[generator.random(len(diameters)) < (diameters / 3) ** 3]
    slope, low, high = power_law(seen, 3.0)
    assert low < -2.7 < high
    assert slope == pytest.approx(-2.7, abs=0.1)
    assert power_law(seen[:3], 3.0) is None


def test_the_rose_wraps_at_north():
    assert rose(np.array([359, 1, 90, np.nan])).tolist()[:5] == [2, 0, 0, 0, 1]


def test_text_stays_text_in_a_spreadsheet():
    table = pd.DataFrame({"notes": ["=1+1", "@x", 'a,"b"\nc', None], "lon": [-1.5] * 4})
    rows = list(csv.reader(io.StringIO(to_csv(table).decode("utf-8-sig"))))
    assert rows[1:] == [["'=1+1", "-1.5"], ["'@x", "-1.5"], ['a,"b"\nc', "-1.5"], ["", "-1.5"]]


@pytest.fixture
def inventory(tmp_path):
    """Two scenes that overlap by half; a corner of the first is unlit, and one row is rejected."""
    west = catalog([(100, 100), (100, 900), (300, 700), (700, 700)], "west")
    west.tables["unlit"] = pd.DataFrame(
        {"scene": ["west"], "geometry": [shapely.box(0, 0, 500, 500)]}
    )
    save(
        merge_scenes(
            [west, catalog([(700, 700), (1400, 100)], "east", bounds=(500, 0, 1500, 1000))]
        ),
        tmp_path / "inventory.gpkg",
    )
    edit(
        tmp_path / "inventory.gpkg",
        "UPDATE rockfalls SET review = iif(col = 300, 'rejected', 'confirmed') WHERE col IN (300,"
        " 700)",
    )
    return tmp_path / "inventory.gpkg"


def test_density_is_over_the_union_of_lit_ground_without_rejected_rows(inventory):
    statistics = Statistics(StoredCatalog.read(inventory))
    overall, grid = statistics.overall(), statistics.density_grid(230)
    assert (overall["raw_count"], overall["confirmed_count"], overall["corrected_count"]) == (
        3,
        1,
        None,
    )
    assert (overall["area_km2"], overall["raw_per_km2"]) == pytest.approx(
        (1.25, 3 / 1.25), rel=1e-4
    )
    assert (grid["area_km2"].sum(), grid["raw_count"].sum()) == pytest.approx((1.25, 3), rel=1e-4)


def test_regions_are_divided_by_the_area_surveyed_in_them(inventory, tmp_path):
    units = gpd.GeoDataFrame(
        {"name": ["wall", "away"]},
        geometry=[shapely.box(-900, 0, 500, 1000), shapely.box(0, 5000, 9, 5009)],
        crs=MOON,
    )
    units.to_crs(Body.of_radius(MOON_M).frame.crs).to_file(tmp_path / "units.gpkg")
    heights = np.tile(
        np.maximum(np.arange(0, 1500, 5.0) - 1000, 0) * np.tan(np.radians(27)), (200, 1)
    )
    table = regions(
        inventory,
        tmp_path / "units.gpkg",
        dem=write_raster(tmp_path / "dem.tif", heights, MOON, Affine(5, 0, 0, 0, -5, 1000)),
    )
    rows = table.set_index(table["name"].fillna(table["slope_deg"]))[["area_km2", "raw_count"]]
    np.testing.assert_allclose(
        rows.loc[["wall", "away", "0 to 5", "25 to 30"]],
        [[0.25, 1], [0, 0], [0.75, 2], [0.5, 1]],
        atol=0.01,
    )


@pytest.mark.parametrize(
    ("header", "turn", "separator"),
    [("lon,lat", 0, ","), ("Catalogue\nLongitude (deg E);LATITUDE", 360, ";")],
)
def test_comparison_inside_the_surveyed_ground(tmp_path, header, turn, separator):
    save(catalog([(-900, 900), (-300, 700)], bounds=(-1000, 0, 0, 1000)), tmp_path / "a.gpkg")
    lon, lat = MOON_FRAME.to_lonlat([-910, -500, -5000], [910, 100, 100])
    lines = [
        f"{x + turn}{separator}{y}".replace(".", "," if turn else ".")
        for x, y in zip(lon, lat, strict=True)
    ]
    (tmp_path / "theirs.csv").write_text("\n".join([header, *lines]))
    table = compare(tmp_path / "a.gpkg", tmp_path / "theirs.csv")
    assert table["match"].tolist() == ["matched", "only ours", "only theirs"]
    assert table["distance_m"][0] == pytest.approx(200**0.5, abs=0.01)
    (tmp_path / "theirs.csv").write_text("lon,lat\n10,120\n")
    with pytest.raises(InputError, match="line 2"):
        compare(tmp_path / "a.gpkg", tmp_path / "theirs.csv")


@pytest.fixture
def weak_survey(tmp_path):
    """Seven in ten of 600 rockfalls are found, among as many false alarms."""
    generator = np.random.default_rng(1)
    real, false = generator.uniform(0, 6000, (600, 2)), generator.uniform(0, 6000, (420, 2))
    scores = np.concatenate([generator.beta(4, 2, 420), generator.beta(2, 4, 420)])
    save(
        merge_scenes([catalog([*real[:420], *false], scores=scores, bounds=(0, 0, 6000, 6000))]),
        tmp_path / "weak.gpkg",
    )
    lon, lat = MOON_FRAME.to_lonlat(*real.T)
    return tmp_path / "weak.gpkg", pd.DataFrame({"lon": lon, "lat": lat, "diameter_m": 5.0})


def test_the_corrected_interval_holds_the_true_density(weak_survey):
    table = audits(*weak_survey, 100)
    assert table["holds"].sum() >= 90
    assert table["corrected_count"].mean() == pytest.approx(600, rel=0.04)
    assert (table["corrected_count_high"] < 1.7 * table["corrected_count_low"]).mean() > 0.9


def test_an_unfinished_or_outdated_audit_gives_no_correction(weak_survey):
    path, truth = weak_survey
    assert audit(path) == audit(path) == (200, 20)
    assert "await a verdict" in Statistics(StoredCatalog.read(path)).audit_note
    play_reviewer(path, truth)
    overall = Statistics(StoredCatalog.read(path)).accuracy()[0]
    assert overall["precision"][1] < 0.5 < overall["precision"][2]
    assert overall["recall"][1] < 0.7 < overall["recall"][2]
    save(merge_scenes([catalog([(5, 5)], bounds=(0, 0, 6000, 6000))]), path)
    statistics = Statistics(StoredCatalog.read(path))
    assert "changed" in statistics.audit_note
    assert statistics.overall()["corrected_count"] is None


@pytest.mark.parametrize(
    ("change", "note"),
    [
        ("UPDATE audit_plots SET complete = (plot = 1)", "19 of the audit's plots are unfinished"),
        ("UPDATE rockfalls SET review = 'unsure'", "every sampled candidate is unsure"),
        ("UPDATE rockfalls SET review = 'rejected' WHERE score", "recall is unknown"),
    ],
)
def test_no_correction_is_given_that_the_data_do_not_carry(weak_survey, change, note):
    path, truth = weak_survey
    audit(path)
    play_reviewer(path, truth)
    edit(path, change)
    statistics = Statistics(StoredCatalog.read(path))
    assert note in statistics.audit_note
    assert statistics.overall()["corrected_count"] is None


def test_an_audit_of_no_candidates_says_so(tmp_path):
    save(merge_scenes([catalog([])]), tmp_path / "empty.gpkg")
    audit(tmp_path / "empty.gpkg", plots=2)
    assert "no candidate" in Statistics(StoredCatalog.read(tmp_path / "empty.gpkg")).audit_note


def test_topping_up_an_audit_draws_no_plot_twice(weak_survey):
    path, _ = weak_survey
    audit(path)
    edit(path, "DELETE FROM audit_plots WHERE fid = 3")
    assert audit(path) == (200, 20)
    assert len({plot.wkb for plot in StoredCatalog.read(path).plots["geometry"]}) == 20


def test_only_a_deleted_row_of_its_sample_holds_up_an_audit(weak_survey):
    path, truth = weak_survey
    audit(path)
    play_reviewer(path, truth)
    delete = "DELETE FROM rockfalls WHERE id = ?"
    stored = StoredCatalog.read(path)
    edit(path, delete, stored.rockfalls.query("review == 'unreviewed'")["id"].iloc[0])
    assert Statistics(StoredCatalog.read(path)).overall()["corrected_count"]
    edit(path, delete, stored.sample["id"][0])
    assert "rockfall restore" in Statistics(StoredCatalog.read(path)).audit_note


def test_a_layer_written_back_in_another_projection_gives_the_same_density(inventory):
    before = Statistics(StoredCatalog.read(inventory)).overall()
    layer(inventory).to_crs(MOON).to_file(inventory, layer="rockfalls", index=False)
    assert Statistics(StoredCatalog.read(inventory)).overall() == before


def test_a_grid_of_too_many_cells_is_refused(inventory):
    with pytest.raises(CatalogError, match="50,000"):
        Statistics(StoredCatalog.read(inventory)).density_grid(1)
