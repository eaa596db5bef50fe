"""How a rule tells Snakemake about the user's files."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Tracked:
    """Files that a rule reads: `paths` go in its `input`, and `versions` in its `params`.

    By `input` alone, Snakemake reruns a job only for a file that is newer than the job's output.
    A second download, or a file from a backup, often carries an older date.
    """

    paths: list[str]
    versions: dict[str, tuple[int, int]]  # size and time of change, by path

    @classmethod
    def of(cls, files: Iterable[Path]) -> "Tracked":
        """Track files as they are now."""
        files = sorted(set(files))
        # Edits saved in QGIS wait in a write-ahead log until the layer is closed.
        logs = (file.with_name(f"{file.name}-wal") for file in files)
        states = {file: file.stat() for file in files}
        states |= {log: log.stat() for log in logs if log.is_file() and log.stat().st_size}
        return cls(
            # Snakemake takes braces for a wildcard, so such a file is tracked by its version alone.
            [str(file) for file in files if "{" not in str(file)],
            {str(file): (state.st_size, state.st_mtime_ns) for file, state in states.items()},
        )

    @classmethod
    def made_by_a_rule(cls, files: Iterable[Path]) -> "Tracked":
        """Track another rule's outputs, which may not exist yet, and whose dates can be trusted."""
        return cls([os.path.relpath(file) for file in files], {})
