import subprocess
import sys

import numpy as np
import pytest
import torch

from models import layout
from pipeline.inference.engine import load_engine
from pipeline.inference.search import Findings, find_rockfalls, search_windows
from pipeline.inference.source import ArraySource
from pipeline.inference.windows import USUAL_WINDOW_PX, Window
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render
from tests.support import nearest_distances, planted, slope


def boulders(findings):
    return findings.rockfalls[:, layout.BOULDER]


@pytest.mark.parametrize("exhaustive", [False, True])
def test_planted_rockfalls_are_found_and_measured(engine, exhaustive):
    scenes, reported, errors = [planted(seed) for seed in range(1, 6)], 0, []
    for seed, scene in enumerate(scenes, 1):
        found = find_rockfalls(ArraySource(slope(seed)), engine, exhaustive=exhaustive)
        reported += len(found.rockfalls)
        apart = np.linalg.norm(scene.geometry[:, None, layout.BOULDER] - boulders(found), axis=-1)
        for label, index in np.argwhere(apart < 4):
            truth, row = scene.geometry[label], found.rockfalls[index]
            length = np.linalg.norm(np.diff(found.tracks[index], axis=0), axis=1).sum()
            errors.append(
                (
                    row[layout.DIAMETER] / truth[layout.DIAMETER] - 1,
                    np.degrees(np.arccos(min(1, row[layout.HEADING] @ truth[layout.HEADING]))),
                    length / max(scene.track_length_px[label], 1) - 1,
                )
            )
    assert len(errors) >= 0.7 * sum(len(scene.geometry) for scene in scenes)
    assert reported <= len(errors) + len(scenes)
    assert (np.median(np.abs(errors), axis=0) < (0.15, 10, 0.2)).all()


@pytest.mark.parametrize("past_seam_px", [-9, -1, 0, 1, 9])
def test_a_rockfall_on_a_seam_is_reported_once_and_whole(engine, past_seam_px):
    rows = find_rockfalls(ArraySource(slope()), engine).rockfalls
    best = next(row for row in rows if (abs(row[layout.BOULDER] - 320) < 240).all())
    shift = 640 + past_seam_px - best[layout.BOULDER].round().astype(int)
    source = ArraySource(np.pad(slope(), [(n, 640 - n) for n in shift[::-1]], "reflect"))
    quarters = [Window(col, row, 640, 640) for row in (0, 640) for col in (0, 640)]
    found = Findings.of(search_windows(source, quarters, engine, None, False), source.shape)
    (there,) = found.rockfalls[
        nearest_distances(boulders(found), [best[layout.BOULDER] + shift]) < 12
    ]
    assert there[layout.BOX] - np.tile(shift, 2) == pytest.approx(best[layout.BOX], abs=5)


def test_the_usual_window_gives_what_any_other_shape_gives(engine):
    pixels = np.pad(slope(), (0, USUAL_WINDOW_PX + 32 - len(slope())), "reflect").astype("float32")
    usual, other = (
        rows[(rows[:, layout.BOULDER] < len(slope())).all(axis=1) & (rows[:, layout.SCORE] > 0.3)]
        for rows, _ in map(engine.scan, (pixels[:-32, :-32], pixels))
    )
    sure = usual[usual[:, layout.SCORE] > 0.5]
    assert len(sure) >= 3
    assert nearest_distances(sure[:, layout.BOULDER], other[:, layout.BOULDER]).max() < 1


def test_an_image_padded_to_the_usual_window_keeps_its_rockfalls(engine):
    small = find_rockfalls(ArraySource(slope()), engine).rockfalls
    sure = small[(small[:, layout.SCORE] > 0.6) & (small[:, layout.BOULDER] < 580).all(axis=1)]
    large = find_rockfalls(ArraySource(np.pad(slope(), (0, 500), "reflect")), engine)
    assert len(sure) >= 2
    assert nearest_distances(sure[:, layout.BOULDER], boulders(large)).max() < 1
    assert [covered.core for covered in large.coverage] == [Window(0, 0, 1140, 1140)]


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
    clear = ours[ours[:, layout.SCORE] > engine.card.threshold + 0.05]
    assert len(clear) > 2
    assert nearest_distances(clear[:, layout.BOULDER], theirs[:, layout.BOULDER]).max() < 1


def test_a_crop_gives_the_same_whatever_its_batch_mates(engine):
    crops = slope().reshape(4, 160, 4, 160).swapaxes(1, 2).reshape(-1, 160, 160)[:7].astype("f4")
    alone = np.concatenate([engine.detect(crop[None]) for crop in crops])
    np.testing.assert_allclose(engine.detect(crops), alone, atol=1e-3)


def test_a_lower_threshold_only_adds_rockfalls(engine):
    every, default = (
        find_rockfalls(ArraySource(slope()), engine, score).rockfalls for score in (0, None)
    )
    assert len(every) > len(default)
    np.testing.assert_allclose(every[every[:, layout.SCORE] >= engine.card.threshold], default)


@pytest.mark.parametrize(
    "pixels", [np.ones((1, 1)), np.zeros((40, 700)), np.full((64, 64), np.nan)]
)
def test_empty_images_hold_no_rockfall(engine, pixels):
    assert find_rockfalls(ArraySource(pixels), engine).rockfalls.shape == (0, layout.ROW_LENGTH)


def test_rendering_follows_its_seed():
    first, again, other = (
        render(Canvas.seeded(6, 128, seed), Conditions(clutter=4, gaps=0)).pixels
        for seed in (1, 1, 2)
    )
    assert first.isfinite().all()
    assert first.equal(again)
    assert not first.equal(other)


@pytest.mark.parametrize(
    ("modules", "barred"),
    [
        (
            "pipeline.training.finetuning, pipeline.training.pretraining, pipeline.paper.tables",
            "rasterio pyproj shapely geopandas catalogs",
        ),
        ("models.checkpoint, models.contenders", "rasterio pyproj catalogs pipeline"),
        ("catalogs.store, catalogs.statistics, catalogs.inventory", "torch models pipeline"),
        ("pipeline.scenes.surveying, pipeline.inference.cpu_engine", "torch"),
        ("pipeline.cli, pipeline.detect", "numpy"),
    ],
)
def test_layers_import_only_what_they_may(modules, barred):
    check = f"import sys, {modules}; print(*set({barred.split()}) & set(sys.modules))"
    assert (
        subprocess.run(
            [sys.executable, "-c", check], capture_output=True, text=True, check=True
        ).stdout.strip()
        == ""
    )


def test_two_threads_can_make_an_engines_first_calls_together(engine):
    race = """
import sys, threading, numpy as np
from pipeline.inference.cpu_engine import ov
from pipeline.inference.engine import load_engine

engine, together, infer = load_engine(device="cpu"), threading.Barrier(2), ov.InferRequest.infer
ov.InferRequest.infer = lambda *given, **named: (together.wait(), infer(*given, **named))[1]
sys.setswitchinterval(1e-6)
print(len(engine.detect(np.ones((8, 160, 160), np.float32))))
"""
    if engine.threads < 2:
        pytest.skip("one core")
    assert subprocess.check_output([sys.executable, "-c", race], timeout=120).strip() == b"8"


def test_importing_ultralytics_does_not_cost_us_cores(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS")
    count = "from pipeline.inference.engine import usable_cores; print(usable_cores())"
    plain, after = (
        subprocess.check_output([sys.executable, "-c", code])
        for code in (count, f"import models.kan; {count}")
    )
    assert plain == after
