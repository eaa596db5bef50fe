"""What the product makes of a scene, without searching it."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasterio.errors import RasterioError

from pipeline.errors import SceneError, explain
from pipeline.inference.windows import Window
from pipeline.scenes.content import check_is_searchable
from pipeline.scenes.georeference import Georeference
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene
from pipeline.wording import printable

SAMPLED_ROWS = 48
OVERVIEW_PX = 512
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
    raster = scene.raster
    raster.prepare_search()
    if raster.collar:
        scene.notes.append("its black border is not declared as nodata, but is taken as such")
    valid_share, valid = _valid_values(scene)
    scale, offset, _ = scene.calibration
    valid = valid * scale + offset
    return {
        "valid_share": round(valid_share, 3),
        "value_range": [float(f"{value:.7g}") for value in (valid.min(), valid.max())]
        if len(valid)
        else None,
    }


def _valid_values(scene: Scene) -> tuple[float, NDArray]:
    """The share of the scene that holds data, and a sample of its values."""
    raster, (height, width) = scene.raster, scene.raster.shape
    is_small = height * width <= READ_WHOLE_UP_TO_PX
    if raster.is_jp2 and not is_small:  # each row would take a strip of hundreds to decode
        overview = raster.overview(Window(0, 0, width, height), OVERVIEW_PX)
        fill = raster.collar.fill if raster.collar else raster.nodata
        values = scene.inner_samples
        return float(np.mean((overview != fill) & ~np.isnan(overview))), values[~np.isnan(values)]
    # Evenly spaced rows, the last among them, so that a truncated file shows.
    rows = np.linspace(0, height - 1, height if is_small else min(height, SAMPLED_ROWS))
    values = np.concatenate(
        [raster.values(slice(row, row + 1), slice(0, width))[0] for row in map(round, rows)]
    )
    return float(np.mean(~np.isnan(values))), values[~np.isnan(values)]
