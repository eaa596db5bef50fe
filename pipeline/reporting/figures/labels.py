"""Figures of a label set."""

from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from models.card import Preprocessing
from pipeline.evaluation.scoring import JudgedImage
from pipeline.inference.boxes import areas, centres
from pipeline.inference.crops import dynamic_crop, square_crops
from pipeline.labels.images import LabelledImage
from pipeline.reporting.figures.overlays import (
    FALSE_COLOUR,
    HIT_COLOUR,
    LEGEND,
    hits_and_misses,
    outline,
    show,
)
from pipeline.reporting.figures.page import panels

MOST_CROPS = 12
MOST_OVERLAYS = 8
OVERLAY_PX = 1600


def draw_area_ratios(images: list[LabelledImage], path: Path) -> None:
    """Draw each box's share of its image, as in the paper's Figure 3."""
    ratios: dict[str, list[float]] = {}
    for image in images:
        ratios.setdefault(image.group, []).extend(100 * areas(image.boxes) / np.prod(image.shape))
    with panels(path, 1) as (axis,):
        axis.boxplot(list(ratios.values()), tick_labels=list(ratios))
        axis.set(ylabel="box area over image area (%)")


def draw_crops(images: list[LabelledImage], path: Path) -> None:
    """Draw some of the labels, each in the paper's crop and in the detector's."""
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
            crop = square_crops(box, Preprocessing())
            _show_part(axis, image, crop.corner, (float(crop.side), float(crop.side)))
            outline(axis, box, HIT_COLOUR)
            outline(axis, dynamic_crop(box, *image.shape[::-1]), FALSE_COLOUR)


def draw_judged(judged: list[JudgedImage], threshold: float, path: Path) -> None:
    """Draw the hits, misses and false alarms of the images with the most labels."""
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
    with image.open() as scene:
        show(
            axis,
            scene.raster.read(col, row, int(size[0]), int(size[1])),
            image.path.name,
            (col, row),
        )
