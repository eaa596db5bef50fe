"""A picture of one rockfall, with the ground upslope in view."""

import threading
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from catalogs.schema import BOX_FIELDS
from pipeline.inference.crops import cut
from pipeline.mapping.searched_scenes import SearchedScenes
from pipeline.scenes.grey import as_grey
from pipeline.scenes.transforms import transform_points

SIDE_IN_BOXES = 3.2
SMALLEST_SIDE_PX = 200
MARK_COLOUR = (66, 228, 240)


class Chips:
    """Cuts pictures of single rockfalls from their scenes, which it keeps open."""

    def __init__(self, scenes: SearchedScenes) -> None:
        self._open = lru_cache(maxsize=16)(scenes.open)
        self._opening = threading.Lock()

    def jpeg(self, rockfall: Mapping[str, Any], size_px: int) -> bytes:
        """A square picture of a row of `rockfalls`, with its boulder marked."""
        with self._opening:
            scene = self._open(rockfall["scene"])
        left, top, right, bottom = (rockfall[name] for name in BOX_FIELDS)
        boulder, corner, opposite = np.column_stack(
            transform_points(
                ~scene.view_to_pixels,
                [rockfall["col"], left, right],
                [rockfall["row"], top, bottom],
            )
        )
        side = max(SMALLEST_SIDE_PX, SIDE_IN_BOXES * np.abs(opposite - corner).max())
        upslope = (corner + opposite) / 2 - boulder
        centre = boulder + 0.22 * side * upslope / (np.linalg.norm(upslope) + 1e-9)
        picture = cv2.cvtColor(as_grey(cut(scene.view, centre, side, size_px)), cv2.COLOR_GRAY2BGR)

        # Two arcs beside the boulder leave it and its track uncovered.
        middle = np.round(((boulder - centre) / side + 0.5) * size_px).astype(int).tolist()
        radius = round((10 + rockfall["diameter_px"]) / side * size_px)
        turn = np.degrees(np.arctan2(upslope[1], upslope[0]))
        for start in (65, 245):
            cv2.ellipse(
                picture,
                middle,
                (radius, radius),
                turn,
                start,
                start + 50,
                MARK_COLOUR,
                1 + size_px // 400,
                cv2.LINE_AA,
            )
        return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
