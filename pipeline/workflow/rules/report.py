"""Write the inventory's report."""

from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.reporting.report import write_report


def run(job: Snakemake) -> None:
    write_report(Path(job.params.inventory), Path(job.output.page).parent)
