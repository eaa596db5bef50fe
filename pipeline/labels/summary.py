"""A label set in numbers."""

from typing import Any

import numpy as np

from pipeline.inference.boxes import sides
from pipeline.labels.images import LabelledImage


def count_labels(images: list[LabelledImage]) -> list[dict[str, Any]]:
    """One row of counts and sizes for each group and split."""
    rows = []
    for group, split in sorted({(image.group, image.split) for image in images}):
        own = [image for image in images if (image.group, image.split) == (group, split)]
        boxes = np.concatenate([image.boxes for image in own])
        sizes = np.quantile(sides(boxes), [0, 0.5, 1]).round(1).tolist() if len(boxes) else None
        rows.append(
            {
                "set": f"{group}/{split}",
                "images": len(own),
                "negative images": sum(not image.corners for image in own),
                "boxes": len(boxes),
                "box side in px (least, median, most)": sizes,
                "labelled Mpx": round(sum(image.known.area for image in own) / 1e6, 2),
            }
        )
    return rows
