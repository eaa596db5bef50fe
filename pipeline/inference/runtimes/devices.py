"""Which device the networks run on."""

import logging
import re
import shutil
import warnings
from functools import cache

from pipeline.errors import InputError
from pipeline.extras import INSTALL_TRAIN_EXTRA, has_train_extra

logger = logging.getLogger(__name__)


@cache
def choose_device(device: str) -> str:
    """Turn a `--device` value into cpu, cuda, cuda:N, or torch-cpu for the float32 reference.

    `auto` takes a GPU that works. Beside one that does not, it takes the CPU and says why.
    """
    if device in {"cpu", "torch-cpu"}:
        return device
    if device == "auto":
        # Importing torch takes longer than searching a tile, so ask it only where a GPU is likely.
        if not shutil.which("nvidia-smi"):
            return "cpu"
        if obstacle := _obstacle_to("cuda"):
            logger.warning("Using the CPU, because %s.", obstacle)
            return "cpu"
        return "cuda"
    if not re.fullmatch(r"cuda(:\d+)?", device):
        raise InputError(f"{device}: no such device. Give auto, cpu, cuda or cuda:N.")
    if obstacle := _obstacle_to(device):
        raise InputError(f"{device}: cannot be used, because {obstacle}. Or give --device cpu.")
    return device


def _obstacle_to(gpu: str) -> str | None:
    """What keeps the networks off this GPU and how to remove it, or None if nothing does."""
    if not has_train_extra():
        return f"a GPU needs the `train` extra: {INSTALL_TRAIN_EXTRA}"
    import torch

    with warnings.catch_warnings(action="ignore"):  # torch's own account runs to many lines
        if int(gpu.partition(":")[2] or 0) >= torch.cuda.device_count():
            return "torch finds no such GPU; check the driver and CUDA_VISIBLE_DEVICES"
        try:
            # A card that is too old or too new for this build is listed, and fails only in use.
            torch.ones(1, device=gpu).add(1).cpu()
        except RuntimeError as error:
            cause = str(error).partition("\n")[0]
            return f"torch cannot run on the GPU ({cause}); install a build of torch that can"
    return None
