"""Giving each job a GPU of its own. Snakemake counts GPUs, but hands out no ids."""

import getpass
import os
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from socket import gethostname

from filelock import FileLock, Timeout

from pipeline.extras import has_train_extra


def gpu_ids(device: str) -> list[str]:
    """The GPUs that jobs may share out, when `device` leaves the choice open."""
    if device not in {"auto", "cuda"} or not has_train_extra():
        return []
    if (visible := os.environ.get("CUDA_VISIBLE_DEVICES")) is not None:
        return [name for name in visible.split(",") if name not in {"", "-1"}]
    if not shutil.which("nvidia-smi"):
        return []
    listing = subprocess.run(
        ["nvidia-smi", "--query-gpu=uuid", "--format=csv,noheader"],
        capture_output=True,
        text=True,
        check=False,
    )
    return [] if listing.returncode else listing.stdout.split()


@contextmanager
def own_gpu(device: str) -> Iterator[None]:
    """Wait for a free GPU and make it the only one visible. Must come before torch is imported."""
    ids = gpu_ids(device)
    # SLURM gives each job its own GPUs, and numbers them all from 0.
    owner = f"{getpass.getuser()}-{gethostname()}-{os.environ.get('SLURM_JOB_ID', '')}"
    folder = Path(tempfile.gettempdir())
    locks = {
        gpu: FileLock(folder / f"rockfall-gpu-{owner}-{gpu.replace('/', '-')}.lock") for gpu in ids
    }
    claimed = None
    while locks and claimed is None:
        for gpu, lock in locks.items():
            with suppress(Timeout):
                lock.acquire(timeout=0)
                os.environ["CUDA_VISIBLE_DEVICES"], claimed = gpu, lock
                break
        else:
            time.sleep(0.2)
    try:
        yield
    finally:
        if claimed:
            claimed.release()
