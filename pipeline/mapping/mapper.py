"""From a scene to its catalogue. The command, the workflow and the Python API all call this."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tqdm import tqdm

from catalogs.schema import SCENES, Catalog, failed_scene
from pipeline.errors import SceneError
from pipeline.inference.findings import Findings
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import search_windows
from pipeline.inference.windows import Window, batches, plan_windows
from pipeline.mapping.measure import measure
from pipeline.mapping.settings import SearchSettings
from pipeline.scenes.content import check_is_searchable
from pipeline.scenes.opening import open_scene
from pipeline.scenes.scene import Scene
from pipeline.tracks.tracing import trace_tracks

logger = logging.getLogger(__name__)

WindowSearch = Callable[[Scene, list[Window], SearchSettings, str], Iterator[Findings]]
"""Searches a scene's windows on a device, and yields the findings of each of their `batches`."""


def search_here(
    scene: Scene, windows: list[Window], settings: SearchSettings, device: str
) -> Iterator[Findings]:
    """The `WindowSearch` that runs in this process."""
    engine = load_engine(settings.model, device)
    source, is_whole = scene.searchable(), windows == plan_windows(scene.view.shape)
    with scene.raster.swept() if is_whole else nullcontext():
        yield from search_windows(source, windows, engine, settings.min_score, settings.exhaustive)


@dataclass(frozen=True)
class SceneMapper:
    """Searches scenes with one set of settings, and measures what it finds."""

    settings: SearchSettings
    device: str = "auto"
    window_search: WindowSearch = search_here

    def map_file(self, path: Path, key: str) -> Catalog:
        """The catalogue of the scene in a file; if the scene is at fault, one that says so.

        Any other failure is raised, since a second attempt may succeed.
        """
        try:
            with open_scene(path, self.settings.band, self.settings.body) as scene:
                return self.map_scene(scene, key)
        except SceneError as error:
            return failed_scene(key, str(error))

    def map_scene(self, scene: Scene, key: str) -> Catalog:
        """The catalogue of an open scene, whose rows name the scene by `key`."""
        check_is_searchable(scene, self.settings.force, self.settings.body)
        findings = self.search(scene)
        if not findings.coverage:
            scene.notes.append("every pixel is nodata, so nothing was searched")
        tracks = trace_tracks(scene.view, findings.rockfalls)
        return measure(scene, findings, tracks, key, self.settings.record())

    def search(self, scene: Scene, windows: list[Window] | None = None) -> Findings:
        """Search a scene, or some of its windows. The findings are in the pixels of its view."""
        windows = plan_windows(scene.view.shape) if windows is None else windows
        parts = self.window_search(scene, windows, self.settings, self.device)
        return Findings.of_image(_with_progress(parts, windows, scene.path.name), scene.view.shape)


@contextmanager
def open_mapper(
    settings: SearchSettings, device: str = "auto", scheduler: str | None = None
) -> Iterator[SceneMapper]:
    """A mapper that works in this process, or on the Dask cluster at the address `scheduler`."""
    if not scheduler:
        yield SceneMapper(settings, device)
        return
    from pipeline.mapping import cluster  # Dask takes longer to import than a tile to search

    with cluster.connected(scheduler) as client:
        yield SceneMapper(settings, device, partial(cluster.search_on_cluster, client))


def log_notes(catalog: Catalog) -> None:
    """Tell the user what was corrected or distrusted in a scene, if anything was."""
    record = catalog.tables[SCENES.name].iloc[0]
    if record["message"]:
        logger.warning("%s: %s.", record["scene"], record["message"])


def _with_progress(
    parts: Iterator[Findings], windows: list[Window], name: str
) -> Iterator[Findings]:
    sizes = [sum(window.width * window.height for window in batch) for batch in batches(windows)]
    with tqdm(
        total=sum(sizes), desc=name, unit="px", unit_scale=True, leave=False, delay=1, mininterval=1
    ) as bar:
        for part, size in zip(parts, sizes, strict=True):
            bar.update(size)
            yield part
