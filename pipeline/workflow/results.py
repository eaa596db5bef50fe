"""The folder that a run of the workflow writes to."""

import json
from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from catalogs.files import write_whole
from catalogs.own_files import REPORT_FILES
from models.card import FILE_NAME, fingerprint
from pipeline.errors import InputError
from pipeline.training.earlier_models import copy_aside
from pipeline.workflow.tracking import Tracked

PROJECT_NAMES = ("inventory.qgs", "inventory-generated.qgs")
TRAINED_HERE = ".trained-by-the-workflow"


@dataclass(frozen=True)
class Results:
    """The places in `out` that more than one rule, or more than the Snakefile, must know."""

    folder: Path

    @property
    def inventory(self) -> Path:
        """The GeoPackage. It holds the user's reviews, so it is no output of any rule."""
        return self.folder / "inventory.gpkg"

    @property
    def stamp(self) -> Path:
        """The output that stands for the inventory. It holds the run's closing words."""
        return self.folder / "work/inventory.txt"

    @property
    def stand_in(self) -> Path:
        """An output of `merge` that exists only during a run, so that asking for it reruns that."""
        return self.folder / "work/inventory.made"

    @property
    def subfolders(self) -> list[Path]:
        """The folders in which runs write pictures that are no scenes."""
        return [self.model, self.folder / "reproduce", self.folder / "demo", self.demo]

    @property
    def model(self) -> Path:
        """The folder of the fine-tuned model."""
        return self.folder / "model"

    @property
    def demo(self) -> Path:
        """The folder of the demo's simulated scenes and labels."""
        return self.folder / "survey"

    @property
    def last_error(self) -> Path:
        """Why a job failed, to be repeated below Snakemake's own account."""
        return self.folder / "logs/last-error.txt"

    def inventory_version(self) -> str:
        """A text that changes whenever the inventory does."""
        return repr([*Tracked.of([self.inventory]).versions.values()])

    def note_reported(self, inventory_version: str) -> None:
        """Record which version of the inventory the report describes, and what lies beside it."""
        names = [name for name in (*REPORT_FILES, *PROJECT_NAMES) if (self.folder / name).exists()]
        write_whole(self._reported, json.dumps({"inventory": inventory_version, "files": names}))

    def is_as_reported(self) -> bool:
        """Whether the report describes the inventory as it is, and none of its files is lost."""
        if not (self.inventory.exists() and self._reported.exists()):
            return False
        reported = json.loads(self._reported.read_text("utf-8"))
        is_whole = all((self.folder / name).exists() for name in reported["files"])
        return is_whole and reported["inventory"] == self.inventory_version()

    @property
    def _reported(self) -> Path:
        return self.folder / "work/reported.json"

    def note_trained(self) -> None:
        """Record that the model is the workflow's own, which a later run may replace."""
        write_whole(self.model / TRAINED_HERE, fingerprint(self.model / FILE_NAME))

    def copy_foreign_model(self) -> Path | None:
        """Copy a model that no run trained out of training's way, and return the new folder."""
        checkpoint, record = self.model / FILE_NAME, self.model / TRAINED_HERE
        is_noted = checkpoint.is_file() and record.exists()
        is_own = is_noted and record.read_text() == fingerprint(checkpoint)
        return None if is_own else copy_aside(self.model)

    def would_replace(self, path: Path, is_training: bool) -> bool:
        """Whether a run may delete this file, or write over it."""
        written = [self.folder / name for name in ("work", "logs", *REPORT_FILES)]
        written += [self.model, self.folder / "evaluation.json"] if is_training else []
        return any(path.resolve().is_relative_to(other.resolve()) for other in written)

    def claim(self) -> BaseFileLock:
        """Keep other runs out for as long as the lock is held. It ends with its process."""
        lock = FileLock(self.folder / ".snakemake/rockfall.lock")
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise InputError(
                f"{self.folder}: another run is writing there. Wait for it, or give another `out`."
            ) from None
        return lock
