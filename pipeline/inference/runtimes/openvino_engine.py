"""Inference on a CPU: OpenVINO with 8-bit convolutions, without importing torch."""

import math
import os
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from models.card import CheckpointError, read_card
from models.layout import SIZE_MULTIPLE_PX
from models.offline import offline_imports
from pipeline.inference.marks import TrackCells
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.converted import FIXED_SHAPES, converted_networks

with offline_imports():
    import openvino as ov

_LOADING = threading.Lock()  # two loads at once would leave the process in the C locale


class OpenVinoEngine:
    """An `Engine` that runs a checkpoint's converted networks on the CPU.

    Each network is loaded when it is first needed, so that the detector loads while scans run.
    """

    def __init__(self, checkpoint: Path, threads: int) -> None:
        self.card, self.threads = read_card(checkpoint), threads
        self._folder, self._core = converted_networks(checkpoint), _core_with_cache()
        self._networks: dict[str, _Network] = {}
        self._pool = ThreadPoolExecutor(threads)
        # OpenVINO's Python binding can deadlock if two threads make its first call together.
        self.scan(np.zeros((SIZE_MULTIPLE_PX, SIZE_MULTIPLE_PX), np.float32))

    def gate(self, window: NDArray) -> NDArray:
        """Run the gate on one window."""
        (chances,) = self._run_on_window("gate", window)
        return chances[0]

    def scan(self, window: NDArray) -> tuple[Rockfalls, TrackCells]:
        """Run the scanner on one window."""
        candidates, cells = self._run_on_window("scanner", window)
        return Rockfalls.from_rows(candidates), TrackCells.from_rows(cells)

    def _run_on_window(self, name: str, window: NDArray) -> tuple[NDArray, ...]:
        fitting = (key for key, shape in FIXED_SHAPES.items() if shape == window.shape)
        network = self._network(next((key for key in fitting if key.endswith(name)), name))
        return network(window[None])

    def detect(self, crops: NDArray) -> Rockfalls:
        """Run the detector on any number of crops."""
        detector = self._network("detector")
        at_once = detector.shape[0]
        batches = np.resize(crops, (math.ceil(len(crops) / at_once), at_once, *crops.shape[1:]))
        each = self._pool.map if len(batches) > self.threads else map  # few are not worth the wait
        found = [rows for (rows,) in each(detector, batches)]
        return Rockfalls.from_rows(np.concatenate(found)[: len(crops)])

    def _network(self, name: str) -> "_Network":
        if name not in self._networks:
            with _LOADING:
                if name not in self._networks:  # or another thread has loaded it meanwhile
                    self._networks[name] = _Network(self._compile(name))
        return self._networks[name]

    def _compile(self, name: str) -> ov.CompiledModel:
        # One stream per thread scales better than many threads on one window. Float32 outside
        # the convolutions gives every CPU the same answer.
        settings = {
            "NUM_STREAMS": self.threads,
            "INFERENCE_NUM_THREADS": self.threads,
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        try:
            return self._core.compile_model(self._folder / f"{name}.xml", "CPU", settings)
        except RuntimeError as error:
            raise CheckpointError(
                f"{self._folder}: these converted networks are incomplete or damaged."
                " Copy them again, or delete the folder and run `rockfall convert`."
            ) from error


def _core_with_cache() -> ov.Core:
    core = ov.Core()
    with suppress(OSError):  # the cache saves a second, and is read-only on many clusters
        cache = user_cache_path("rockfall") / "compiled"
        cache.mkdir(parents=True, exist_ok=True)
        if os.access(cache, os.W_OK):
            core.set_property({"CACHE_DIR": str(cache)})
    return core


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
