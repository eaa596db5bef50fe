"""Running the Snakefile for `rockfall inventory`, with one progress bar for all its output."""

import json
import logging
import re
import subprocess
import sys
import tempfile
from collections import deque
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np
from tqdm import tqdm

from pipeline.cores import usable_cores
from pipeline.errors import InputError
from pipeline.workflow.configuration import SNAKEFILE, checked
from pipeline.workflow.messages import ERROR, NOTICE
from pipeline.workflow.results import Results

logger = logging.getLogger(__name__)

LINES_OF_A_FAILURE = 12
SNAKEMAKE_OPTIONS = (
    "--nocolor",
    # After a kill, the same command simply goes on. `Results.claim` keeps two runs apart.
    "--rerun-incomplete",
    "--nolock",
    # All but `source-cache`, which would need the user's cache folder to be writable.
    "--shared-fs-usage",
    *("persistence", "input-output", "software-deployment", "sources", "storage-local-copies"),
)


def run_workflow(
    scenes: str | Path | Iterable[str | Path],
    out: str | Path,
    jobs: int | None = None,
    **options: Any,
) -> Results:
    """Bring the inventory and report in `out` up to date. `options` are config keys."""
    scenes = [scenes] if isinstance(scenes, str | Path) else list(scenes)
    if not scenes:
        raise InputError("No scene was given. Give images, or folders of them.")
    config = options | {"scenes": scenes, "out": out}
    config = checked(json.loads(json.dumps(config, default=_as_plain_value)))
    results = Results(Path(config["out"]))
    if (results.folder / ".snakemake").is_dir():
        results.claim().release()  # only to refuse at once, and in one line

    with tempfile.TemporaryDirectory() as scratch:
        config_file = Path(scratch) / "config.json"
        config_file.write_text(json.dumps(config))
        call = [sys.executable, "-m", "snakemake", "inventory", "--snakefile", str(SNAKEFILE)]
        call += ["--cores", str(jobs or 2 * usable_cores()), "--configfile", str(config_file)]
        with subprocess.Popen(
            [*call, *SNAKEMAKE_OPTIONS],
            cwd=scratch,  # Snakemake leaves a folder of its own wherever it is started
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
        ) as snakemake:
            assert snakemake.stdout
            try:
                why_it_stopped = _follow(snakemake.stdout)
            except KeyboardInterrupt:
                logger.warning("Stopping. The same command goes on from here.")
                snakemake.terminate()
                snakemake.communicate()  # or the next run would find this one still at work
                raise
    if not snakemake.returncode:
        return results
    raise InputError(why_it_stopped)


def _as_plain_value(value: object) -> object:
    return value.item() if isinstance(value, np.generic) else str(value)


def _follow(output: Iterable[str]) -> str:
    """Show Snakemake's progress and each notice once, and return what would explain a failure."""
    last_lines: deque[str] = deque(maxlen=LINES_OF_A_FAILURE)
    notices, errors = set(), []
    with tqdm(desc="planning", unit="step", leave=False, delay=1, smoothing=0) as bar:
        for line in map(str.rstrip, output):
            last_lines.append(line)
            if match := re.fullmatch(r"total +(\d+)", line):
                bar.total = int(match[1])
            elif match := re.fullmatch(r"(?:local)?rule (\w+):", line):
                bar.set_description_str(match[1], refresh=False)
                bar.update(0)
            elif match := re.match(r"(\d+) of \d+ steps", line):
                bar.update(int(match[1]) - bar.n)
            elif line.startswith(ERROR):
                errors.append(line.removeprefix(ERROR))
            elif line.startswith(NOTICE) and line not in notices:
                notices.add(line)
                with tqdm.external_write_mode(sys.stderr):
                    logger.warning(line.removeprefix(NOTICE))
    return "\n".join(errors or ["The workflow stopped. Snakemake said:", *last_lines])
