"""Searching a scene, in this process or on a Dask cluster."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from catalogs.schema import Catalog
from models.card import fingerprint, locate, read_card
from pipeline import __version__
from pipeline.inference.engine import load_engine
from pipeline.inference.search import Findings, Part, batches, search_windows
from pipeline.inference.windows import Window, plan_windows
from pipeline.scenes.measure import measure
from pipeline.scenes.scene import Scene, open_scene

if TYPE_CHECKING:
    from distributed import Client


@dataclass(frozen=True)
class Settings:
    """Everything that decides what a search finds."""

    model: str
    model_hash: str
    min_score: float
    exhaustive: bool = False
    band: int | None = None
    force: bool = False

    @classmethod
    def of(
        cls,
        model: str | Path | None = None,
        min_score: float | None = None,
        exhaustive: bool = False,
        band: int | None = None,
        force: bool = False,
    ) -> "Settings":
        path = locate(model).absolute()
        threshold = read_card(path).threshold
        return cls(
            str(path),
            fingerprint(path),
            threshold if min_score is None else min_score,
            exhaustive,
            band,
            force,
        )

    def record(self) -> dict[str, str]:
        choices = {
            name: value for name, value in asdict(self).items() if not name.startswith("model")
        }
        return {"model": self.model_hash, "settings": json.dumps(choices), "version": __version__}


@dataclass(frozen=True)
class Surveyor:
    settings: Settings
    device: str = "auto"
    cluster: "Client | None" = None

    def survey(self, path: Path, key: str, windows: list[Window] | None = None) -> Catalog:
        with open_scene(path, self.settings.band) as scene:
            if not self.settings.force:
                scene.check_is_image()
            findings = self.search(scene, windows)
            if not findings.coverage:
                scene.notes.append("every pixel is nodata, so nothing was searched")
            return measure(scene, findings, key, self.settings.record())

    def search(self, scene: Scene, windows: list[Window] | None = None) -> Findings:
        windows = plan_windows(scene.view.shape) if windows is None else windows
        if self.cluster:
            from pipeline.scenes.cluster import search_on_cluster

            parts = search_on_cluster(self.cluster, scene, windows, self.settings, self.device)
        else:
            engine = load_engine(self.settings.model, self.device)
            parts = search_windows(
                scene.searchable(),
                windows,
                engine,
                self.settings.min_score,
                self.settings.exhaustive,
            )
        return Findings.of(_with_progress(parts, windows, scene.path.name), scene.view.shape)


def _with_progress(parts: Iterator[Part], windows: list[Window], name: str) -> Iterator[Part]:
    sizes = [sum(window.width * window.height for window in batch) for batch in batches(windows)]
    with tqdm(
        total=sum(sizes), desc=name, unit="px", unit_scale=True, leave=False, delay=1, mininterval=1
    ) as bar:
        for part, size in zip(parts, sizes, strict=True):
            bar.update(size)
            yield part
