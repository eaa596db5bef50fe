"""Judging a model on labelled images, searched whole as `detect` searches them."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from models import layout
from pipeline.inference.boxes import centres
from pipeline.inference.metrics import Matches
from pipeline.inference.windows import plan_windows
from pipeline.labels.images import LabelledImage
from pipeline.scenes.georeference import apply
from pipeline.scenes.measure import boxes_in_pixels, moved
from pipeline.scenes.scene import open_scene
from pipeline.scenes.surveying import Surveyor


@dataclass(frozen=True)
class Judged:
    """Detections, best first, and labels, both on the ground that was labelled completely."""

    image: LabelledImage
    boxes: NDArray
    scores: NDArray
    labels: NDArray

    @property
    def matches(self) -> Matches:
        return Matches.of(self.boxes, self.scores, self.labels)


def judge(image: LabelledImage, surveyor: Surveyor) -> Judged:
    known = image.known
    with open_scene(image.path) as scene:
        in_view = moved(known, ~scene.view_to_pixels)
        windows = [
            w for w in plan_windows(scene.view.shape) if in_view.intersects(shapely.box(*w.bounds))
        ]
        findings = surveyor.search(scene, windows)
        counted = shapely.intersects_xy(
            known, *apply(scene.view_to_pixels, *findings.rockfalls[:, layout.BOULDER].T)
        )
        boxes = boxes_in_pixels(scene, findings)
    labels = image.boxes[np.asarray(shapely.intersects_xy(known, *centres(image.boxes).T))]
    return Judged(image, boxes[counted], findings.rockfalls[counted, layout.SCORE], labels)
