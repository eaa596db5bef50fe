"""The script of every rule. Snakemake runs it with a global `snakemake` that describes the job."""

import gc
import sys

from pipeline.workflow.jobs import run_job

if __name__ == "__main__":
    status = run_job(globals()["snakemake"])
    gc.freeze()  # spares each job the last search for garbage
    sys.exit(status)
