"""Searching many scenes, each into a GeoPackage of its own."""

import logging
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from catalogs.schema import FAILED, SCENES, Catalog, failed_scene
from pipeline.cores import mapped_ahead
from pipeline.errors import USER_ERRORS, ClusterError, InputError, explain
from pipeline.mapping.edited_files import save_and_measure
from pipeline.mapping.mapper import SceneMapper, log_notes, open_mapper
from pipeline.mapping.outputs import Outputs, is_single_file
from pipeline.mapping.settings import SearchSettings
from pipeline.mapping.terrain import Terrain, add_terrain
from pipeline.scenes.finding import find_scenes
from pipeline.wording import held_back_notice, printable

logger = logging.getLogger(__name__)

SCENES_AT_ONCE_ON_A_CLUSTER = 32


@dataclass(frozen=True)
class Outcome:
    """What became of one scene. `file` is None if it failed."""

    scene: Path
    file: Path | None = None
    rockfalls: int = 0
    problem: str | None = None  # why it failed


def detect_each(
    scenes: str | Path | Iterable[str | Path],
    out: str | Path = ".",
    *,
    model: str | Path | None = None,
    min_score: float | None = None,
    device: str = "auto",
    dem: str | Path | None = None,
    downhill: bool = False,
    exhaustive: bool = False,
    band: int | None = None,
    force: bool = False,
    body: str | None = None,
    scheduler: str | None = None,
) -> Iterator[Outcome]:
    """Yield one outcome per scene, as each is finished. A bad scene does not stop the others."""
    out, paths = Path(out), list(find_scenes(scenes, skip=[Path(dem)] if dem else []).values())
    if is_single_file(out) and len(paths) > 1:
        raise InputError(
            f"{out}: one file cannot take {len(paths)} scenes."
            " Give a folder, or run `rockfall inventory`."
        )
    settings = SearchSettings.of(model, min_score, exhaustive, band, force, body)
    terrain = Terrain.of(dem, downhill, body)
    outputs = Outputs(out)
    with open_mapper(settings, device, scheduler) as mapper:
        catalogs = _catalogs(mapper, paths, SCENES_AT_ONCE_ON_A_CLUSTER if scheduler else 1)
        for path, catalog in zip(paths, catalogs, strict=True):
            yield _save(path, catalog, terrain, outputs)


def _catalogs(mapper: SceneMapper, paths: list[Path], at_once: int) -> Iterator[Catalog]:
    """The next scenes are searched while the caller saves the last."""

    def catalog_of(path: Path) -> Catalog:
        try:
            return mapper.map_file(path, printable(path.name))
        except (OSError, ClusterError) as error:  # the other scenes may well be spared
            return failed_scene(path.name, explain(error))

    if len(paths) == 1:  # on this thread, where Ctrl-C stops it at once
        yield catalog_of(paths[0])
        return
    with ThreadPoolExecutor(at_once) as pool:
        yield from mapped_ahead(pool, catalog_of, paths, at_once)


def _save(path: Path, catalog: Catalog, terrain: Terrain | None, outputs: Outputs) -> Outcome:
    record = catalog.tables[SCENES.name].iloc[0]
    if record["status"] == FAILED:
        return Outcome(path, problem=record["message"])
    try:
        add_terrain(catalog, terrain)
        file = outputs.path_for(catalog)
        saved = save_and_measure(catalog, file, terrain)
    except USER_ERRORS as error:
        return Outcome(path, problem=explain(error))
    log_notes(catalog)
    if saved.held_back:
        logger.warning(held_back_notice(saved.held_back, file))
    return Outcome(path, file, saved.rockfalls)
