"""What the product makes of a scene, without searching it."""

from pathlib import Path
from typing import Any

import numpy as np
from rasterio.errors import RasterioError

from pipeline.errors import SceneError, explain
from pipeline.scenes.content import check_is_searchable
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene
from pipeline.wording import printable

SAMPLED_ROWS = 48
READ_WHOLE_UP_TO_PX = 4_000_000


def inspect(path: Path, band: int | None = None, body: str | None = None) -> dict[str, Any]:
    """Facts about a scene. `problem` says why `detect` would refuse it, if it would."""
    facts: dict[str, Any] = {"path": printable(str(path)), "problem": None}
    try:
        with open_scene(path, band, body) as scene:
            dataset = scene.raster.dataset
            facts |= {"format": dataset.driver, "width": dataset.width, "height": dataset.height}
            facts |= {
                "type": dataset.dtypes[0],
                "band": "luminance" if scene.raster.is_colour else scene.raster.band,
                "bands": dataset.count,
                "notes": scene.notes,
            }
            facts |= (
                scene.product()
                | (_location(scene.georeference) if scene.georeference else {})
                | _values(scene)
            )
            check_is_searchable(scene, False, body)
            if scene.view is not scene.raster:
                scene.notes.append(
                    "ground pixels are far from square, so the image is resampled for the search"
                )
    except (SceneError, RasterioError, OSError) as error:
        facts["problem"] = explain(error)
    return facts


def _location(georeference: Georeference) -> dict[str, Any]:
    height, width = georeference.shape
    corners = np.column_stack(georeference.lonlat([0, width, width, 0], [0, 0, height, height]))
    operation = georeference.frame.crs.coordinate_operation
    return {
        "body": georeference.frame.body.name,
        "radius_m": georeference.frame.radius_m,
        "projection": operation.method_name
        if operation and georeference.frame.crs.is_projected
        else "Geographic",
        "centre_lon_lat": np.round(georeference.lonlat(width / 2, height / 2), 6).tolist(),
        "footprint_lon_lat": [
            corner for corner in corners.round(6).tolist() if np.isfinite(corner).all()
        ],
        "ground_pixel_m": np.linalg.norm(georeference.central_steps, axis=0).round(4).tolist(),
    }


def _values(scene: Scene) -> dict[str, Any]:
    """From evenly spaced rows, the last among them, so that a truncated file shows."""
    raster = scene.raster
    raster.prepare_search()
    if raster.collar:
        scene.notes.append("its black border is not declared as nodata, but is taken as such")
    height, width = raster.shape
    count = height if height * width <= READ_WHOLE_UP_TO_PX else min(height, SAMPLED_ROWS)
    rows = np.linspace(0, height - 1, count).round().astype(int)
    values = np.concatenate(
        [raster.values(slice(row, row + 1), slice(0, width))[0] for row in rows.tolist()]
    )
    valid = values[~np.isnan(values)]
    scale, offset, _ = scene.calibration
    valid = valid * scale + offset
    return {
        "valid_share": round(len(valid) / len(values), 3),
        "value_range": [float(f"{value:.7g}") for value in (valid.min(), valid.max())]
        if len(valid)
        else None,
    }
