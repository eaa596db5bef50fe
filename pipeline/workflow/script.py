"""The script of every rule. Snakemake runs it with a global `snakemake` that describes the job."""

import sys

from pipeline.workflow.jobs import run_job

if __name__ == "__main__":
    sys.exit(run_job(globals()["snakemake"]))
