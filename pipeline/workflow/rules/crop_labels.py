"""Cut the labelled images into the patches that training crops from."""

from pathlib import Path

from snakemake.iocontainers import Snakemake

from pipeline.labels.preparing import prepare
from pipeline.labels.reading import read_labels


def run(job: Snakemake) -> None:
    images = read_labels(**job.params.labels).images
    prepare(images, Path(job.output.patches), job.params.seed)
