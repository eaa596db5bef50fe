import subprocess
import sys

import numpy as np
import pytest
import torch

from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls, search_windows
from pipeline.inference.source import ArraySource
from pipeline.inference.windows import USUAL_WINDOW_PX, Window
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render
from pipeline.tracks.tracing import trace_tracks
from tests.support import nearest_distances, planted, slope


def assert_same(ours, theirs, **tolerance):
    for name, values in vars(ours).items():
        np.testing.assert_allclose(values, getattr(theirs, name), **tolerance)


def boulders(findings):
    return findings.rockfalls.boulder


@pytest.mark.parametrize("exhaustive", [False, True])
def test_planted_rockfalls_are_found_and_measured(engine, exhaustive):
    scenes, reported, errors = [planted(seed) for seed in range(1, 6)], 0, []
    for seed, scene in enumerate(scenes, 1):
        source = ArraySource(slope(seed))
        found = find_rockfalls(source, engine, exhaustive=exhaustive)
        reported += len(found.rockfalls)
        truths, tracks = (
            Rockfalls.from_geometry(scene.geometry),
            trace_tracks(source, found.rockfalls),
        )
        apart = np.linalg.norm(truths.boulder[:, None] - boulders(found), axis=-1)
        for label, index in np.argwhere(apart < 3 + truths.diameter[:, None] / 2):
            truth, row = truths[label], found.rockfalls[index]
            errors.append(
                (
                    row.diameter / truth.diameter - 1,
                    np.degrees(np.arccos(min(1, row.heading @ truth.heading))),
                    tracks[index].length_px / max(scene.track_length_px[label], 1) - 1,
                )
            )
    assert len(errors) >= 0.7 * sum(len(scene.geometry) for scene in scenes)
    assert reported <= len(errors) + len(scenes)
    assert (np.median(np.abs(errors), axis=0) < (0.15, 10, 0.2)).all()


@pytest.mark.parametrize("past_seam_px", [-9, -1, 0, 1, 9])
def test_a_rockfall_on_a_seam_is_reported_once_and_whole(engine, past_seam_px):
    rows = find_rockfalls(ArraySource(slope()), engine).rockfalls
    best = rows[(abs(rows.boulder - 320) < 240).all(axis=1)][0]
    shift = 640 + past_seam_px - best.boulder.round().astype(int)
    source = ArraySource(np.pad(slope(), [(n, 640 - n) for n in shift[::-1]], "reflect"))
    quarters = [Window(col, row, 640, 640) for row in (0, 640) for col in (0, 640)]
    found = Findings.of_image(search_windows(source, quarters, engine, None, False), source.shape)
    there = found.rockfalls[nearest_distances(boulders(found), [best.boulder + shift]) < 12]
    assert len(there) == 1
    assert there.box[0] - np.tile(shift, 2) == pytest.approx(best.box, abs=5)


def test_the_usual_window_gives_what_any_other_shape_gives(engine):
    pixels = np.pad(slope(), (0, USUAL_WINDOW_PX + 32 - len(slope())), "reflect").astype("float32")
    usual, other = (
        rows[(rows.boulder < len(slope())).all(axis=1) & (rows.score > 0.3)]
        for rows in map(engine.scan, (pixels[:-32, :-32], pixels))
    )
    sure = usual[usual.score > 0.5]
    assert len(sure) >= 3
    assert nearest_distances(sure.boulder, other.boulder).max() < 1


def test_an_image_padded_to_the_usual_window_keeps_its_rockfalls(engine):
    small = find_rockfalls(ArraySource(slope()), engine).rockfalls
    sure = small[(small.score > 0.6) & (small.boulder < 580).all(axis=1)]
    large = find_rockfalls(ArraySource(np.pad(slope(), (0, 640), "reflect")), engine)
    assert len(sure) >= 2
    assert nearest_distances(sure.boulder, boulders(large)).max() < 1
    assert [covered.core for covered in large.coverage] == [Window(0, 0, 1280, 1280)]


@pytest.mark.parametrize(
    "device",
    [
        "torch-cpu",
        pytest.param(
            "cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no GPU")
        ),
    ],
)
def test_runtimes_agree(engine, device):
    ours, theirs = (
        find_rockfalls(ArraySource(slope()), e).rockfalls
        for e in (engine, load_engine(device=device))
    )
    clear = ours[ours.score > engine.card.threshold + 0.05]
    assert len(clear) > 2
    assert nearest_distances(clear.boulder, theirs.boulder).max() < 1


def test_a_crop_gives_the_same_whatever_its_batch_mates(engine):
    crops = slope().reshape(5, 128, 5, 128).swapaxes(1, 2).reshape(-1, 128, 128)[:7].astype("f4")
    alone = Rockfalls.concatenate(engine.detect(crop[None]) for crop in crops)
    assert_same(engine.detect(crops), alone, atol=1e-3)


def test_a_lower_threshold_only_adds_rockfalls(engine):
    every, default = (
        find_rockfalls(ArraySource(slope()), engine, score).rockfalls for score in (0, None)
    )
    assert len(every) > len(default)
    assert_same(every[every.score >= engine.card.threshold], default)


@pytest.mark.parametrize(
    "pixels", [np.ones((1, 1)), np.zeros((40, 700)), np.full((64, 64), np.nan)]
)
def test_empty_images_hold_no_rockfall(engine, pixels):
    assert find_rockfalls(ArraySource(pixels), engine).rockfalls.box.shape == (0, 4)


def test_rendering_follows_its_seed():
    first, again, other = (
        render(Canvas.seeded(6, 128, seed), Conditions(clutter=4, gaps=0)).pixels
        for seed in (1, 1, 2)
    )
    assert first.isfinite().all()
    assert first.equal(again)
    assert not first.equal(other)


def test_two_threads_can_make_an_engines_first_calls_together(engine):
    race = """
import sys, threading, numpy as np
from pipeline.inference.runtimes.openvino_networks import ov
from pipeline.inference.runtimes.loading import load_engine

engine, together, infer = load_engine(device="cpu"), threading.Barrier(2), ov.InferRequest.infer
ov.InferRequest.infer = lambda *given, **named: (together.wait(), infer(*given, **named))[1]
sys.setswitchinterval(1e-6)
print(len(engine.detect(np.ones((8 * engine.threads, 128, 128), np.float32))) // engine.threads)
"""
    if engine.threads < 2:
        pytest.skip("one core")
    assert subprocess.check_output([sys.executable, "-c", race], timeout=120).strip() == b"8"
