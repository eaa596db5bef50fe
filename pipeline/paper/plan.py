"""Which trainings make up the paper's two experiments, and their settings."""

from dataclasses import dataclass

CROP_PX = 320


@dataclass(frozen=True)
class Run:
    """One training of the paper: its network, its image size, and whether it sees crops."""

    network: str
    size_px: int = CROP_PX
    on_crops: bool = True


RUNS = {
    "Original-R18-320": Run("repc3-r18", 320, on_crops=False),
    "Original-R18-640": Run("repc3-r18", 640, on_crops=False),
    "Original-R18-1024": Run("repc3-r18", 1024, on_crops=False),
    "RT-DETR-R18": Run("repc3-r18"),
    "KANC3-R18": Run("kanc3-r18"),
    "YOLOv8": Run("yolov8n"),
    "YOLOv10": Run("yolov10n"),
    "YOLO11": Run("yolo11n"),
}
BLIND = "Blind centred box"
TABLES = {
    "Table 2: whole images against dynamic crops": [*list(RUNS)[:4], BLIND],
    "Table 3: detectors on dynamic crops": [*list(RUNS)[3:], BLIND],
}


@dataclass(frozen=True)
class Protocol:
    """The settings that all trainings share. The defaults are those of Table 1."""

    epochs: int = 130
    batch: int = 16
    learning_rate: float = 1e-4
    steps: int | None = None  # these two cut each training short
    minutes: float | None = None
    seed: int = 0
