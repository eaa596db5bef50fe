"""Fine-tune the model on the prepared patches."""

import logging
from pathlib import Path

from snakemake.iocontainers import Snakemake

from models.card import locate
from pipeline.reporting.figures.curves import draw_losses
from pipeline.training.finetuning import Tuning, finetune
from pipeline.workflow.results import Results

logger = logging.getLogger(__name__)


def run(job: Snakemake) -> None:
    options, out = job.params.options, Path(job.output.model).absolute().parent
    tuning = Tuning(options["train_steps"], options["train_minutes"], seed=options["seed"])
    report = finetune(
        Path(job.input.patches), out, locate(job.params.start), tuning, job.config["device"]
    )
    Results(out.parent).note_trained()
    draw_losses(out)
    logger.warning(report["verdict"])
