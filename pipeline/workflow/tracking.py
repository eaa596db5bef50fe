"""How a rule tells Snakemake about the user's files."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from catalogs.scene_records import relative_path
from models.card import SHIPPED, fingerprint
from pipeline.wording import printable


def as_declared(path: str | Path) -> str:
    """A path as rules declare it: from the working folder, so that both can move together."""
    return relative_path(Path(path), Path())


def declared_model(checkpoint: Path) -> str | None:
    """A checkpoint as rules declare it. The shipped one is None, wherever it is installed."""
    return None if checkpoint == SHIPPED else as_declared(checkpoint)


def absolute(declared: str) -> Path:
    """The absolute path of one from `as_declared`, for messages and records."""
    return Path(os.path.normpath(Path(declared).absolute()))


@dataclass(frozen=True)
class Tracked:
    """Files that a rule reads: `paths` go in its `input`, and `versions` in its `params`.

    By `input` alone, Snakemake reruns a job only for a file that is newer than the job's output.
    A second download, or a file from a backup, often carries an older date.
    """

    files: list[Path]
    versions: dict[str, object]

    @classmethod
    def of(cls, files: Iterable[Path]) -> "Tracked":
        """Track files by their size and time of change."""
        files = sorted(set(files))
        # Edits saved in QGIS wait in a write-ahead log until the layer is closed.
        logs = (file.with_name(f"{file.name}-wal") for file in files)
        states = {file: file.stat() for file in files}
        states |= {log: log.stat() for log in logs if log.is_file() and log.stat().st_size}
        versions = {as_declared(file): (s.st_size, s.st_mtime_ns) for file, s in states.items()}
        return cls(files, dict(versions))

    @classmethod
    def of_model(cls, checkpoint: Path) -> "Tracked":
        """Track a checkpoint; the shipped one by its content, which every install shares."""
        if checkpoint == SHIPPED:
            return cls([], {"shipped model": fingerprint(checkpoint)})
        return cls.of([checkpoint])

    @classmethod
    def made_by_a_rule(cls, files: Iterable[Path]) -> "Tracked":
        """Track another rule's outputs, which may not exist yet, and whose dates can be trusted."""
        return cls(list(files), {})

    @property
    def paths(self) -> list[str]:
        """The files that Snakemake can name. The others are tracked by their version alone."""
        paths = map(as_declared, self.files)
        return [path for path in paths if "{" not in path and printable(path) == path]
