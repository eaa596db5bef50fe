"""Rendered scenes as GeoTIFFs on a body, with their truth."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import rasterio
from affine import Affine
from numpy.typing import NDArray

from catalogs.frames import IAU_SPHERES
from models import layout
from pipeline.figures.grey import as_grey
from pipeline.files import write_whole, written_aside
from pipeline.scenes.scene import SIMULATED_TAG, open_scene
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render

PIXEL_M = {"Moon": 1.0, "Mars": 0.25}
SITE_LON_LAT = (30.0, 20.0)
FIRST_SEED = 4_000_000_000  # far from the seeds of any training


@dataclass(frozen=True)
class Planted:
    pixels: NDArray
    geometry: NDArray  # rows as in models.layout, less the score
    clarity: NDArray
    track_length_px: NDArray  # as far as it stays in the image
    incidence_deg: float


def plant(side_px: int, seed: int, conditions: Conditions) -> Planted:
    scene = render(Canvas.seeded(1, side_px, FIRST_SEED + seed), conditions)
    kept = scene.is_rockfall[0]
    points, on_track = scene.track_points[0, kept].numpy(), scene.on_track[0, kept].numpy()
    shown = np.logical_and.accumulate(
        on_track & ((points > 0) & (points < side_px)).all(axis=-1), axis=1
    )
    lengths = (np.linalg.norm(np.diff(points, axis=1), axis=-1) * shown[:, 1:]).sum(axis=1)
    geometry, clarity = scene.geometry[0, kept].numpy(), scene.clarity[0, kept].numpy()
    return Planted(
        scene.pixels[0].numpy(), geometry, clarity, lengths, float(scene.incidence_deg[0])
    )


def write_survey(
    out: Path, count: int, side_px: int, body: str, seed: int, conditions: Conditions
) -> Path:
    """Scenes side by side in `out`/scenes, with labels.csv and truth.csv beside that folder."""
    radius, pixel_m, (lon, lat) = IAU_SPHERES[body][2], PIXEL_M[body], SITE_LON_LAT
    crs = f"+proj=eqc +lat_ts={lat} +lon_0={lon} +R={radius}"
    columns, step = int(np.ceil(np.sqrt(count))), side_px * pixel_m
    labels, truths = [], []
    for index in range(count):
        planted = plant(side_px, 10_000 * seed + index, conditions)
        path = out / "scenes" / f"simulated-{index + 1:03}.tif"
        corner = Affine.translation(
            index % columns * step, np.radians(lat) * radius - index // columns * step
        )
        profile = {
            "width": side_px,
            "height": side_px,
            "count": 1,
            "dtype": "uint8",
            "nodata": 0,
            "compress": "deflate",
        }
        with (
            written_aside(path) as scratch,
            rasterio.open(
                scratch,
                "w",
                "GTiff",
                crs=crs,
                transform=corner @ Affine.scale(pixel_m, -pixel_m),
                **profile,
            ) as file,
        ):
            file.write(
                np.where(np.isnan(planted.pixels), 0, as_grey(planted.pixels).clip(min=1)), 1
            )
            file.update_tags(
                **{SIMULATED_TAG: "yes", "INCIDENCE_ANGLE": f"{planted.incidence_deg:.1f}"}
            )
        boxes = planted.geometry[:, layout.BOX]
        labels += [
            f"{path.name},{x1:.1f},{y1:.1f},{x2:.1f},{y2:.1f},rockfall" for x1, y1, x2, y2 in boxes
        ] or [f"{path.name},,,,,"]
        truths.append(_truth(path, planted, pixel_m))
    write_whole(out / "truth.csv", pd.concat(truths).to_csv(index=False))
    write_whole(out / "labels.csv", "\n".join(labels) + "\n")
    return out / "labels.csv"


def _truth(path: Path, planted: Planted, pixel_m: float) -> pd.DataFrame:
    boulders = planted.geometry[:, layout.BOULDER].astype(float)
    with open_scene(path) as scene:
        assert scene.place
        lon, lat = scene.place.lonlat(*boulders.T)
        azimuth, _ = scene.place.between(boulders, boulders + planted.geometry[:, layout.HEADING])
    sizes = {
        "diameter_m": planted.geometry[:, layout.DIAMETER] * pixel_m,
        "track_length_m": planted.track_length_px * pixel_m,
    }
    return pd.DataFrame(
        {
            "scene": path.name,
            "lon": lon,
            "lat": lat,
            "col": boulders[:, 0],
            "row": boulders[:, 1],
            "azimuth_deg": azimuth,
        }
        | sizes
    )
