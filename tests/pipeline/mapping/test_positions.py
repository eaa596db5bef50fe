"""Positions, sizes and areas against formulas that owe nothing to PROJ."""

import numpy as np
import pyproj
import pytest
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st

from catalogs.frames import Frame, cartesian
from catalogs.inventory import merge_scenes
from catalogs.schema import ROCKFALLS, SURVEYED
from catalogs.sphere import area_km2
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.opening import open_scene
from tests.support import MARS_M, MOON_M, nearest_distances, searched, slope, write_raster

SIDE = 640


def cylindrical(lon, lat, parallel=None, meridian=0):
    parallel = lat if parallel is None else parallel
    scale = np.cos(np.radians(parallel))
    centre = np.radians([(lon - meridian) * scale, lat])
    return (
        f"+proj=eqc +lat_ts={parallel} +lon_0={meridian}",
        centre,
        lambda x, y: (np.radians(meridian) + x / scale, y),
    )


def polar(sign, offset=0.0):
    def inverse(x, y):
        return np.arctan2(x, -sign * y), sign * (np.pi / 2 - 2 * np.arctan(np.hypot(x, y) / 2))

    return f"+proj=stere +lat_0={90 * sign}", (offset, offset), inverse


PLACES = {
    "equator": cylindrical(10, 0),
    "60 N": cylindrical(10, 60),
    "across 180": cylindrical(180, 20, meridian=180),
    "past the map's edge": cylindrical(180, 20),
    "300 E": cylindrical(300, -35, meridian=180),
    "north pole": polar(1),
    "south pole": polar(-1),
    "70 S": polar(-1, 0.25),
    "sinusoidal": ("+proj=sinu", (0.05, 0.6), lambda x, y: (x / np.cos(y), y)),
    "orthographic": (
        "+proj=ortho",
        (0.2, 0.1),
        lambda x, y: (np.arctan2(x, np.sqrt(1 - x**2 - y**2)), np.arcsin(y)),
    ),
    "transverse Mercator": (
        "+proj=tmerc",
        (0.1, 0.7),
        lambda x, y: (np.arctan2(np.sinh(x), np.cos(y)), np.arcsin(np.sin(y) / np.cosh(x))),
    ),
}
GRIDS = {
    "north up": Affine.scale(1, -1),
    "south up": Affine.identity(),
    "rotated": Affine.rotation(33) @ Affine.scale(1, -1),
}
CASES = [(place, radius, "north up") for place in PLACES for radius in (MOON_M, MARS_M)]
CASES += [("60 N", MOON_M, "south up"), ("60 N", 1_560_800.0, "rotated")]


@pytest.mark.parametrize(("place", "radius", "grid"), CASES)
def test_positions_sizes_and_areas_are_true(tmp_path, place, radius, grid):
    projection, centre, inverse = PLACES[place]
    transform = (
        Affine.translation(*np.multiply(centre, radius))
        @ GRIDS[grid]
        @ Affine.translation(-SIDE / 2, -SIDE / 2)
    )

    def on_body(col, row):
        x, y = transform @ (np.asarray(col), np.asarray(row))
        return cartesian(*np.degrees(inverse(x / radius, y / radius)), radius)

    found = searched(
        write_raster(tmp_path / "a.tif", slope(), f"{projection} +R={radius}", transform)
    )
    plain = searched(
        write_raster(tmp_path / "b.tif", slope(), transform=Affine(1, 0, 0, 0, -1, 0))
    )[ROCKFALLS]
    rows = found[ROCKFALLS]
    here = on_body(rows["col"], rows["row"])
    assert len(rows) == len(plain) > 2
    assert np.linalg.norm(cartesian(rows["lon"], rows["lat"], radius) - here, axis=1).max() < 0.01
    assert rows["lon"].abs().max() <= 180

    across, down = (
        on_body(rows["col"] + 1, rows["row"]) - here,
        on_body(rows["col"], rows["row"] + 1) - here,
    )
    pixel_m2 = np.linalg.norm(np.cross(across, down), axis=1)
    np.testing.assert_allclose(
        rows["diameter_m"], plain["diameter_m"] * np.sqrt(pixel_m2), rtol=1e-3
    )
    heading = np.radians(plain["azimuth_deg"].to_numpy())[:, None]
    travel, east = np.sin(heading) * across - np.cos(heading) * down, np.cross([0, 0, 1], here)
    north = np.cross(here, east) / radius
    azimuth = np.degrees(np.arctan2((travel * east).sum(axis=1), (travel * north).sum(axis=1)))
    assert np.abs((rows["azimuth_deg"] - azimuth + 180) % 360 - 180).max() < 0.5

    km2 = SIDE**2 * pixel_m2.mean() / 1e6
    assert found[SURVEYED]["area_km2"].item() == pytest.approx(km2, rel=2e-3)
    inventory = merge_scenes([found])
    for name in ("surveyed", "boxes", "tracks"):
        shapes = inventory.tables[name]["geometry"].to_numpy()
        assert shapely.is_valid(shapes).all()
        assert np.abs(shapely.bounds(shapes)[:, ::2]).max() <= 180
    assert area_km2(inventory[SURVEYED]["geometry"].item(), radius) == pytest.approx(km2, rel=2e-3)
    assert (inventory[ROCKFALLS]["scenes_covering"] == 1).all()


@pytest.mark.parametrize("geographic", [False, True])
def test_stretched_ground_pixels_give_the_same_boulders(tmp_path, geographic):
    transform, crs = (
        Affine(1, 0, 5.3 * MOON_M, 0, -1, np.radians(60) * MOON_M + SIDE / 2),
        f"+proj=eqc +R={MOON_M}",
    )
    if geographic:
        transform, crs = (
            Affine.scale(np.degrees(1 / MOON_M)) @ transform,
            f"+proj=longlat +R={MOON_M}",
        )
    wide = searched(write_raster(tmp_path / "a.tif", slope().repeat(2, axis=1), crs, transform))
    plain, rows = (
        searched(write_raster(tmp_path / "b.tif", slope()))[ROCKFALLS].query("score > 0.6"),
        wide[ROCKFALLS],
    )
    assert (
        nearest_distances(plain[["col", "row"]], rows[["col", "row"]].to_numpy() / (2, 1)).max()
        < 1.5
    )
    assert rows.query("score > 0.6")["diameter_m"].median() == pytest.approx(
        plain["diameter_m"].median(), rel=0.15
    )
    assert wide[SURVEYED]["area_km2"].item() == pytest.approx(SIDE**2 / 1e6, rel=0.01)
    assert rows["lon"].to_numpy() == pytest.approx(np.degrees(5.3) - 360, abs=0.1)


@given(
    place=st.sampled_from(list(PLACES)),
    grid=st.sampled_from(list(GRIDS)),
    col=st.floats(0, 5000),
    row=st.floats(0, 5000),
    flat=st.booleans(),
)
def test_coordinates_make_the_round_trip(place, grid, col, row, flat):
    projection, centre, _ = PLACES[place]
    frame = Frame.of(pyproj.CRS(f"{projection} +a={MARS_M} +b={3_376_200 if flat else MARS_M}"))
    where = Georeference(
        frame, Affine.translation(*np.multiply(centre, MARS_M)) @ GRIDS[grid], (5000, 5000)
    )
    assert where.pixels(*where.lonlat(col, row)) == pytest.approx((col, row), abs=0.05)


@pytest.mark.parametrize(
    ("code", "is_graphic"),
    [(49900, False), (49901, True), (49902, False), (49911, True), (49912, False)],
)
def test_latitudes_come_out_planetocentric(tmp_path, code, is_graphic):
    unit = 1 if code < 49910 else np.radians(MARS_M)
    path = write_raster(
        tmp_path / "a.tif",
        slope()[:8, :8],
        f"IAU_2015:{code}",
        Affine.scale(unit) @ Affine(1e-5, 0, 30, 0, -1e-5, 45),
    )
    with open_scene(path) as scene:
        expected = np.degrees(np.arctan((3_376_200 / MARS_M) ** 2)) if is_graphic else 45
        assert scene.georeference.lonlat(0, 0) == pytest.approx((30, expected), abs=1e-7)


@pytest.mark.parametrize(
    ("crs", "transform", "reason"),
    [
        (None, None, "no map projection"),
        ("EPSG:4326", Affine(1, 0, 3000, 0, -1, -20000), "impossible latitudes"),
        (f"+proj=longlat +R={MOON_M}", Affine(1, 0, 0, 0, -1, 0), "impossible latitudes"),
    ],
)
def test_false_georeferencing_gives_pixels_and_says_so(tmp_path, crs, transform, reason):
    found = searched(write_raster(tmp_path / "a.tif", slope(), crs, transform))
    assert found.frame is None
    assert len(found[ROCKFALLS])
    assert found[ROCKFALLS][["lon", "lat", "diameter_m"]].isna().all(axis=None)
    assert reason in found.tables["scenes"]["message"].item()
