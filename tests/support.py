"""Generated data that many tests share."""

import re
import sqlite3
import subprocess
import sys
import warnings
from contextlib import closing
from functools import cache
from pathlib import Path

import geopandas as gpd
import numpy as np
import pandas as pd
import pyproj
import rasterio
import shapely
from affine import Affine
from pyogrio import raw

from catalogs.frames import Frame
from catalogs.schema import Catalog
from catalogs.sphere import area_km2, on_sphere
from pipeline.mapping.mapper import SceneMapper
from pipeline.mapping.settings import SearchSettings
from pipeline.scenes.grey import as_grey
from pipeline.scenes.opening import open_scene
from pipeline.simulation.conditions import CLEAR
from pipeline.simulation.planted import plant

ROOT = Path(__file__).parents[1]
MOON_M, MARS_M = 1_737_400.0, 3_396_190.0
MOON = f"+proj=eqc +R={MOON_M}"
MARS = f"+proj=eqc +R={MARS_M}"
METRE_GRID = Affine(1, 0, 5000, 0, -1, 9000)
MOON_FRAME = Frame.of(pyproj.CRS(MOON))
PDS3 = """PDS_VERSION_ID = PDS3
PRODUCT_ID = "ESP_000001_1655_RED"
TARGET_NAME = "MARS"
START_TIME = 2009-01-22T09:07:38.054
INCIDENCE_ANGLE = 58.5 <DEG>
OBJECT = IMAGE_MAP_PROJECTION
  MAP_PROJECTION_TYPE = "EQUIRECTANGULAR"
  A_AXIS_RADIUS = 3395.582 <KM>
  B_AXIS_RADIUS = 3395.582 <KM>
  C_AXIS_RADIUS = 3395.582 <KM>
  COORDINATE_SYSTEM_NAME = PLANETOCENTRIC
  POSITIVE_LONGITUDE_DIRECTION = {direction}
  CENTER_LATITUDE = -10.0 <DEG>
  CENTER_LONGITUDE = 170.0 <DEG>
  MAP_SCALE = 0.5 <METERS/PIXEL>
  LINE_PROJECTION_OFFSET = -1600000.5 <PIXEL>
  SAMPLE_PROJECTION_OFFSET = -700000.5 <PIXEL>
END_OBJECT = IMAGE_MAP_PROJECTION
{pixels}
END
"""
IMAGE = (
    "OBJECT = IMAGE\nLINES = 640\nLINE_SAMPLES = 640\nBANDS = 1\n"
    "SAMPLE_TYPE = UNSIGNED_INTEGER\nSAMPLE_BITS = 8\nCORE_NULL = 0\nEND_OBJECT = IMAGE"
)
RAW = "RECORD_TYPE = FIXED_LENGTH\nRECORD_BYTES = 640\n^IMAGE = {}\n" + IMAGE


@cache
def planted(seed=1, side=640):
    return plant(side, seed, CLEAR)


def slope(seed=1, side=640):
    """A rendered slope in eight bits, with no black pixel."""
    return as_grey(planted(seed, side).pixels).clip(min=1)


def write_raster(
    path, pixels, crs=MOON, transform=METRE_GRID, driver="GTiff", tags=None, **profile
):
    bands = pixels[None] if pixels.ndim == 2 else pixels
    path.parent.mkdir(parents=True, exist_ok=True)
    count, height, width = bands.shape
    with (
        warnings.catch_warnings(action="ignore"),
        rasterio.open(
            path, "w", driver, width, height, count, crs, crs and transform, bands.dtype, **profile
        ) as file,
    ):
        file.write(bands)
        file.update_tags(**tags or {})
    return path


def pds3_product(label, pixels, direction="EAST"):
    """A Martian image of 640 px behind a detached label. Returns the image's file."""
    image = label.with_suffix(".IMG")
    label.write_text(PDS3.format(direction=direction, pixels=RAW.format(f'"{image.name}"')))
    image.write_bytes(pixels.tobytes())
    return image


def searched(path, **settings):
    """The catalogue of a scene, which must not be at fault."""
    with open_scene(path) as scene:
        return SceneMapper(SearchSettings.of(**settings), "cpu").map_scene(scene, path.name)


def layer(path, name="rockfalls"):
    return gpd.read_file(path, layer=name)


def command(name, *arguments, **options):
    call = [sys.executable, "-m", f"pipeline.{name}", *map(str, arguments)]
    return subprocess.run(call, capture_output=True, text=True, check=False, **options)


def snakemake_call(*arguments, **config):
    call = [sys.executable, "-m", "snakemake", "-s", ROOT / "Snakefile", "-j4", *arguments]
    settings = ["--config", *(f"{key}={value}" for key, value in config.items())] if config else []
    return [*call, *settings]


def snakemake(folder, *arguments, check=True, **config):
    call = snakemake_call(*arguments, **config)
    done = subprocess.run(call, cwd=folder, capture_output=True, text=True, check=False)
    assert not (check and done.returncode), done.stdout + done.stderr
    return done


def rules_run(done):
    return re.findall(r"Finished jobid: \d+ \(Rule: (\w+)\)", done.stderr)


def edit(path, statement, *values):
    """SQL on a GeoPackage that leaves geometry alone, as an attribute edit in a GIS does."""
    with closing(sqlite3.connect(path)) as database, database:
        for name in ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY"):
            database.create_function(name, 1, lambda _: 0)
        database.execute(statement, values)


def add_points(path, points, **fields):
    """Through GDAL, as QGIS adds them."""
    columns = [
        np.broadcast_to(
            np.array(value, object if isinstance(value, str) else None), len(points)
        ).copy()
        for value in fields.values()
    ]
    geometry = shapely.to_wkb(shapely.points(np.array(points, float)))
    raw.write(
        path,
        geometry,
        columns,
        list(fields),
        layer="rockfalls",
        geometry_type="Point",
        crs=layer(path, "surveyed").crs.to_wkt(),
        append=True,
    )


def catalog(
    points,
    scene="a.tif",
    scores=0.8,
    diameters=5.0,
    bounds=(0, 0, 1000, 1000),
    date=None,
    frame=MOON_FRAME,
    path=None,
    signature=None,
):
    """What a search would report at these map positions, in a scene of 1 m pixels."""
    x, y = np.reshape(points, (-1, 2)).astype(float).T
    lon, lat = frame.to_lonlat(x, y)
    col, row = x - bounds[0], bounds[3] - y
    rockfalls = pd.DataFrame(
        {"id": np.arange(len(x)), "lon": lon, "lat": lat, "col": col, "row": row}
    ).assign(
        scene=scene,
        score=scores,
        diameter_m=diameters,
        diameter_px=diameters,
        azimuth_deg=90.0,
        col_min=col - 40,
        row_min=row - 20,
        col_max=col + 20,
        row_max=row + 20,
        geometry=shapely.points(x, y),
    )
    boxes = rockfalls[["scene", "score"]].assign(
        rockfall_id=rockfalls["id"], geometry=shapely.box(x - 40, y - 20, x + 20, y + 20)
    )
    area = shapely.box(*bounds)
    km2 = area_km2(on_sphere(np.array([area]), frame.to_lonlat), frame.radius_m)
    record = {
        "scene": scene,
        "status": "ok",
        "date": date,
        "pixel_size_m": 1.0,
        "simulated": False,
        "model": "m",
    }
    record |= {"path": path and str(path), "signature": signature, "settings": '{"band": null}'}
    surveyed = pd.DataFrame({"scene": scene, "area_km2": km2, "geometry": [area]})
    return Catalog(
        frame,
        {
            "rockfalls": rockfalls,
            "boxes": boxes,
            "surveyed": surveyed,
            "scenes": pd.DataFrame([record]),
        },
    )


def nearest_distances(ours, theirs):
    return np.linalg.norm(np.asarray(ours)[:, None] - np.asarray(theirs), axis=-1).min(
        axis=1, initial=np.inf
    )
