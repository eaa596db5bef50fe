"""Inference in torch: on a GPU, and for a model that is still in training."""

import re
import threading
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from models.checkpoint import Model
from models.scanner import SparseScanner
from pipeline.errors import InputError

GPU_BATCH = 128  # always filled up, so that one kernel choice serves every batch
CPU_BATCH = 16
GPU_THREADS = 8  # enough to keep a GPU fed; more only fight over the interpreter


def choose_device(device: str) -> str:
    if device == "auto":
        return "cuda" if torch.cuda.is_available() else "cpu"
    gpu = re.fullmatch(r"cuda(?::(\d+))?", device)
    if device not in {"cpu", "torch-cpu"} and not (gpu and int(gpu[1] or 0) < torch.cuda.device_count()):
        raise InputError(f"{device}: no such device here. Use --device cpu, or cuda for a GPU.")
    return device


class TorchEngine:
    def __init__(self, model: Model, cores: int = 1) -> None:
        self.card = model.card
        self._device = next(model.parameters()).device
        self._on_gpu = self._device.type == "cuda"
        self.threads = min(cores, GPU_THREADS) if self._on_gpu else 1
        self._scanner, self._detector = SparseScanner(model.scanner).eval(), model.detector.eval()
        self._turn = threading.Lock()

    @classmethod
    def load(cls, path: Path, device: str, cores: int) -> "TorchEngine":
        torch.set_num_threads(cores)
        model = Model.load(path).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        return cls(model, cores)

    @torch.inference_mode()
    def scan(self, window: NDArray) -> tuple[NDArray, NDArray]:
        pixels = self._upload(window)
        with self._turn, self._precision():
            rockfalls, marks = self._scanner(pixels[None, None])
            return rockfalls.cpu().numpy(), marks.cpu().numpy()

    @torch.inference_mode()
    def detect(self, crops: NDArray) -> NDArray:
        found = []
        for batch in self._upload(crops).split(GPU_BATCH if self._on_gpu else CPU_BATCH):
            filled = batch[torch.arange(GPU_BATCH) % len(batch)] if self._on_gpu else batch
            with self._turn, self._precision():
                found.append(self._detector(filled[:, None])[: len(batch)].cpu().numpy())
        return np.concatenate(found)

    def _upload(self, pixels: NDArray) -> torch.Tensor:
        return torch.from_numpy(np.ascontiguousarray(pixels)).to(self._device)

    def _precision(self) -> torch.autocast:
        return torch.autocast("cuda", torch.float16, enabled=self._on_gpu)
