"""Run one of the paper's trainings."""

from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.paper.experiment import run_experiment
from pipeline.paper.plan import Protocol


def run(job: Snakemake) -> None:
    run_experiment(
        Path(job.input.patches),
        job.wildcards.name,
        Protocol(**job.params.protocol),
        Path(job.output.result),
        job.config["device"],
    )
