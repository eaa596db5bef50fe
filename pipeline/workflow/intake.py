"""What the workflow learns from its scenes' headers."""

import json
from dataclasses import astuple
from pathlib import Path
from typing import Any

import numpy as np

from catalogs import project
from catalogs.frames import Body, Frame
from catalogs.geopackage import opened
from catalogs.schema import SCENES
from pipeline.errors import InputError
from pipeline.files import write_whole
from pipeline.scenes.elevation import Elevation
from pipeline.scenes.scene import Scene, open_scene
from pipeline.workflow.job import Job


def take_in(job: Job) -> dict[str, dict[str, Any]]:
    """By work name: the scene's shape and what QGIS needs to draw it, or its `problem`."""
    if not job.scenes:
        raise InputError(
            f"{job.config['labels']}: labels were given, but no scenes to map."
            " Add scenes=FOLDER to --config."
        )
    bodies: dict[str, Body] = {}
    is_simulated: dict[str, bool] = {}
    if job.inventory.exists():
        with opened(job.inventory) as file:
            bodies |= {str(job.inventory): file.frame.body} if file.frame else {}
            is_simulated |= {
                str(job.inventory): bool(row["simulated"])
                for row in file.rows(SCENES.name, "simulated NOT NULL")
            }
    found: dict[str, dict[str, Any]] = {}
    for name, (_, path) in job.scenes.items():
        try:
            with open_scene(Path(path), job.config["band"]) as scene:
                if not job.config["force"]:
                    scene.check_is_image()
                found[name] = {"shape": scene.view.shape, "backdrop": _backdrop(scene)}
                bodies |= {path: scene.place.frame.body} if scene.place else {}
                is_simulated[path] = scene.is_simulated
        except InputError as error:
            found[name] = {"problem": str(error)}

    for path, body in bodies.items():
        first_path, first = next(iter(bodies.items()))
        if not body.is_same(first):
            raise InputError(
                f"{path}: is of {body.name}, but {first_path} is of {first.name}."
                " Make one inventory per body, each with its own `out`."
            )
    if len(examples := {simulated: path for path, simulated in is_simulated.items()}) > 1:
        raise InputError(
            f"{examples[True]}: is simulated, but {examples[False]} is real."
            " Keep them apart, each with its own `out`."
        )
    if job.config["dem"] and bodies:
        Elevation(Path(job.config["dem"])).check_body(next(iter(bodies.values())))
    return found


def _backdrop(scene: Scene) -> dict[str, Any] | None:
    if scene.place is None:
        return None
    (height, width), values = scene.raster.shape, np.concatenate(scene.samples)
    corners = np.column_stack(
        scene.place.lonlat([0, width, width, 0, width / 2], [0, 0, height, height, height / 2])
    )
    return {
        "frame": astuple(scene.place.frame),
        "band": scene.raster.band,
        "stretch": np.nanpercentile(values, [0.2, 99.8]).tolist()
        if np.isfinite(values).any()
        else [0, 255],
        "corners": corners[np.isfinite(corners).all(axis=1)].tolist(),
    }


def write_project(job: Job) -> None:
    """inventory.qgs; or, once the user has saved their own over it, inventory-generated.qgs."""
    ingested = json.loads((job.work / "ingested.json").read_text())
    backdrops = [
        project.Backdrop(key, Path(path), **facts | {"frame": Frame(*facts["frame"])})
        for name, (key, path) in job.scenes.items()
        if (facts := ingested[name].get("backdrop"))
    ]
    targets = (job.out / name for name in ("inventory.qgs", "inventory-generated.qgs"))
    if backdrops and (
        target := next((path for path in targets if not project.is_users_own(path)), None)
    ):
        write_whole(
            target, project.project_xml(job.inventory, backdrops[0].frame.body.frame, backdrops)
        )
