"""Refusing, before any work is done, scenes that cannot share an inventory."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from catalogs.frames import Body
from catalogs.geopackage import opened
from catalogs.schema import SCENES
from pipeline.errors import InputError, SceneError
from pipeline.scenes.content import check_is_searchable
from pipeline.scenes.opening import open_scene


def common_body(
    inventory: Path, scenes: Iterable[Path], band: int | None, force: bool, body: str | None
) -> Body | None:
    """The body of the inventory and of all the scenes, or None if none is georeferenced.

    Raises for two bodies, and for simulated beside real. Scenes that will fail do not count.
    """
    bodies, is_simulated = _of_inventory(inventory)
    for path in scenes:
        with suppress(SceneError), open_scene(path, band, body) as scene:
            its_body = scene.georeference.frame.body if scene.georeference else None
            is_new_body = its_body and not any(map(its_body.is_same, bodies.values()))
            is_new_kind = scene.is_simulated not in is_simulated.values()
            if is_new_body or is_new_kind:  # the check reads pixels, so only where it could matter
                check_is_searchable(scene, force, body)
            if its_body and is_new_body:
                bodies[path] = its_body
            if is_new_kind:
                is_simulated[path] = scene.is_simulated
        if len(bodies) > 1:
            (first_path, first), (_, other) = bodies.items()
            raise InputError(
                f"{path}: is of {other.name}, but {first_path} is of {first.name}."
                " Make one inventory per body, each with its own `out`."
            )
        if len(is_simulated) > 1:
            real, simulated = sorted(is_simulated, key=is_simulated.__getitem__)
            raise InputError(
                f"{simulated}: is simulated, but {real} is real."
                " Keep them apart, each with its own `out`."
            )
    return next(iter(bodies.values()), None)


def _of_inventory(path: Path) -> tuple[dict[Path, Body], dict[Path, bool]]:
    """The body of an earlier run's inventory and whether it is simulated, each by its path."""
    if not path.exists():
        return {}, {}
    with opened(path) as file:
        scenes = file.rows(SCENES.name, "simulated NOT NULL LIMIT 1")
        bodies = {path: file.frame.body} if file.frame else {}
        return bodies, {path: bool(scenes[0]["simulated"])} if scenes else {}
