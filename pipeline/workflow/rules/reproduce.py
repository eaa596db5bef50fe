"""Write the paper's tables and figures from the results of its trainings."""

import logging
from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.paper.tables import write_tables

logger = logging.getLogger(__name__)


def run(job: Snakemake) -> None:
    runs, out = Path(job.input.results[0]).parent, Path(job.output.tables).parent
    tables = write_tables(Path(job.input.patches), runs, out, job.params.seed)
    logger.info(tables.read_text("utf-8"))
