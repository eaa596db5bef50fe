"""Inference on a CPU: OpenVINO with 8-bit convolutions, without importing torch."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from models.card import read_card
from models.layout import SIZE_MULTIPLE_PX
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.converted import FIXED_SHAPES, converted_networks
from pipeline.inference.runtimes.openvino_networks import LOADING, Network, load_network


class OpenVinoEngine:
    """An `Engine` that runs a checkpoint's converted networks on the CPU.

    Each network is loaded when it is first needed, so that the detector loads while scans run.
    """

    def __init__(self, checkpoint: Path, threads: int) -> None:
        self.card, self.threads = read_card(checkpoint), threads
        self._folder = converted_networks(checkpoint)
        self._networks: dict[str, Network] = {}
        self._pool = ThreadPoolExecutor(threads)
        with LOADING:
            self.scan(np.zeros((SIZE_MULTIPLE_PX, SIZE_MULTIPLE_PX), np.float32))

    def gate(self, window: NDArray) -> NDArray:
        """Run the gate on one window."""
        return self._run_on_window("gate", window)[0]

    def scan(self, window: NDArray) -> Rockfalls:
        """Run the scanner on one window."""
        return Rockfalls.from_rows(self._run_on_window("scanner", window))

    def _run_on_window(self, name: str, window: NDArray) -> NDArray:
        fitting = (key for key, shape in FIXED_SHAPES.items() if shape == window.shape)
        network = self._network(next((key for key in fitting if key.endswith(name)), name))
        return network(window[None, None])[0]

    def detect(self, crops: NDArray) -> Rockfalls:
        """Run the detector on any number of crops."""
        detector = self._network("detector")
        is_many = len(crops) > self.threads * detector.input_shapes[0][0]  # and worth the wait
        return Rockfalls.from_rows(
            detector.in_batches(crops, each=self._pool.map if is_many else map)
        )

    def _network(self, name: str) -> Network:
        if name not in self._networks:
            with LOADING:
                if name not in self._networks:  # or another thread has loaded it meanwhile
                    self._networks[name] = load_network(self._folder / f"{name}.xml", self.threads)
        return self._networks[name]
