"""The second stage: the KANC3 detector looks at a dynamic crop around each candidate."""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from models.search_plan import SearchPlan
from pipeline.inference.crops import square_crops
from pipeline.inference.engine import Engine
from pipeline.inference.looking import look
from pipeline.inference.rockfalls import Rockfalls, same_rockfall
from pipeline.inference.source import Source

CANDIDATES_AT_ONCE = 128
AGREEMENT_PX = 2  # plus a radius: answers whose boulders lie this close are averaged


def verify(
    source: Source, candidates: Rockfalls, engine: Engine, min_score: float, is_coarse: bool = False
) -> Rockfalls:
    """The candidates that reach `min_score` by both stages, as the detector sees them.

    At a coarse level a small boulder loses score, since a finer level measures it better.
    """
    plan = engine.card.search
    share = np.ones(len(candidates))
    if is_coarse:
        share = np.minimum(candidates.diameter / plan.clear_diameter_px, 1) ** plan.smallness_power
    hopeful = np.flatnonzero(share * plan.greatest_promotion * candidates.score >= min_score)
    starts = range(0, len(hopeful), CANDIDATES_AT_ONCE)
    parts = (hopeful[start : start + CANDIDATES_AT_ONCE] for start in starts)
    verified = Rockfalls.concatenate(
        _verify_in_rounds(source, candidates[part], share[part], engine) for part in parts
    )
    return verified[verified.score >= min_score]


def _verify_in_rounds(
    source: Source, candidates: Rockfalls, share_of_score: NDArray, engine: Engine
) -> Rockfalls:
    """One look at each candidate, and more at the close calls."""
    verified, doubtful = candidates, np.arange(len(candidates))
    answers: list[Rockfalls] = []  # of each view so far, about the doubtful candidates
    card = engine.card
    for views, doubt_below, doubt_above in card.search.rounds:
        asked = candidates[doubtful]
        crops = square_crops(asked.box, card.preprocessing, asked.diameter)
        seen = look(source, crops, asked.heading, views, engine)
        answers += [_best_answers(asked, seen[view]) for view in range(len(views))]
        agreed = _consensus(Rockfalls.stack(answers))
        score = share_of_score[doubtful] * _joint_score(asked.score, agreed.score, card.search)
        joint = _joint_geometry(asked, agreed, card.search).with_score(score)
        verified = verified.replaced(doubtful, joint)

        margin = score - card.threshold
        is_close_call = (margin > -doubt_below) & (margin < doubt_above)
        if not is_close_call.any():
            break
        doubtful, answers = doubtful[is_close_call], [view[is_close_call] for view in answers]
    return verified


def _joint_score(scanner: NDArray, detector: NDArray, plan: SearchPlan) -> NDArray:
    mean = scanner**plan.scanner_weight * detector ** (1 - plan.scanner_weight)
    return np.minimum(mean, plan.greatest_promotion * scanner)


def _joint_geometry(scanner: Rockfalls, detector: Rockfalls, plan: SearchPlan) -> Rockfalls:
    """The detector's answers, drawn toward the scanner's where both mean the same boulder."""
    weight = plan.scanner_geometry_weight * _agree(scanner, detector)
    return replace(
        detector,
        box=detector.box + weight[:, None] * (scanner.box - detector.box),
        boulder=detector.boulder + weight[:, None] * (scanner.boulder - detector.boulder),
        diameter=detector.diameter + weight * (scanner.diameter - detector.diameter),
    )


def _agree(answers: Rockfalls, best: Rockfalls) -> NDArray:
    apart = np.linalg.norm(answers.boulder - best.boulder, axis=-1)
    return apart < AGREEMENT_PX + best.diameter / 2


def _best_answers(candidates: Rockfalls, queries: Rockfalls) -> Rockfalls:
    """For each candidate the best query that is about it; with none, the candidate at score 0."""
    score = queries.score * same_rockfall(candidates[:, None], queries)
    best = queries[np.arange(len(queries)), score.argmax(axis=1)]
    is_answered = score.any(axis=1)
    return candidates.replaced(is_answered, best[is_answered]).with_score(score.max(axis=1))


def _consensus(views: Rockfalls) -> Rockfalls:
    """The mean score of (views, candidates) answers, and the mean geometry of those that agree."""
    best = views[views.score.argmax(axis=0), np.arange(views.score.shape[1])]
    weight = (views.score + 1e-9) * _agree(views, best)

    def mean(vectors: NDArray) -> NDArray:
        return (vectors * weight[..., None]).sum(axis=0) / weight.sum(axis=0)[:, None]

    heading = mean(views.heading)
    return Rockfalls(
        box=mean(views.box),
        boulder=mean(views.boulder),
        diameter=np.average(views.diameter, axis=0, weights=weight),
        heading=heading / np.linalg.norm(heading, axis=1, keepdims=True),
        score=views.score.mean(axis=0),
    )
