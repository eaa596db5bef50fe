"""Render the demo's scenes and labels."""

from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.labels.simulated import write_simulated_scenes


def run(job: Snakemake) -> None:
    folder = Path(job.output.labels).parent
    write_simulated_scenes(folder, len(job.output.scenes), seed=job.params.seed)
