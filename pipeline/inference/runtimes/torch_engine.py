"""Inference in torch: on a GPU, and for a model that is still in training."""

import threading
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from models.checkpoint import Model
from models.scanner import sparse
from pipeline.inference.rockfalls import Rockfalls

GPU_BATCH = 64  # always filled up, so that one kernel choice serves every batch
CPU_BATCH = 16
GPU_THREADS = 8  # enough to keep a GPU fed; more only fight over the interpreter
USES_BEFORE_CAPTURE = 4
MOST_GRAPHS = 12


class TorchEngine:
    """An `Engine` that runs a model in torch: in half precision on a GPU, else in float32."""

    def __init__(self, model: Model, cores: int = 1) -> None:
        self.card = model.card
        self._device = next(model.parameters()).device
        self._on_gpu = self._device.type == "cuda"
        self.threads = min(cores, GPU_THREADS) if self._on_gpu else 1
        model.eval()
        self._scanner, self._detector = (
            _GraphedNetwork(net) if self._on_gpu else net for net in (model.scanner, model.detector)
        )
        self._gate = _GraphedNetwork(model.gate) if model.gate and self._on_gpu else model.gate
        self._turn = threading.Lock()

    @classmethod
    def load(cls, path: Path, device: str, cores: int) -> "TorchEngine":
        """Load a checkpoint onto a torch device."""
        torch.set_num_threads(cores)
        model = Model.load(path).to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
        return cls(model, cores)

    @torch.no_grad()
    def gate(self, window: NDArray) -> NDArray:
        """Run the gate on one window."""
        assert self._gate
        pixels = self._upload(window)
        with self._turn:
            chances = self._gate(pixels[None, None])
        return chances[0].cpu().numpy()

    @torch.no_grad()
    def scan(self, window: NDArray) -> Rockfalls:
        """Run the scanner on one window."""
        pixels = self._upload(window)
        with self._turn:
            cells = self._scanner(pixels[None, None])
        return Rockfalls.from_rows(sparse(cells).cpu().numpy())

    @torch.no_grad()
    def detect(self, crops: NDArray) -> Rockfalls:
        """Run the detector on any number of crops."""
        found = []
        for batch in self._upload(crops).split(GPU_BATCH if self._on_gpu else CPU_BATCH):
            filled = (
                batch[torch.arange(GPU_BATCH, device=self._device) % len(batch)]
                if self._on_gpu
                else batch
            )
            with self._turn:
                found.append(self._detector(filled[:, None])[: len(batch)])
        return Rockfalls.from_rows(torch.cat(found).cpu().numpy())

    def _upload(self, pixels: NDArray) -> Tensor:
        pixels = np.ascontiguousarray(pixels)
        if not self._on_gpu:
            return torch.from_numpy(pixels)
        # Pinned, so that the copy holds up no other thread.
        staged = torch.empty(pixels.shape, pin_memory=True)
        np.copyto(staged.numpy(), pixels)
        return staged.to(self._device, non_blocking=True)


class _GraphedNetwork:
    """A network in half precision.

    Shapes that recur become CUDA graphs, which launch as one kernel.
    """

    def __init__(self, network: nn.Module) -> None:
        self._network = network
        self._seen: Counter[torch.Size] = Counter()
        self._graphs: dict[torch.Size, tuple[torch.cuda.CUDAGraph, Tensor, Tensor]] = {}

    def __call__(self, pixels: Tensor) -> Tensor:
        shape = pixels.shape
        self._seen[shape] += 1
        with torch.cuda.device(pixels.device):
            if shape not in self._graphs:
                if self._seen[shape] < USES_BEFORE_CAPTURE:
                    return self._run(pixels)
                self._capture(pixels.clone())
            graph, given, result = self._graphs[shape]
            given.copy_(pixels)
            graph.replay()
            return result.clone()

    def _capture(self, given: Tensor) -> None:
        if len(self._graphs) == MOST_GRAPHS:
            oldest = next(iter(self._graphs))
            del self._graphs[oldest], self._seen[oldest]
        graph, stream = torch.cuda.CUDAGraph(), torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            self._run(given)  # cuBLAS sets itself up on first use in each thread and stream
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            result = self._run(given)
        torch.cuda.current_stream().wait_stream(stream)
        self._graphs[given.shape] = (graph, given, result)

    def _run(self, pixels: Tensor) -> Tensor:
        # The device context keeps ultralytics' index tensors off the CPU, as a graph requires.
        with pixels.device, torch.autocast("cuda", torch.float16, cache_enabled=False):
            return self._network(pixels).float()
