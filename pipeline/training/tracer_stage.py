"""The tracer learns to find and measure a track in a ribbon."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import repeat
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

from models import ribbon_layout as layout
from models.tracer import Tracer
from pipeline.cores import mapped_ahead
from pipeline.tracks.ribbons import COLUMN_OFFSETS
from pipeline.training.degrading import degraded
from pipeline.training.gradients import Loss
from pipeline.training.loop import Progress, Schedule, fit
from pipeline.training.ribbon_lessons import Lesson, TrueTrack, draw_lessons

PLACE_SPREAD = 0.8  # columns
MEASURED_WITHIN = 10  # columns of the middle: a line further from its track measures nothing
MEASURES_WEIGHT, SCAR_WEIGHT = 0.4, 3.0


def train_tracer(
    tracer: Tracer, tracks: list[TrueTrack], schedule: Schedule, seed: int, state_file: Path
) -> Progress:
    """Train the tracer in place, on ribbons along the tracks."""

    def start_round(round_seed: int) -> list[Loss]:
        random = np.random.default_rng(round_seed)
        sizes = repeat(schedule.batch, schedule.steps_per_round)
        batches = mapped_ahead(pool, partial(draw_lessons, tracks, random=random), sizes, 2)

        def loss() -> Tensor:
            lessons = next(batches)
            ribbons = degraded(torch.from_numpy(lessons.samples)[:, None])
            return _loss(tracer(ribbons, torch.from_numpy(lessons.is_on_line)).float(), lessons)

        return [Loss(loss)]

    with ThreadPoolExecutor(1) as pool:  # one, so that the draws keep their order
        return fit(tracer, start_round, schedule, seed, state_file)


def _loss(answers: Tensor, lessons: Lesson) -> Tensor:
    _, is_on_line, offset, width, spacing, is_at_scar = map(torch.from_numpy, lessons)
    apart = (torch.from_numpy(COLUMN_OFFSETS) - offset[..., None]) / PLACE_SPREAD
    columns = (-0.5 * apart**2).softmax(-1).nan_to_num()
    place = torch.cat([columns, offset.isnan()[..., None]], dim=-1)
    total = F.cross_entropy(answers[..., layout.PLACE].flatten(0, 1), place.flatten(0, 1))
    scars = F.binary_cross_entropy_with_logits(answers[..., layout.SCAR_LOGIT], is_at_scar)

    is_measured = (is_on_line[:, :: layout.ROWS_PER_STATION] > 0) & (offset.abs() < MEASURED_WITHIN)
    is_bouncing = ~spacing.isnan()
    error = (answers[..., layout.LOG_WIDTH] - (width / layout.WIDTH_UNIT).log()).abs()
    log_scale = answers[..., layout.LOG_WIDTH_ERROR]
    measures = error * (-log_scale).exp() + log_scale  # Laplace's likelihood
    measures = measures + F.binary_cross_entropy_with_logits(
        answers[..., layout.BOUNCING_LOGIT], is_bouncing.float(), reduction="none"
    )
    log_spacing = (spacing / layout.SPACING_UNIT).log().nan_to_num()
    measures = measures + 3 * is_bouncing * (answers[..., layout.LOG_SPACING] - log_spacing).abs()
    measured = (measures * is_measured).sum() / is_measured.sum().clamp(min=1)
    return total + SCAR_WEIGHT * scars + MEASURES_WEIGHT * measured
