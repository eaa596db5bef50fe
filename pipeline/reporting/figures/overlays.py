"""Images with boxes on them."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Rectangle
from numpy.typing import NDArray

from pipeline.evaluation.metrics import AT_50, assign
from pipeline.scenes.grey import as_grey

HIT_COLOUR, FALSE_COLOUR, MISS_COLOUR = "#00c891", "#56b4e9", "#ff5e00"
LEGEND = "green: hit, blue: false alarm, orange: miss, white: label"


def show(
    axis: Axes, pixels: NDArray, title: str = "", origin: tuple[float, float] = (0, 0)
) -> None:
    """Show pixels in grey, with their top-left corner at `origin`."""
    (left, top), (height, width) = origin, pixels.shape
    axis.imshow(
        as_grey(pixels),
        cmap="gray",
        vmin=0,
        vmax=255,
        extent=(left, left + width, top + height, top),
    )
    axis.set_title(title, parse_math=False)  # a file name may hold dollar signs
    axis.set(xticks=[], yticks=[], xlim=(left, left + width), ylim=(top + height, top))


def outline(axis: Axes, boxes: NDArray, colour: str, width: float = 1.0) -> None:
    """Draw the outlines of boxes."""
    for left, top, right, bottom in np.reshape(boxes, (-1, 4)):
        axis.add_patch(
            Rectangle(
                (left, top), right - left, bottom - top, fill=False, color=colour, linewidth=width
            )
        )


def hits_and_misses(axis: Axes, boxes: NDArray, labels: NDArray) -> None:
    """Draw detections, given best first, and labels in the colours of `LEGEND`."""
    taken = assign(boxes, labels)[AT_50]
    found = np.isin(np.arange(len(labels)), taken)
    outline(axis, labels[found], "white", 0.5)
    outline(axis, labels[~found], MISS_COLOUR)
    outline(axis, boxes[taken >= 0], HIT_COLOUR)
    outline(axis, boxes[taken < 0], FALSE_COLOUR)
