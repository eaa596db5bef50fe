"""The search of one image. Each window, at each level of a pyramid, goes the same way:

gate -> scanner -> dynamic crops -> KANC3
"""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from pipeline.cores import mapped_ahead
from pipeline.inference.coverage import Coverage
from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings
from pipeline.inference.pyramid import (
    coarser_levels,
    count_levels,
    halved_core,
    halved_run,
    in_image,
)
from pipeline.inference.scan import scan
from pipeline.inference.sliding import slide_detector
from pipeline.inference.source import Held, Source
from pipeline.inference.verify import verify
from pipeline.inference.windows import Window, batches, plan_windows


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
    levels = count_levels(source.shape, engine.card.search.levels)
    search = _Search(source, engine, threshold, exhaustive, levels)
    # One thread more than the engine keeps busy, to read while it computes.
    with ThreadPoolExecutor(engine.threads + 1) as pool:
        cores = mapped_ahead(pool, search.at_full_size, windows, 2 * engine.threads)
        runs = (search.joined([next(cores) for _ in batch]) for batch in batches(windows))
        yield from mapped_ahead(pool, search.at_coarser_levels, runs, engine.threads)


@dataclass(frozen=True)
class _Searched:
    """Ground that has been searched at full size, with its pixels at half size."""

    window: Window
    findings: Findings
    half: Held | None  # None where there is no coarser level to search


@dataclass(frozen=True)
class _Search:
    source: Source
    engine: Engine
    threshold: float
    exhaustive: bool
    levels: int

    def in_core(self, image: Source, core: Window, level: int) -> Findings:
        """Search one core of the image at this level."""
        if self.exhaustive and not level:
            candidates = slide_detector(image, core, self.engine)
        else:
            candidates = scan(image, core, self.engine, use_gate=not self.exhaustive)
        rockfalls = verify(image, candidates, self.engine, self.threshold, is_coarse=level > 0)
        return Findings(in_image(rockfalls, level), [])

    def at_full_size(self, core: Window) -> _Searched:
        held = Held.of(self.source, core.with_margin(self.source.shape))
        findings = Findings.concatenate([])
        if coverage := Coverage.of(core, held):
            findings = replace(self.in_core(held, core, 0), coverage=[coverage])
        return _Searched(core, findings, halved_core(held, core) if self.levels > 1 else None)

    def joined(self, cores: list[_Searched]) -> _Searched:
        """The cores of a batch as one run, made while the ground around them is still cached."""
        findings = Findings.concatenate(core.findings for core in cores)
        halves = [core.half for core in cores if core.half and findings.coverage]
        half = halved_run(halves, self.levels) if halves else None
        return _Searched(Window.around(core.window for core in cores), findings, half)

    def at_coarser_levels(self, run: _Searched) -> Findings:
        levels = coarser_levels(run.half, run.window, self.levels) if run.half else ()
        coarse = (
            self.in_core(image, core, level)
            for level, image, ground in levels
            for core in ground.split()
        )
        return Findings.concatenate([run.findings, *coarse])
