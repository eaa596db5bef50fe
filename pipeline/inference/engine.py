"""A loaded model, on whichever runtime suits the machine."""

import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import Protocol

from numpy.typing import NDArray

from models.card import Card, locate


class Engine(Protocol):
    """Several threads may call an engine at once."""

    card: Card
    threads: int

    def scan(self, window: NDArray) -> tuple[NDArray, NDArray]:
        """Rockfall rows and track marks of one window (see `SparseScanner`)."""

    def detect(self, crops: NDArray) -> NDArray:
        """(crops, queries, ROW_LENGTH) rockfall rows for (crops, side, side) pixels."""


def usable_cores() -> int:
    """Those that the scheduler has given us; Snakemake and SLURM say so in OMP_NUM_THREADS."""
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    return min(cores, int(os.environ.get("OMP_NUM_THREADS", "").split(",")[0] or cores))


def load_engine(model: str | Path | None = None, device: str = "auto") -> Engine:
    """`device` is auto, cpu, cuda, cuda:N, or torch-cpu for the float32 reference."""
    path = locate(model)
    return _load(path, path.stat().st_mtime_ns, device)


@contextmanager
def preloading(model: str | Path | None, device: str, scheduler: str | None) -> Iterator[None]:
    """Load a model that is ready for the CPU on another core, while the block imports libraries.

    With a scheduler, only the workers load it. A failure comes up again in `load_engine`.
    """
    with ThreadPoolExecutor(1) as pool:
        if not scheduler and _is_surely_cpu(device):
            from pipeline.inference.cpu_engine import cache_folder

            if cache_folder(locate(model)).exists():
                pool.submit(load_engine, model, device)
        yield


def _is_surely_cpu(device: str) -> bool:
    # Importing torch takes longer than searching a tile, so ask it only where a GPU is likely.
    return device == "cpu" or (device == "auto" and not shutil.which("nvidia-smi"))


@lru_cache(maxsize=2)
def _load(path: Path, _modified: int, device: str) -> Engine:
    if not _is_surely_cpu(device):
        from pipeline.inference.torch_engine import TorchEngine, choose_device

        device = choose_device(device)
        if device != "cpu":
            return TorchEngine.load(path, device.removeprefix("torch-"), usable_cores())
    from pipeline.inference.cpu_engine import CpuEngine

    return CpuEngine(path, usable_cores())
