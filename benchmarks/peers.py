"""SAHI with 640 px slices and 20% overlap, from array to merged boxes.

The peers have untrained weights and a threshold that passes no box, which spares them all merging.
"""

import time
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray

from models.offline import offline_imports
from pipeline.cores import usable_cores

with offline_imports():
    from sahi import AutoDetectionModel
    from sahi.predict import get_sliced_prediction
    from ultralytics import RTDETR, YOLO

SLICE_PX = 640


def sahi_rate(network: YOLO | RTDETR, grey: NDArray, device: str, batch: int = 1) -> float:
    """Megapixels a second, after a warm-up."""
    model = AutoDetectionModel.from_pretrained(
        "ultralytics", model=network, confidence_threshold=0.999, device=device, image_size=SLICE_PX
    )
    image = np.repeat(grey[..., None], 3, axis=2)
    for pixels in (image[:1700, : 640 + 512 * (batch // 3)], image):
        started = time.perf_counter()
        get_sliced_prediction(
            pixels,
            model,
            SLICE_PX,
            SLICE_PX,
            perform_standard_pred=False,
            verbose=0,
            batch_size=batch,
        )
        torch.set_num_threads(usable_cores())  # ultralytics' set-up leaves one core idle
    return grey.size / 1e6 / (time.perf_counter() - started)


def yolo() -> YOLO:
    return YOLO("yolo11n.yaml")


def rt_detr() -> RTDETR:
    return RTDETR("rtdetr-l.yaml")


def yolo_in_openvino(folder: Path) -> YOLO:
    network = yolo()
    network.save(folder / "yolo11n.pt")
    return YOLO(
        YOLO(folder / "yolo11n.pt").export(format="openvino", imgsz=SLICE_PX), task="detect"
    )
