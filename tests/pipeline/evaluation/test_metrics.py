import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scipy.stats import binomtest

from pipeline.evaluation.metrics import AT_50, Matches, intervals


def noisy_images(seed):
    generator = np.random.default_rng(seed)
    for _ in range(12):
        corners = generator.uniform(0, 300, (generator.integers(6), 2))
        labels = np.hstack([corners, corners + generator.uniform(30, 90, corners.shape)])
        boxes = np.vstack([labels, labels[::2], [[5, 5, 60, 60]]])
        yield boxes + generator.normal(0, 5, boxes.shape), generator.random(len(boxes)), labels


def as_coco(image, box):
    return {
        "image_id": image,
        "category_id": 1,
        "bbox": [*box[:2], *(box[2:] - box[:2])],
        "area": 1,
        "iscrowd": 0,
    }


@pytest.mark.parametrize("seed", range(4))
def test_scores_equal_those_of_pycocotools(seed):
    images, truth = list(noisy_images(seed)), COCO()
    labels = [as_coco(n, box) for n, (*_, boxes) in enumerate(images) for box in boxes]
    truth.dataset = {
        "info": {},
        "images": [{"id": n} for n in range(len(images))],
        "categories": [{"id": 1}],
    }
    truth.dataset["annotations"] = [label | {"id": n} for n, label in enumerate(labels, 1)]
    truth.createIndex()
    found = [
        as_coco(n, box) | {"score": s}
        for n, (boxes, scores, _) in enumerate(images)
        for box, s in zip(boxes, scores, strict=True)
    ]
    reference = COCOeval(truth, truth.loadRes(found), "bbox")
    for step in (reference.evaluate, reference.accumulate, reference.summarize):
        step()
    ours = Matches.pooled([Matches.of(*image) for image in images]).summary(0)
    assert (ours["ap50_95"], ours["ap50"]) == pytest.approx(reference.stats[:2])
    recall = reference.eval["recall"][0, 0, 0, -1]
    precision = recall * len(labels) / len(found)
    assert (ours["recall"], ours["precision"], ours["f1"]) == pytest.approx(
        (recall, precision, 2 / (1 / recall + 1 / precision))
    )


def test_a_hit_needs_only_its_centre_in_a_free_label():
    boxes = np.array([[45.0, 45, 55, 55], [40, 40, 60, 60], [90, 90, 130, 130]])
    scores = Matches.of(boxes, np.array([0.9, 0.8, 0.7]), np.array([[0.0, 0, 100, 100]])).summary(
        0.5
    )
    assert (scores["hit_ap"], scores["ap50"], scores["hit_precision"]) == pytest.approx(
        (1, 0, 1 / 3)
    )


def test_intervals_hold_the_estimate_and_nothing_found_scores_zero():
    images = [Matches.of(*image) for image in noisy_images(0)]
    low, high = intervals(images, 0.5)["ap50"]
    assert low < Matches.pooled(images).average_precision(AT_50) < high
    assert not any(
        Matches.of(np.empty((0, 4)), np.empty(0), np.empty((0, 4))).summary(0.5).values()
    )


@pytest.mark.parametrize("found", [0, 27])
def test_an_interval_keeps_its_width_when_all_or_none_are_found(found):
    labels = np.array([[10.0, 10, 50, 50]])
    images = [Matches.of(labels + 100 * (n >= found), np.ones(1), labels) for n in range(27)]
    expected = binomtest(found, 27).proportion_ci()
    bounds = intervals(images, 0.5, resamples=20)
    for key in ("hit_precision", "recall", "ap50"):
        assert bounds[key] == pytest.approx([expected.low, expected.high])
    assert 0.05 < np.ptp(bounds["f1"]) < 0.15
