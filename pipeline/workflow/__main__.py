"""Run one step of the workflow. The Snakefile calls this."""

import argparse
import os
from pathlib import Path

from pipeline import cli
from pipeline.files import write_whole
from pipeline.workflow import steps
from pipeline.workflow.job import Job


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("out", type=Path)
    parser.add_argument("step")
    parser.add_argument("wildcards", nargs="*", metavar="NAME=VALUE")


def main(out: Path, step: str, wildcards: list[str]) -> None:
    # Jobs may share cores, and torch's threads slow each other tenfold if they wait by spinning.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    job = Job.read(out)
    try:
        getattr(steps, step)(job, **dict(wildcard.split("=") for wildcard in wildcards))
    except cli.USER_ERRORS as error:
        write_whole(job.last_error, cli.explain(error))
        raise


if __name__ == "__main__":
    cli.run_module(__name__)
