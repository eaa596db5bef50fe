"""Spreading a scene's windows over Dask workers, which read the shared files themselves."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from distributed import Client, KilledWorker

from pipeline.errors import InputError
from pipeline.inference.engine import load_engine
from pipeline.inference.search import Part, batches, search_windows
from pipeline.inference.source import Source
from pipeline.inference.windows import Window
from pipeline.scenes.scene import Scene, open_scene
from pipeline.scenes.surveying import Settings

CONNECT_TIMEOUT_S = 10
_LOADING = threading.Lock()  # a worker's threads share one model and one open file


@contextmanager
def connected(address: str) -> Iterator[Client]:
    try:
        client = Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(
            f"{address}: no Dask scheduler answers there."
            " Start one with `dask scheduler`, or give none."
        ) from error
    with client:
        yield client


def search_on_cluster(
    client: Client, scene: Scene, windows: list[Window], settings: Settings, device: str
) -> Iterator[Part]:
    path = scene.path.absolute()
    tasks = client.map(
        _search,
        batches(windows),
        path=path,
        modified=path.stat().st_mtime_ns,
        settings=settings,
        device=device,
        pure=False,
    )
    try:
        yield from (task.result() for task in tasks)
    except KilledWorker as error:
        raise InputError(
            f"{path}: workers keep dying on it. Give each at least 2 GB of memory."
        ) from error


def _search(
    windows: list[Window], path: Path, modified: int, settings: Settings, device: str
) -> Part:
    with _LOADING:
        source, engine = _source(path, modified, settings.band), load_engine(settings.model, device)
    return Part.joined(
        search_windows(source, windows, engine, settings.min_score, settings.exhaustive)
    )


@lru_cache(maxsize=4)
def _source(path: Path, _modified: int, band: int | None) -> Source:
    return open_scene(path, band).searchable()
