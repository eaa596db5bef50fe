"""What the networks take from ultralytics. No other module imports it."""

from collections.abc import Iterator
from contextlib import contextmanager

import cv2
import numpy as np
import torch
from torch._tensor_str import printoptions as torch_printoptions

from models.offline import offline_imports


@contextmanager
def _library_settings_kept() -> Iterator[None]:
    """Undo what importing ultralytics does to OpenCV, NumPy and torch."""
    threads, save = cv2.getNumThreads(), torch.save
    with np.printoptions(), torch_printoptions():
        yield
    cv2.setNumThreads(threads)
    torch.save = save


with offline_imports(), _library_settings_kept():
    from ultralytics.cfg import get_cfg
    from ultralytics.models.utils.loss import RTDETRDetectionLoss
    from ultralytics.nn.modules import AIFI, Conv, RepC3, RTDETRDecoder
    from ultralytics.nn.tasks import DetectionModel
    from ultralytics.utils.nms import non_max_suppression

__all__ = [
    "AIFI",
    "Conv",
    "DetectionModel",
    "RTDETRDecoder",
    "RTDETRDetectionLoss",
    "RepC3",
    "get_cfg",
    "non_max_suppression",
]
