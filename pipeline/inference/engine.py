"""What the search asks of a loaded model, whichever library runs it."""

from typing import Protocol

from numpy.typing import NDArray

from models.card import Card
from pipeline.inference.rockfalls import Rockfalls


class Engine(Protocol):
    """A model's networks, ready to run. Several threads may call an engine at once."""

    card: Card
    threads: int  # how many calls it can work on together

    def gate(self, window: NDArray) -> NDArray:
        """Run the gate on one window, and return the chance of a candidate in each of its cells."""

    def scan(self, window: NDArray) -> Rockfalls:
        """Run the scanner on one window, and return its candidates."""

    def detect(self, crops: NDArray) -> Rockfalls:
        """Run the detector on (crops, side, side) pixels, and return (crops, queries) answers."""
