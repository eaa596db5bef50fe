"""Scores of detections against labelled boxes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import scipy
from numpy.typing import NDArray

from pipeline.inference.boxes import centres, overlap

OVERLAPS = np.linspace(0.5, 0.95, 10)
RECALLS = np.linspace(0, 1, 101)
TAILS = (0.025, 0.975)
AT_50, HIT = 0, len(OVERLAPS)  # rows of Matches.correct


@dataclass(frozen=True)
class Matches:
    """One image's detections, best first, judged at each overlap and by the hit rule."""

    scores: NDArray
    correct: NDArray  # (rules, detections)
    labels: int

    @classmethod
    def of(cls, boxes: NDArray, scores: NDArray, labels: NDArray) -> "Matches":
        """Match one image's detected boxes with its labelled ones."""
        order = np.argsort(-scores, kind="stable")
        return cls(scores[order], assign(boxes[order], labels) >= 0, len(labels))

    @classmethod
    def pooled(cls, images: Sequence["Matches"]) -> "Matches":
        """Join the matches of several images."""
        scores = np.concatenate([image.scores for image in images])
        order = np.argsort(-scores, kind="stable")
        correct = np.concatenate([image.correct for image in images], axis=1)
        return cls(scores[order], correct[:, order], sum(image.labels for image in images))

    def curve(self, rule: int) -> tuple[NDArray, NDArray]:
        """Precision and recall down to each detection."""
        found = self.correct[rule].cumsum()
        return found / np.arange(1, len(found) + 1), found / max(self.labels, 1)

    def f1_curve(self, rule: int) -> NDArray:
        """The F1 score down to each detection."""
        return 2 * self.correct[rule].cumsum() / (np.arange(1, len(self.scores) + 1) + self.labels)

    def average_precision(self, rule: int) -> float:
        """The mean precision at 101 levels of recall, as COCO has it."""
        precision, recall = self.curve(rule)
        envelope = np.append(np.maximum.accumulate(precision[::-1])[::-1], 0)
        return float(envelope[np.searchsorted(recall, RECALLS)].mean())

    def best_threshold(self, rule: int) -> float | None:
        """The threshold of the best F1: halfway between the last score kept and the next."""
        if not self.correct[rule].any():
            return None
        best = self.f1_curve(rule).argmax()
        return float(self.scores[best : best + 2].mean())

    def summary(self, threshold: float) -> dict[str, float]:
        """The average precisions, and precision, recall and F1 at a threshold."""
        precisions = [self.average_precision(rule) for rule in range(HIT + 1)]
        scores = {
            "ap50": precisions[AT_50],
            "ap50_95": float(np.mean(precisions[:HIT])),
            "hit_ap": precisions[HIT],
        }
        kept = self.scores >= threshold
        for prefix, rule in (("", AT_50), ("hit_", HIT)):
            found, reported = int(self.correct[rule, kept].sum()), int(kept.sum())
            scores[f"{prefix}precision"] = found / max(reported, 1)
            scores[f"{prefix}recall"] = found / max(self.labels, 1)
            scores[f"{prefix}f1"] = 2 * found / max(reported + self.labels, 1)
        return scores


def assign(boxes: NDArray, labels: NDArray) -> NDArray:
    """For each rule and box, in the boxes' order, the label that the box takes, or -1.

    By the hit rule a box takes a free label that holds its centre.
    """
    taken_by = np.full((HIT + 1, len(boxes)), -1)
    free = np.ones((HIT + 1, len(labels)), bool)
    for index, box in enumerate(boxes if len(labels) else []):
        fit = overlap(box, labels)
        inside = ((centres(box) >= labels[:, :2]) & (centres(box) <= labels[:, 2:])).all(axis=1)
        allowed = np.vstack([fit >= OVERLAPS[:, None], inside]) & free
        rules = np.flatnonzero(allowed.any(axis=1))
        taken_by[rules, index] = np.where(allowed[rules], fit, -1).argmax(axis=1)
        free[rules, taken_by[rules, index]] = False
    return taken_by


def intervals(
    images: Sequence[Matches], threshold: float, resamples: int = 1000
) -> dict[str, list[float]]:
    """95% intervals of the summary.

    Each spans two: one from drawing whole images, whose errors go together; and the exact one for
    so many labels, which holds where every image scores alike, as with 27 found of 27.
    """
    draws = np.random.default_rng(0).integers(len(images), size=(resamples, len(images)))
    summaries = [Matches.pooled([images[i] for i in draw]).summary(threshold) for draw in draws]
    drawn = {key: np.quantile([s[key] for s in summaries], TAILS) for key in summaries[0]}
    exact = _exact_intervals(Matches.pooled(images), threshold)
    return {
        key: [float(min(low, exact[key][0])), float(max(high, exact[key][1]))]
        for key, (low, high) in drawn.items()
    }


def _exact_intervals(matches: Matches, threshold: float) -> dict[str, NDArray]:
    """An average precision is taken as a share of the labels (Boyd, Eng and Page, 2013)."""
    summary, labels, kept = matches.summary(threshold), matches.labels, matches.scores >= threshold
    exact = {
        key: _clopper_pearson(summary[key] * labels, labels)
        for key in ("ap50", "ap50_95", "hit_ap")
    }
    for prefix, rule in (("", AT_50), ("hit_", HIT)):
        found, reported = matches.correct[rule, kept].sum(), kept.sum()
        share_of_either = _clopper_pearson(found, reported + labels - found)
        exact[f"{prefix}precision"] = _clopper_pearson(found, reported)
        exact[f"{prefix}recall"] = _clopper_pearson(found, labels)
        exact[f"{prefix}f1"] = 2 * share_of_either / (1 + share_of_either)
    return exact


def _clopper_pearson(successes: float, trials: float) -> NDArray:
    failures = trials - successes
    low = scipy.special.betaincinv(successes, failures + 1, TAILS[0]) if successes > 0 else 0
    high = scipy.special.betaincinv(successes + 1, failures, TAILS[1]) if failures > 0 else 1
    return np.array([low, high], float)
