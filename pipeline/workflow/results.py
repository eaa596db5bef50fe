"""The folder that a run of the workflow writes to."""

from dataclasses import dataclass
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from pipeline.errors import InputError

REPORT_FILES = ("report.html", "rockfalls.csv", "statistics.json", "density.gpkg")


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
