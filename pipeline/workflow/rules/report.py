"""Write the inventory's report."""

from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.reporting.report import write_report
from pipeline.workflow.results import Results


def run(job: Snakemake) -> None:
    results = Results(Path(job.params.inventory).parent)
    version = results.inventory_version()  # first, so that an edit made meanwhile is not missed
    write_report(results.inventory, results.folder, is_after_a_search=True)
    results.note_reported(version)
