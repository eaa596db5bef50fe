"""A picture of one rockfall, with the ground upslope in view."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import cv2
import numpy as np

from catalogs.schema import BOX_FIELDS
from pipeline.inference.crops import cut
from pipeline.reporting.contrast import stretched_about
from pipeline.scenes.scene import Scene
from pipeline.scenes.transforms import transform_points

SIDE_IN_BOXES = 3.2
SMALLEST_SIDE_PX = 200
FOCUS_SHARE = 0.16  # of the side: the ground around the boulder that sets the stretch
MARK_COLOUR = (66, 228, 240)
NODATA_COLOUR = (110, 60, 70)


class Framing(NamedTuple):
    """The square that shows a rockfall, in the pixels of a scene's view: column + 1j * row."""

    boulder: complex
    upslope: complex  # a unit vector, or 0 where that is not known
    side: float
    ring_radius: float

    @classmethod
    def of(cls, scene: Scene, rockfall: Mapping[str, Any], boulder: complex) -> "Framing":
        """Frame a row of `rockfalls` or `observations`, whose boulder lies at `boulder`."""
        left, top, right, bottom, col, row, diameter_px = np.array(
            [rockfall.get(name) for name in (*BOX_FIELDS, "col", "row", "diameter_px")], float
        )
        cols, rows = transform_points(~scene.view_to_pixels, [col, left, right], [row, top, bottom])
        anchor, corner, opposite = cols + 1j * rows
        upslope, box = np.nan_to_num([(corner + opposite) / 2 - anchor, opposite - corner])
        diameter_px = np.nan_to_num(diameter_px, nan=6)
        box_px = max(abs(box.real), abs(box.imag), 3 * diameter_px)
        side = float(max(SMALLEST_SIDE_PX, SIDE_IN_BOXES * box_px))
        return cls(boulder, complex(upslope / (abs(upslope) or 1)), side, float(10 + diameter_px))

    @property
    def centre(self) -> complex:
        """The square's centre, which lies upslope of the boulder."""
        return self.boulder + 0.22 * self.side * self.upslope


def chip_jpeg(scene: Scene, framing: Framing, size_px: int) -> bytes:
    """A square picture of a rockfall, with its boulder marked."""
    centre, scale = framing.centre, size_px / framing.side
    pixels = cut(scene.view, np.array([centre.real, centre.imag]), framing.side, size_px)
    boulder = (framing.boulder - centre) * scale + complex(size_px, size_px) / 2
    grey = stretched_about(pixels, boulder, FOCUS_SHARE * size_px)
    picture = cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)
    picture[np.isnan(pixels)] = NODATA_COLOUR

    # Two arcs beside the boulder leave it and its track uncovered.
    middle, radius = (round(boulder.real), round(boulder.imag)), round(framing.ring_radius * scale)
    turn = float(np.degrees(np.angle(framing.upslope)))
    for start in (65, 245):
        arc = (middle, (radius, radius), turn, start, start + 50)
        cv2.ellipse(picture, *arc, MARK_COLOUR, 1, cv2.LINE_AA)
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes()
