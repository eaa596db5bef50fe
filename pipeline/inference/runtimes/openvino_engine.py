"""Inference on a CPU: OpenVINO with 8-bit convolutions, without importing torch."""

import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from models.card import CheckpointError, read_card
from models.offline import offline_imports
from pipeline.inference.marks import TrackCells
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.converted import converted_networks
from pipeline.inference.windows import USUAL_WINDOW_PX

with offline_imports():
    import openvino as ov

# The scanner for any window, the same for the usual window alone, and the detector.
NETWORKS = ("scanner", "usual-scanner", "detector")


class OpenVinoEngine:
    """An `Engine` that runs a checkpoint's converted networks on the CPU."""

    def __init__(self, checkpoint: Path, threads: int) -> None:
        self.card, self.threads = read_card(checkpoint), threads
        self._pool = ThreadPoolExecutor(threads)
        self._scanner, self._usual_scanner, self._detector = (
            _Network(compiled) for compiled in _compile(converted_networks(checkpoint), threads)
        )
        self._batch, _, *crop_shape = self._detector.shape
        # OpenVINO's Python binding can deadlock if two threads make its first call together.
        self.detect(np.zeros((1, *crop_shape), np.float32))

    def scan(self, window: NDArray) -> tuple[Rockfalls, TrackCells]:
        """Run the scanner on one window."""
        is_usual = window.shape == (USUAL_WINDOW_PX, USUAL_WINDOW_PX)
        scanner = self._usual_scanner if is_usual else self._scanner
        candidates, cells = self._pool.submit(scanner, window[None]).result()
        return Rockfalls.from_rows(candidates), TrackCells.from_rows(cells)

    def detect(self, crops: NDArray) -> Rockfalls:
        """Run the detector on any number of crops."""
        batches = np.resize(crops, (-(-len(crops) // self._batch), self._batch, *crops.shape[1:]))
        found = [rows for (rows,) in self._pool.map(self._detector, batches)]
        return Rockfalls.from_rows(np.concatenate(found)[: len(crops)])


def _compile(folder: Path, threads: int) -> list[ov.CompiledModel]:
    # One stream per thread scales better than many threads on one window. Float32 outside
    # the convolutions gives every CPU the same answer.
    settings = {
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "f32",
        "ENABLE_CPU_PINNING": False,
    }
    core = ov.Core()
    with suppress(OSError):  # the cache saves a second, and is read-only on many clusters
        cache = user_cache_path("rockfall") / "compiled"
        cache.mkdir(parents=True, exist_ok=True)
        if os.access(cache, os.W_OK):
            core.set_property({"CACHE_DIR": str(cache)})
    try:
        # One after the other: two loads at once leave the process in the C locale.
        return [core.compile_model(folder / f"{name}.xml", "CPU", settings) for name in NETWORKS]
    except RuntimeError as error:
        raise CheckpointError(
            f"{folder}: these converted networks are incomplete or damaged."
            " Copy them again, or delete the folder and run `rockfall convert`."
        ) from error


class _Network(threading.local):
    """A compiled network, with a request of its own for each thread."""

    def __init__(self, compiled: ov.CompiledModel) -> None:
        self._request = compiled.create_infer_request()

    @property
    def shape(self) -> list[int]:
        return list(self._request.model_inputs[0].shape)

    def __call__(self, images: NDArray) -> tuple[NDArray, ...]:
        pixels = np.ascontiguousarray(images)[:, None]
        return self._request.infer(pixels, share_inputs=True).to_tuple()
