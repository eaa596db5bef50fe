"""List the grid of windows that each scene is searched in."""

import json
import logging
from pathlib import Path

import pandas as pd
from snakemake.iocontainers import Snakemake

from catalogs.files import write_whole
from catalogs.spreadsheet import to_csv
from pipeline.inference.windows import Window, plan_windows

logger = logging.getLogger(__name__)


def run(job: Snakemake) -> None:
    headers = json.loads(Path(job.input.headers).read_text())
    rows = [
        (key, *core) for key, header in headers.items() for core in plan_windows(header["shape"])
    ]
    windows = pd.DataFrame(rows, columns=["scene", *Window._fields])
    write_whole(Path(job.output.windows), to_csv(windows))
    mpx = (windows["width"] * windows["height"]).sum() / 1e6
    logger.info("%d windows, %.1f Mpx, in %d scenes", len(windows), mpx, len(headers))
