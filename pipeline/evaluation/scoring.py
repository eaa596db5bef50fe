"""Scoring a model on labelled images, searched as `detect` searches them."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from tqdm import tqdm

from pipeline.evaluation.metrics import Matches, intervals
from pipeline.inference.boxes import centres
from pipeline.inference.windows import plan_windows
from pipeline.labels.images import LabelledImage
from pipeline.mapping.mapper import SceneMapper
from pipeline.mapping.measure import boulders_in_pixels, boxes_in_pixels
from pipeline.mapping.settings import SearchSettings
from pipeline.scenes.transforms import transform_shapes

SCORE_FLOOR = 0.01  # average precision counts detections down to this


@dataclass(frozen=True)
class JudgedImage:
    """An image's detections, best first, and its labels, both inside its labelled area."""

    image: LabelledImage
    boxes: NDArray
    scores: NDArray
    labels: NDArray

    @property
    def matches(self) -> Matches:
        """Which of the detections are right."""
        return Matches.of(self.boxes, self.scores, self.labels)


@dataclass(frozen=True)
class Evaluation:
    """How a model did on some labelled images."""

    settings: SearchSettings
    images: list[JudgedImage]

    @classmethod
    def of(cls, images: list[LabelledImage], settings: SearchSettings, device: str) -> "Evaluation":
        """Search the images, and judge what was found."""
        mapper = SceneMapper(
            replace(settings, min_score=min(SCORE_FLOOR, settings.min_score)), device
        )
        progress = tqdm(images, unit="image", leave=False, disable=None)
        return cls(settings, [_judge(image, mapper) for image in progress])

    @property
    def pooled(self) -> Matches:
        """The matches of all images together."""
        return Matches.pooled([image.matches for image in self.images])

    def scores(self) -> dict[str, Any]:
        """The scores with their 95% intervals, and the counts behind them."""
        pooled, threshold = self.pooled, self.settings.min_score
        return pooled.summary(threshold) | {
            "intervals": intervals([image.matches for image in self.images], threshold),
            "threshold": threshold,
            "images": len(self.images),
            "labels": pooled.labels,
            "detections": int((pooled.scores >= threshold).sum()),
            "model": self.settings.model_hash,
        }


def _judge(image: LabelledImage, mapper: SceneMapper) -> JudgedImage:
    known = image.known
    with image.open() as scene:
        known_in_view = transform_shapes(known, ~scene.view_to_pixels)
        windows = [
            window
            for window in plan_windows(scene.view.shape)
            if known_in_view.intersects(shapely.box(*window.bounds))
        ]
        found = mapper.search(scene, windows).rockfalls
        found = found[shapely.intersects_xy(known, *boulders_in_pixels(scene, found).T)]
        boxes = boxes_in_pixels(scene, found)
    labels = image.boxes[np.asarray(shapely.intersects_xy(known, *centres(image.boxes).T))]
    return JudgedImage(image, boxes, found.score, labels)
