"""Read each scene's shape, and what QGIS needs to draw it."""

import json
from contextlib import suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np
from snakemake.iocontainers import Snakemake

from catalogs.files import write_whole
from pipeline.errors import SceneError
from pipeline.scenes.content import check_is_searchable
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene

STRETCH_PERCENTILES = (0.2, 99.8)


def run(job: Snakemake) -> None:
    band, force, body = (job.params.options[key] for key in ("band", "force", "body"))
    headers: dict[str, dict[str, Any]] = {}
    for key, path in job.params.scenes.items():
        # The `detect` job of a faulty scene meets the same fault, and records it.
        with suppress(SceneError), open_scene(Path(path), band, body) as scene:
            check_is_searchable(scene, force, body)
            headers[key] = {"shape": scene.view.shape, "backdrop": _backdrop(key, scene)}
    write_whole(Path(job.output.headers), json.dumps(headers))


def _backdrop(key: str, scene: Scene) -> dict[str, Any] | None:
    """The fields of `catalogs.project.Backdrop`, as JSON can hold them."""
    if scene.georeference is None:
        return None
    (height, width), values = scene.raster.shape, np.concatenate(scene.samples)
    cols, rows = [0, width, width, 0, width / 2], [0, 0, height, height, height / 2]
    corners = np.column_stack(scene.georeference.lonlat(cols, rows))
    has_values = np.isfinite(values).any()
    return {
        "name": key,
        "path": str(scene.path),
        "frame": astuple(scene.georeference.frame),
        "band": scene.raster.band,
        "stretch": np.nanpercentile(values, STRETCH_PERCENTILES).tolist()
        if has_values
        else [0, 255],
        "corners": corners[np.isfinite(corners).all(axis=1)].tolist(),
    }
