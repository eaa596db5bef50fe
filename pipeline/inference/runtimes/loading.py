"""Loading a model into the runtime that suits the device."""

from functools import lru_cache
from pathlib import Path

from models.card import fingerprint, locate
from pipeline.cores import usable_cores
from pipeline.inference.engine import Engine
from pipeline.inference.runtimes.devices import choose_device


def load_engine(model: str | Path | None = None, device: str = "auto") -> Engine:
    """Load a model, or the shipped one, on a device. Asked again, this returns the same engine."""
    checkpoint = locate(model).absolute()
    return _load(checkpoint, fingerprint(checkpoint), choose_device(device))


@lru_cache(maxsize=2)
def _load(checkpoint: Path, _fingerprint: str, device: str) -> Engine:
    # Only the chosen runtime is imported: a light install lacks torch, and a GPU host OpenVINO.
    if device == "cpu":
        from pipeline.inference.runtimes.openvino_engine import OpenVinoEngine

        return OpenVinoEngine(checkpoint, usable_cores())
    from pipeline.inference.runtimes.torch_engine import TorchEngine

    return TorchEngine.load(checkpoint, device.removeprefix("torch-"), usable_cores())
