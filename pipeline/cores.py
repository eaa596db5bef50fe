"""The cores that this process may use, and keeping them busy."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from typing import TypeVar

LARGEST_REUSED_BYTES = 31 * 2**20

Item = TypeVar("Item")
Result = TypeVar("Result")


def usable_cores() -> int:
    """The number of cores given to this process; Snakemake and SLURM say so in OMP_NUM_THREADS."""
    affinity: Callable[[int], set[int]] | None = getattr(os, "sched_getaffinity", None)
    cores = len(affinity(0)) if affinity else os.cpu_count() or 1
    return min(cores, int(os.environ.get("OMP_NUM_THREADS", "").split(",")[0] or cores))


def prepare_process() -> None:
    """Settings for a process that is ours alone, to be made before its libraries start work."""
    # On shared cores, threads that wait by spinning slow each other tenfold.
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")  # each window has a thread already
    # Having freed so large a block, glibc reuses the memory of windows and does not map it anew.
    bytes(LARGEST_REUSED_BYTES)


def mapped_ahead(
    pool: Executor, work: Callable[[Item], Result], items: Iterable[Item], depth: int
) -> Iterator[Result]:
    """Like `pool.map`, but at most `depth` results wait to be taken, which bounds the memory."""
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(pool.submit(work, item))
        if len(pending) > depth:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
