"""Running one job: its log, its GPU, and the module of its rule."""

import importlib
import logging
from contextlib import nullcontext
from pathlib import Path

from snakemake.iocontainers import Snakemake

from catalogs.files import write_whole
from pipeline.cores import prepare_process
from pipeline.errors import USER_ERRORS, explain
from pipeline.workflow.gpus import own_gpu
from pipeline.workflow.messages import MarkingNotices
from pipeline.workflow.results import Results

logger = logging.getLogger(__name__)


def run_job(job: Snakemake) -> int:
    """Call `run` in the module named as the job's rule, and return the exit status."""
    prepare_process()
    log = Path(job.log[0]).absolute()
    _log_to(log)
    try:
        with own_gpu(job.config["device"]) if job.resources.get("gpu") else nullcontext():
            importlib.import_module(f"pipeline.workflow.rules.{job.rule}").run(job)
    except USER_ERRORS as error:
        message = explain(error)
        logger.error(message)
    except Exception as error:
        message = f"The rule `{job.rule}` failed with {error!r}. {log} has the details."
        logger.exception(message)
    else:
        return 0
    write_whole(Results(Path(job.config["out"])).last_error, message)
    return 1


def _log_to(path: Path) -> None:
    """Send the pipeline's messages to the job's log, and to the terminal."""
    to_terminal = logging.StreamHandler()
    to_terminal.setFormatter(MarkingNotices())
    pipeline_logger = logging.getLogger("pipeline")
    pipeline_logger.setLevel(logging.INFO)
    pipeline_logger.addHandler(to_terminal)
    pipeline_logger.addHandler(logging.FileHandler(path, "w", "utf-8"))
