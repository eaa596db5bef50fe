"""Link the scenes' rockfalls into the inventory, and write its QGIS project."""

import json
from pathlib import Path

import pandas as pd
from snakemake.iocontainers import Snakemake

from catalogs import catalog_json, schema
from catalogs.files import write_whole
from catalogs.frames import Frame
from catalogs.inventory import merge_scenes
from catalogs.own_files import REPORT_FILES
from catalogs.project import Backdrop, is_users_own, project_xml
from pipeline.errors import InputError
from pipeline.mapping.edited_files import save_and_measure
from pipeline.mapping.terrain import Terrain, add_terrain
from pipeline.wording import counted, held_back_notice
from pipeline.workflow.results import PROJECT_NAMES
from pipeline.workflow.tracking import absolute

MOST_LISTED_FAILURES = 20


def run(job: Snakemake) -> None:
    """Update the inventory in place, and write the run's closing words to the stamp."""
    path = Path(job.params.inventory)
    for name in REPORT_FILES:  # whatever happens next, they describe other searches
        path.with_name(name).unlink(missing_ok=True)
    catalogs = [catalog_json.loads(Path(file).read_text()) for file in job.input.catalogs]
    terrain = Terrain.of(**job.params.options)
    judged_by_terrain = []
    for catalog, scene in zip(catalogs, job.params.scenes.values(), strict=True):
        record = catalog.tables[schema.SCENES.name]
        if record["path"].notna().all():
            record["path"] = str(absolute(scene))  # it may have moved since its search
        if add_terrain(catalog, terrain):
            judged_by_terrain.append(record["scene"].item())
    inventory = merge_scenes(catalogs)
    scenes = inventory[schema.SCENES]
    left_out = scenes[scenes["status"] != schema.OK]
    if (scenes["status"] == schema.FAILED).all():
        state = "left as it was, without its report" if path.exists() else "not written"
        reason = f"{path}: {state}, because no scene could be searched."
        raise InputError("\n".join([reason, *_listing(left_out)]))

    saved = save_and_measure(inventory, path, terrain)
    project = _write_project(path, Path(job.input.headers))
    count, mapped = saved.rockfalls, len(scenes) - len(left_out)
    lines = [f"{counted(count, 'rockfall')} from {counted(mapped, 'scene')} in {path}"]
    if saved.held_back:
        lines.append(held_back_notice(saved.held_back, path.name))
    if len(left_out):
        lines += [
            f"{len(left_out)} of {len(scenes)} scenes are NOT in the inventory;"
            " its `scenes` table lists them:",
            *_listing(left_out),
        ]
    lines += _listing(scenes[scenes["scene"].isin(judged_by_terrain)])
    in_qgis = f", or {project} in QGIS" if project else ""
    lines.append(f"Open {path.with_name('report.html')} in a browser{in_qgis}.")
    write_whole(Path(job.output.stamp), "\n".join(lines) + "\n")


def _listing(scenes: pd.DataFrame) -> list[str]:
    shown = scenes[["scene", "message"]].head(MOST_LISTED_FAILURES)
    return [f"  {scene}: {message}" for scene, message in shown.itertuples(index=False)]


def _write_project(inventory: Path, headers: Path) -> Path | None:
    """Write under the first name that the user has not saved a project of their own to."""
    backdrops = [
        Backdrop(**fields | {"path": Path(fields["path"]), "frame": Frame(*fields["frame"])})
        for header in json.loads(headers.read_text()).values()
        if (fields := header["backdrop"])
    ]
    free = [path for path in map(inventory.with_name, PROJECT_NAMES) if not is_users_own(path)]
    if not (backdrops and free):
        return None
    write_whole(free[0], project_xml(inventory, backdrops[0].frame.body.frame, backdrops))
    return free[0]
