"""Spreading a scene's windows over Dask workers, which read the shared files themselves."""

import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from distributed import Client, KilledWorker

from pipeline.errors import ClusterError, SceneError
from pipeline.inference.findings import Findings
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import search_windows
from pipeline.inference.source import Source
from pipeline.inference.windows import Window, batches
from pipeline.mapping.settings import SearchSettings
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene

CONNECT_TIMEOUT_S = 10
_LOADING = threading.Lock()  # a worker's threads share one model and one open file


@contextmanager
def connected(address: str) -> Iterator[Client]:
    """A client of the scheduler at `address`, closed at the end of the block."""
    try:
        client = Client(address, timeout=CONNECT_TIMEOUT_S, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ClusterError(
            f"{address}: no Dask scheduler answers there."
            " Start one with `dask scheduler`, or give none."
        ) from error
    with client:
        yield client


def search_on_cluster(
    client: Client, scene: Scene, windows: list[Window], settings: SearchSettings, device: str
) -> Iterator[Findings]:
    """The `WindowSearch` that hands each batch of windows to a worker."""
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
        raise ClusterError(
            f"{path}: workers keep dying on it. Give each at least 2 GB of memory."
        ) from error
    except CancelledError as error:
        raise ClusterError(f"{path}: the Dask scheduler was lost. Start it again.") from error


def _search(
    windows: list[Window], path: Path, modified: int, settings: SearchSettings, device: str
) -> Findings:
    with _LOADING:
        source, engine = _source(path, modified, settings.band), load_engine(settings.model, device)
    return Findings.concatenate(
        search_windows(source, windows, engine, settings.min_score, settings.exhaustive)
    )


@lru_cache(maxsize=4)
def _source(path: Path, _modified: int, band: int | None) -> Source:
    try:
        scene = open_scene(path, band)
    except SceneError as error:  # the client has opened it, so the scene is not at fault
        raise ClusterError(
            f"{path}: a Dask worker cannot open it. Workers need the scenes at the same paths."
        ) from error
    return scene.searchable()
