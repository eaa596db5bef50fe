"""Inference on a CPU: OpenVINO with 8-bit convolutions, without importing torch."""

import hashlib
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import models  # silences OpenVINO's telemetry, so it must come first

# isort: split
import numpy as np
import openvino as ov
from filelock import FileLock
from numpy.typing import NDArray
from platformdirs import user_cache_path

from models.card import CheckpointError, fingerprint, read_card
from pipeline.inference.windows import USUAL_WINDOW_PX


class CpuEngine:
    def __init__(self, path: Path, threads: int) -> None:
        self.card, self.threads = read_card(path), threads
        folder = _converted(path)
        # One stream per thread scales better than many threads on one window. Float32 outside
        # the convolutions gives every CPU the same answer.
        settings = {
            "NUM_STREAMS": threads,
            "INFERENCE_NUM_THREADS": threads,
            "INFERENCE_PRECISION_HINT": "f32",
            "ENABLE_CPU_PINNING": False,
        }
        core = ov.Core()
        core.set_property({"CACHE_DIR": str(folder / "compiled")})
        self._pool = ThreadPoolExecutor(threads)
        # One after the other: two loads at once leave the process in the C locale.
        self._scanner, self._usual_scanner, self._detector = (
            _Network(core.compile_model(folder / f"{name}.xml", "CPU", settings))
            for name in ("scanner", "usual-scanner", "detector")
        )
        self._batch, _, *crop_shape = self._detector.shape
        # OpenVINO's Python binding can deadlock if two threads make its first call together.
        self.detect(np.zeros((1, *crop_shape), np.float32))

    def scan(self, window: NDArray) -> tuple[NDArray, NDArray]:
        is_usual = window.shape == (USUAL_WINDOW_PX, USUAL_WINDOW_PX)
        scanner = self._usual_scanner if is_usual else self._scanner
        rockfalls, marks = self._pool.submit(scanner, window[None]).result()
        return rockfalls, marks

    def detect(self, crops: NDArray) -> NDArray:
        batches = np.resize(crops, (-(-len(crops) // self._batch), self._batch, *crops.shape[1:]))
        found = [rows for (rows,) in self._pool.map(self._detector, batches)]
        return np.concatenate(found)[: len(crops)]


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


def cache_folder(path: Path) -> Path:
    """Where this checkpoint goes, as converted by this code and this OpenVINO."""
    sources = [
        *sorted(Path(models.__file__).parent.glob("*.py")),
        *(Path(__file__).with_name(name) for name in ("quantise.py", "windows.py")),
    ]
    code = hashlib.sha256(b"".join(map(Path.read_bytes, sources)) + ov.__version__.encode())
    name = f"{fingerprint(path)}-{code.hexdigest()[:8]}"
    return user_cache_path("rockfall", ensure_exists=True) / name


def _converted(path: Path) -> Path:
    folder = cache_folder(path)
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            _convert(path.absolute(), folder.absolute())
    return folder


def _convert(path: Path, folder: Path) -> None:
    """In a process of its own, or torch would hold a gigabyte for the rest of the run."""
    print("Tuning the model for this CPU; later runs skip this.", file=sys.stderr)
    call = [sys.executable, "-m", "pipeline.inference.quantise", str(path), str(folder)]
    root = Path(models.__file__).parents[1]
    done = subprocess.run(call, cwd=root, capture_output=True, text=True, check=False)
    if done.returncode < 0:
        raise CheckpointError(f"{path}: tuning it for this CPU was killed. Allow 2 GB of memory.")
    if done.returncode:
        cause = done.stderr.splitlines()[-1].rpartition(f"{path}: ")[2]
        raise CheckpointError(f"{path}: could not be tuned for this CPU: {cause}")
