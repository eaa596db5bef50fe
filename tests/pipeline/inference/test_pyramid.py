import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pipeline.inference.pyramid import coarser_levels, halved_core, halved_run, level_of
from pipeline.inference.rockfalls import same_rockfall
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource, Held
from pipeline.inference.windows import Window, batches, plan_windows
from pipeline.tracks.tracing import trace_tracks
from tests.support import slope

shapes = st.tuples(st.integers(1, 900), st.integers(1, 900))


def speckled(shape):
    generator = np.random.default_rng(0)
    return np.where(generator.random(shape) < 0.02, np.nan, generator.random(shape))


@given(shape=shapes)
def test_a_level_holds_the_mean_of_the_valid_pixels(shape):
    pixels = speckled(shape)
    half = level_of(ArraySource(pixels), 1)
    even = np.pad(pixels, [(0, side % 2) for side in shape], constant_values=np.nan)
    blocks = np.ma.masked_invalid(even).reshape(half.shape[0], 2, half.shape[1], 2)
    expected = blocks.mean(axis=(1, 3)).filled(np.nan)
    np.testing.assert_allclose(half.read(0, 0, *half.shape[::-1]), expected, atol=1e-6)


@given(shape=shapes, core_px=st.sampled_from([96, 256, 500]))
def test_runs_cover_each_level_once_and_hold_its_true_pixels(shape, core_px):
    source = ArraySource(speckled(shape))
    covered = {n: np.zeros(level_of(source, n).shape, int) for n in (1, 2, 3)}
    for batch in batches(plan_windows(shape, core_px)):
        halves = [halved_core(Held.of(source, core.with_margin(shape)), core) for core in batch]
        for level, image, run in coarser_levels(halved_run(halves, 4), Window.around(batch), 4):
            direct = level_of(source, level)
            for core in run.split():
                covered[level][core.slices_in(Window(0, 0, 0, 0))] += 1
                window = core.with_margin(image.shape)
                np.testing.assert_allclose(image.read(*window), direct.read(*window), atol=1e-6)
    assert all((counts == 1).all() for counts in covered.values())


@pytest.mark.parametrize("factor", [3, 12])
def test_enlarged_rockfalls_are_found_once_with_their_size_and_track(engine, factor):
    def search(pixels):
        findings = find_rockfalls(ArraySource(pixels), engine)
        tracks = trace_tracks(ArraySource(pixels), findings.rockfalls)
        return findings.rockfalls, np.array([track.length_px for track in tracks])

    small, lengths = search(slope())
    large, large_lengths = search(cv2.resize(slope(), None, fx=factor, fy=factor))
    sure = small.score > engine.card.threshold + 0.1
    same = same_rockfall(small[sure][:, None], large.enlarged(1 / factor))
    assert sure.sum() >= 3
    assert (same.sum(axis=1) == 1).all()
    match = same.argmax(axis=1)
    assert large.diameter[match] / factor == pytest.approx(small.diameter[sure], rel=0.25)
    assert np.median(large_lengths[match] / factor / lengths[sure]) == pytest.approx(1, abs=0.2)
