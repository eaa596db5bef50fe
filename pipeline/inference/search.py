"""The search of one image: scan each window, crop around the candidates, and verify them."""

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial

from pipeline.cores import mapped_ahead
from pipeline.inference.coverage import Coverage
from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls, without_repeats
from pipeline.inference.scan import clear_of_nodata, scan
from pipeline.inference.source import Source
from pipeline.inference.verify import GREATEST_PROMOTION, slide_detector, verify
from pipeline.inference.windows import WINDOWS_AHEAD, Window, batches, plan_windows


def find_rockfalls(
    source: Source, engine: Engine, min_score: float | None = None, exhaustive: bool = False
) -> Findings:
    """Search a whole image. `min_score` defaults to the model's own threshold."""
    parts = search_windows(source, plan_windows(source.shape), engine, min_score, exhaustive)
    return Findings.of_image(parts, source.shape)


def search_windows(
    source: Source, windows: list[Window], engine: Engine, min_score: float | None, exhaustive: bool
) -> Iterator[Findings]:
    """Search some windows of an image, and yield the findings of each of `batches(windows)`."""
    threshold = engine.card.threshold if min_score is None else min_score
    # One thread more than the engine keeps busy, to read while it computes. Crops have their own,
    # or they would wait until no scan is left to fill the gaps between their rounds.
    with (
        ThreadPoolExecutor(engine.threads + 1) as scanning,
        ThreadPoolExecutor(engine.threads) as cutting,
    ):
        depth = max(WINDOWS_AHEAD, 2 * engine.threads)
        scans = mapped_ahead(scanning, partial(scan, source, engine=engine), windows, depth)
        for batch in batches(windows):
            scanned = Findings.concatenate(next(scans) for _ in batch)
            candidates = scanned.rockfalls
            if exhaustive:
                candidates = _detectors_own_candidates(source, scanned.coverage, engine, cutting)
            hopeful = candidates[GREATEST_PROMOTION * candidates.score >= threshold]
            verified = verify(source, hopeful, engine, cutting)
            yield replace(scanned, rockfalls=verified[verified.score >= threshold])


def _detectors_own_candidates(
    source: Source, coverage: list[Coverage], engine: Engine, pool: Executor
) -> Rockfalls:
    slid = (slide_detector(source, covered.core, engine, pool) for covered in coverage)
    return clear_of_nodata(source, without_repeats(Rockfalls.concatenate(slid)))
