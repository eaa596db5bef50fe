"""A model's networks and their card, in one safetensors file."""

from pathlib import Path

from safetensors.torch import load_file, save
from torch import nn

from models.card import Card, CheckpointError, read_card
from models.detector import Detector, load_fitting
from models.gate import Gate
from models.scanner import Scanner


class Model(nn.Module):
    """The scanner, the detector and any gate, with the card that describes them."""

    def __init__(self, card: Card) -> None:
        super().__init__()
        self.card = card
        self.scanner = Scanner()
        self.detector = Detector(card.architecture, card.preprocessing.enhance)
        self.gate = None if card.search.gate_threshold is None else Gate()

    @classmethod
    def load(cls, path: Path) -> "Model":
        """Load a checkpoint on the CPU, ready for inference."""
        model = cls(read_card(path))
        try:
            model.load_state_dict(load_file(path))
        except RuntimeError as error:
            raise CheckpointError(
                f"{path}: its weights do not fit its card. Give one that `rockfall train` wrote."
            ) from error
        return model.eval()

    def take_over(self, other: "Model") -> None:
        """Copy every weight that fits, also from another architecture."""
        weights = other.state_dict()
        if other.card.architecture.size != self.card.architecture.size:
            # Between sizes only a ResNet carries over; other layers fit by chance.
            kept = ("scanner.", "gate.", "detector.backbone.")
            weights = {name: tensor for name, tensor in weights.items() if name.startswith(kept)}
        load_fitting(self, weights)

    def to_bytes(self) -> bytes:
        """The content of the model's checkpoint.

        Weight matrices go in half precision; norms and biases, which can be large, do not.
        """
        tensors = {
            name: (tensor.half() if tensor.ndim > 1 else tensor).cpu().contiguous()
            for name, tensor in self.state_dict().items()
        }
        return save(tensors, self.card.as_metadata())
