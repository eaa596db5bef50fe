"""Loading a converted network into OpenVINO, and running it from any thread."""

import math
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from models.card import CheckpointError
from models.offline import offline_imports

with offline_imports():
    import openvino as ov

# Two loads at once would leave the process in the C locale, and two first calls can deadlock.
LOADING = threading.RLock()


class Network(threading.local):
    """A compiled network, with a request of its own for each thread."""

    def __init__(self, compiled: ov.CompiledModel) -> None:
        self._request = compiled.create_infer_request()

    @property
    def input_shapes(self) -> list[list[int]]:
        """The shape of each input, for a network of fixed shapes."""
        return [list(port.shape) for port in self._request.model_inputs]

    def in_batches(self, *inputs: NDArray, each: Callable[..., Iterator] = map) -> NDArray:
        """Run a network of fixed shapes on any number of items, and return its first output."""
        count = math.ceil(len(inputs[0]) / self.input_shapes[0][0])
        filled = map(np.resize, inputs, ((count, *shape) for shape in self.input_shapes))
        return np.concatenate([outputs[0] for outputs in each(self, *filled)])[: len(inputs[0])]

    def __call__(self, *inputs: NDArray) -> tuple[NDArray, ...]:
        """Run the network, and return its outputs."""
        arrays = [np.ascontiguousarray(array) for array in inputs]
        return self._request.infer(arrays, share_inputs=True).to_tuple()


def load_network(path: Path, threads: int) -> Network:
    """Compile the network in an .xml file, for so many threads to call at once."""
    # One stream per thread scales better than many threads on one window. Float32 outside
    # the convolutions gives every CPU the same answer.
    settings = {
        "NUM_STREAMS": threads,
        "INFERENCE_NUM_THREADS": threads,
        "INFERENCE_PRECISION_HINT": "f32",
        "ENABLE_CPU_PINNING": False,
    }
    try:
        with LOADING:
            return Network(_core().compile_model(path, "CPU", settings))
    except RuntimeError as error:
        raise CheckpointError(
            f"{path.parent}: these converted networks are incomplete or damaged."
            " Copy them again, or delete the folder and run `rockfall convert`."
        ) from error


@cache
def _core() -> ov.Core:
    core = ov.Core()
    with suppress(OSError):  # the cache saves a second, and is read-only on many clusters
        folder = user_cache_path("rockfall") / "compiled"
        folder.mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            core.set_property({"CACHE_DIR": str(folder)})
    return core
