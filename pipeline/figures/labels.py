"""Figures of a label set."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from models.card import Preprocessing
from pipeline.figures.overlays import (
    FALSE_COLOUR,
    HIT_COLOUR,
    LEGEND,
    hits_and_misses,
    outline,
    show,
)
from pipeline.figures.page import panels
from pipeline.inference.boxes import centres
from pipeline.inference.crops import dynamic_crop, square_crops
from pipeline.labels.images import LabelledImage
from pipeline.labels.scoring import Judged
from pipeline.scenes.scene import open_scene

MOST_CROPS = 12
MOST_OVERLAYS = 8
OVERLAY_PX = 1600


def draw_area_ratios(images: list[LabelledImage], path: Path) -> None:
    """Each box's share of its image, as in the paper's Figure 3."""
    ratios: dict[str, list[float]] = {}
    for image in images:
        areas = (image.boxes[:, 2:] - image.boxes[:, :2]).prod(axis=1)
        ratios.setdefault(image.group, []).extend(100 * areas / np.prod(image.shape))
    with panels(path, 1) as (axis,):
        axis.boxplot(list(ratios.values()), tick_labels=list(ratios))
        axis.set(ylabel="box area over image area (%)")


def draw_crops(images: list[LabelledImage], path: Path) -> None:
    labels = [(image, box) for image in images for box in image.boxes]
    labels = labels[:: max(1, len(labels) // MOST_CROPS)][:MOST_CROPS]
    with panels(
        path,
        len(labels),
        4,
        (2.6, 2.7),
        title="green: label, blue: the paper's crop, frame: the detector's crop",
    ) as axes:
        for axis, (image, box) in zip(axes, labels, strict=True):
            *middle, side = square_crops(box, Preprocessing())
            _show_part(axis, image, np.array(middle) - side / 2, (side, side))
            outline(axis, box, HIT_COLOUR)
            outline(axis, dynamic_crop(box, *image.shape[::-1]), FALSE_COLOUR)


def draw_judged(judged: list[Judged], threshold: float, path: Path) -> None:
    busiest = sorted(judged, key=lambda image: -len(image.labels))[:MOST_OVERLAYS]
    with panels(path, len(busiest), 2, (7, 4.4), title=LEGEND) as axes:
        for axis, image in zip(axes, busiest, strict=True):
            full = np.array(image.image.shape[::-1])
            size = np.minimum(full, OVERLAY_PX)
            middle = centres(image.labels[0]) if len(image.labels) else full / 2
            _show_part(axis, image.image, (middle - size / 2).clip(0, full - size), tuple(size))
            hits_and_misses(axis, image.boxes[image.scores >= threshold], image.labels)


def _show_part(
    axis: Axes, image: LabelledImage, corner: NDArray, size: tuple[float, float]
) -> None:
    col, row = corner.astype(int).tolist()
    with open_scene(image.path) as scene:
        show(
            axis,
            scene.raster.read(col, row, int(size[0]), int(size[1])),
            image.path.name,
            (col, row),
        )
