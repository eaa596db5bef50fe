"""What a checkpoint says about itself. Free of torch, so that inference can read it."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from safetensors import SafetensorError, safe_open

from models.search_plan import FORMAT_1_PLAN, SearchPlan

FORMAT_VERSION = 2
FILE_NAME = "model.safetensors"
SHIPPED = Path(__file__).parent / "weights" / FILE_NAME
ARCHITECTURES = ("kanc3-n", "kanc3-s", "kanc3-r18", "repc3-n", "repc3-s", "repc3-r18")


class CheckpointError(ValueError):
    """A model file that cannot be used; the message names the file and the remedy."""


@dataclass(frozen=True)
class Architecture:
    """The size of a detector, and the kind of its fusion blocks."""

    size: str = "n"  # "n", "s" or "r18"
    fusion: str = "kanc3"  # "kanc3" or "repc3"
    polynomial_kernel: int = 3

    @classmethod
    def named(cls, name: str) -> "Architecture":
        """The architecture of a name such as `kanc3-r18`."""
        fusion, size = name.split("-")
        return cls(size, fusion)

    @property
    def name(self) -> str:
        """The name that `named` takes."""
        return f"{self.fusion}-{self.size}"


@dataclass(frozen=True)
class Preprocessing:
    """How the crops that a detector was trained on are cut and prepared."""

    crop_px: int = 128  # the side that crops are resized to
    crop_margin: float = 0.95  # crop side over that of the paper's dynamic crop
    crop_by: str = "box"  # "box" (Eq. 2 and 3) or "diameter"
    enhance: bool = False  # wavelet denoising and Retinex on each crop
    aligned: bool = True  # each crop is mirrored until its candidate heads right and a little down


@dataclass(frozen=True)
class Card:
    """All that a checkpoint holds besides its weights."""

    architecture: Architecture = Architecture()
    preprocessing: Preprocessing = Preprocessing()
    search: SearchPlan = field(default_factory=SearchPlan)
    threshold: float = 0.5
    provenance: dict[str, Any] = field(default_factory=dict)

    def as_metadata(self) -> dict[str, str]:
        """The card as the metadata of a safetensors file."""
        return {"rockfall": json.dumps({"format_version": FORMAT_VERSION, **asdict(self)})}


def locate(model: str | Path | None) -> Path:
    """The checkpoint behind a `--model` value: a file, a training folder, or the shipped one."""
    path = Path(model) if model else SHIPPED
    path = path / FILE_NAME if path.is_dir() else path
    if not path.is_file():
        raise CheckpointError(f"{path}: no such model. Give a folder that `rockfall train` wrote.")
    return path


def read_card(path: Path) -> Card:
    """Read a checkpoint's card, without loading its weights."""
    try:
        with safe_open(path, "numpy") as file:
            fields = json.loads((file.metadata() or {})["rockfall"])
    except (SafetensorError, KeyError) as error:
        raise CheckpointError(
            f"{path}: not a rockfall model, or cut short. Give one that `rockfall train` wrote."
        ) from error
    if fields["format_version"] > FORMAT_VERSION:
        raise CheckpointError(f"{path}: written by a newer release. Upgrade rockfall-mapper.")
    if fields["format_version"] == 1:
        fields["preprocessing"]["aligned"], fields["search"] = False, asdict(FORMAT_1_PLAN)
    return Card(
        Architecture(**fields["architecture"]),
        Preprocessing(**fields["preprocessing"]),
        SearchPlan.from_json(fields["search"]),
        fields["threshold"],
        fields["provenance"],
    )


def fingerprint(path: Path) -> str:
    """A short hash of a file's content."""
    state = path.stat()
    return _digest(path.absolute(), (state.st_ino, state.st_size, state.st_ctime_ns))


@lru_cache
def _digest(path: Path, _state: tuple[int, int, int]) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()[:16]
