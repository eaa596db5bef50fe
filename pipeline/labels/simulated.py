"""A simulated label set: rendered scenes as GeoTIFFs on a body, with their labels and truth."""

from pathlib import Path

import numpy as np
import pandas as pd
import rasterio
from affine import Affine

from catalogs.files import write_whole, written_aside
from catalogs.frames import IAU_SPHERES
from catalogs.own_files import SIMULATED_TABLE, check_replaceable
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.windows import round_up
from pipeline.scenes.grey import as_grey
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import SIMULATED_TAG
from pipeline.simulation.conditions import CLEAR, Conditions
from pipeline.simulation.planted import PlantedScene, plant

PIXEL_M = {"Moon": 1.0, "Mars": 0.25}
SITE_LON_LAT = (30.0, 20.0)
SCENES_PER_SEED = 10_000


def write_simulated_scenes(
    out: Path, count: int, side_px: int = 768, body: str = "Moon", seed: int = 0, hard: bool = False
) -> Path:
    """Write adjoining scenes to `out`/scenes, with truth.csv and labels.csv; return the last.

    `hard` gives all sizes, suns and clutter, in place of clear slopes.
    """
    radius_m, pixel_m, (lon, lat) = IAU_SPHERES[body][2], PIXEL_M[body], SITE_LON_LAT
    crs = f"+proj=eqc +lat_ts={lat} +lon_0={lon} +R={radius_m}"
    side_px, columns = round_up(side_px), int(np.ceil(np.sqrt(count)))
    for name in ("labels.csv", "truth.csv"):
        check_replaceable(out / name, SIMULATED_TABLE)
    labels, truths = [], []
    for index in range(count):
        planted = plant(side_px, SCENES_PER_SEED * seed + index, Conditions() if hard else CLEAR)
        path = out / "scenes" / f"simulated-{index + 1:03}.tif"
        south_m, east_m = np.multiply(divmod(index, columns), side_px * pixel_m)
        corner = Affine.translation(east_m, np.radians(lat) * radius_m - south_m)
        _write_geotiff(path, planted, crs, corner @ Affine.scale(pixel_m, -pixel_m))
        labels += _label_rows(path, planted)
        truths.append(_truth(path, planted, pixel_m))
    write_whole(out / "truth.csv", pd.concat(truths).to_csv(index=False))
    write_whole(out / "labels.csv", "\n".join(labels) + "\n")
    return out / "labels.csv"


def _write_geotiff(path: Path, planted: PlantedScene, crs: str, transform: Affine) -> None:
    height, width = planted.pixels.shape
    profile = {"count": 1, "dtype": "uint8", "nodata": 0, "compress": "deflate"}
    with (
        written_aside(path) as scratch,
        rasterio.open(
            scratch, "w", "GTiff", width, height, crs=crs, transform=transform, **profile
        ) as file,
    ):
        file.write(np.where(np.isnan(planted.pixels), 0, as_grey(planted.pixels).clip(min=1)), 1)
        file.update_tags(**{SIMULATED_TAG: "yes"}, INCIDENCE_ANGLE=f"{planted.incidence_deg:.1f}")


def _label_rows(path: Path, planted: PlantedScene) -> list[str]:
    rows = [
        f"{path.name},{left:.1f},{top:.1f},{right:.1f},{bottom:.1f},rockfall"
        for left, top, right, bottom in Rockfalls.from_geometry(planted.geometry).box
    ]
    return rows or [f"{path.name},,,,,"]


def _truth(path: Path, planted: PlantedScene, pixel_m: float) -> pd.DataFrame:
    rockfalls = Rockfalls.from_geometry(planted.geometry)
    boulders = rockfalls.boulder.astype(float)
    with open_scene(path) as scene:
        assert scene.georeference
        lon, lat = scene.georeference.lonlat(*boulders.T)
        azimuth, _ = scene.georeference.between(boulders, boulders + rockfalls.heading)
    return pd.DataFrame(
        {
            "scene": path.name,
            "lon": lon,
            "lat": lat,
            "col": boulders[:, 0],
            "row": boulders[:, 1],
            "azimuth_deg": azimuth,
            "diameter_m": rockfalls.diameter * pixel_m,
            "track_length_m": planted.track_length_px * pixel_m,
        }
    )
