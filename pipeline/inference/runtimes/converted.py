"""Where a checkpoint's networks lie once they are converted for the CPU runtime."""

import logging
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

import pipeline
from catalogs.files import written_aside
from models.card import SHIPPED, CheckpointError, fingerprint
from pipeline.extras import require_train_extra
from pipeline.inference.gating import SPOT_MARGIN_PX, SPOT_PX
from pipeline.inference.windows import USUAL_WINDOW_PX

logger = logging.getLogger(__name__)

FOLDER_NAME = "converted"
CONVERSION_VERSION = 2  # raise it when networks converted earlier would no longer serve
# Copies of a network for the shapes that it meets most, on which they run faster.
FIXED_SHAPES = {
    "usual-gate": (USUAL_WINDOW_PX,) * 2,
    "usual-scanner": (USUAL_WINDOW_PX,) * 2,
    "spot-scanner": (SPOT_PX + 2 * SPOT_MARGIN_PX,) * 2,
}


def converted_networks(checkpoint: Path) -> Path:
    """The folder of a checkpoint's converted networks.

    A checkpoint that came without them is converted once, into the user's cache.
    """
    if folder := _find(checkpoint):
        return folder
    require_train_extra(f"{checkpoint}: is not converted for the CPU, and `rockfall convert`")
    folder = user_cache_path("rockfall", ensure_exists=True) / _name(checkpoint)
    with FileLock(f"{folder}.lock"):
        if not folder.is_dir():
            logger.warning("Converting the model for the CPU; later runs skip this.")
            _convert(checkpoint, folder)
    return folder


def convert_beside(checkpoint: Path) -> Path:
    """Put a checkpoint's converted networks beside it, so that it runs without torch anywhere."""
    folder = checkpoint.parent / FOLDER_NAME / _name(checkpoint)
    if folder.is_dir():
        return folder
    if elsewhere := _find(checkpoint):
        with written_aside(folder) as scratch:
            shutil.copytree(elsewhere, scratch, copy_function=shutil.copyfile)
    else:
        require_train_extra("Converting a model")
        _convert(checkpoint, folder)
    _remove_orphans(folder.parent, kept=folder)
    return folder


def _remove_orphans(converted: Path, kept: Path) -> None:
    """Remove the networks of checkpoints that have been replaced since."""
    in_use = {_name(checkpoint) for checkpoint in converted.parent.glob("*.safetensors")} | {
        kept.name
    }
    for folder in converted.iterdir():
        if re.fullmatch(r"[0-9a-f]{16}-\d+", folder.name) and folder.name not in in_use:
            shutil.rmtree(folder)


def _name(checkpoint: Path) -> str:
    """The name follows the checkpoint's content, so that stale networks are never taken."""
    return f"{fingerprint(checkpoint)}-{CONVERSION_VERSION}"


def _find(checkpoint: Path) -> Path | None:
    beside = (path.parent / FOLDER_NAME for path in (checkpoint, checkpoint.resolve(), SHIPPED))
    folders = (parent / _name(checkpoint) for parent in (*beside, user_cache_path("rockfall")))
    return next((folder for folder in folders if os.access(folder, os.R_OK)), None)


def _convert(checkpoint: Path, folder: Path) -> None:
    """In a process of its own, or torch would hold a gigabyte for the rest of the run."""
    call = [sys.executable, "-m", "pipeline.inference.runtimes.quantise"]
    with written_aside(folder.absolute()) as scratch:
        done = subprocess.run(
            [*call, checkpoint.absolute(), scratch],
            cwd=Path(pipeline.__file__).parents[1],
            capture_output=True,
            text=True,
            check=False,
        )
        if done.returncode < 0:
            raise CheckpointError(f"{checkpoint}: its conversion was killed. Allow 2 GB of memory.")
        if done.returncode:
            cause = done.stderr.splitlines()[-1].rpartition(f"{checkpoint}: ")[2]
            raise CheckpointError(f"{checkpoint}: could not be converted for the CPU: {cause}")
