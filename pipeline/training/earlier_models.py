"""Keeping a model that a new training would replace."""

import shutil
from pathlib import Path

from catalogs.files import written_aside
from models.card import FILE_NAME, fingerprint

MODEL_FILES = ("*.safetensors", "converted", "training.*", "losses.json", "curves.png")


def copy_aside(folder: Path) -> Path | None:
    """Copy the folder's model to a subfolder and return that; None if there is nothing to copy."""
    if not (folder / FILE_NAME).is_file():
        return None
    copy = folder / f"earlier-{fingerprint(folder / FILE_NAME)}"
    if copy.exists():
        return None
    with written_aside(copy) as scratch:
        scratch.mkdir()
        for path in (path for pattern in MODEL_FILES for path in folder.glob(pattern)):
            (shutil.copytree if path.is_dir() else shutil.copyfile)(path, scratch / path.name)
    return copy
