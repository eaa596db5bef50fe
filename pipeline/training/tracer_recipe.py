"""The recipe of the shipped tracer, which `make tracer` runs."""

import argparse
from pathlib import Path

import numpy as np
import torch

from models.card import SHIPPED
from models.checkpoint import Model
from models.ribbon_layout import SHIPPED_TRACER
from models.tracer import Tracer
from pipeline.cores import usable_cores
from pipeline.inference.runtimes.quantise import quantise_tracer
from pipeline.training.loop import Schedule
from pipeline.training.ribbon_lessons import draw_lessons, rendered_tracks
from pipeline.training.runs import RunFolder, logged_in, on_device
from pipeline.training.terrain import Terrain
from pipeline.training.tracer_stage import train_tracer

TILES, SEED = 2400, 7_000_000
SCHEDULE = Schedule(steps=22_000, batch=64, learning_rate=2e-3, steps_per_round=500)
CALIBRATION_RIBBONS = 256


def make_tracer(
    out: Path, backgrounds: Path | None, tiles: int = TILES, schedule: Schedule = SCHEDULE
) -> Path:
    """Train a tracer from the shipped scanner, and write it to `out`, converted for the CPU."""
    torch.set_num_threads(usable_cores())
    torch.manual_seed(SEED)
    tracer = Tracer()
    tracer.load_state_dict(Model.load(SHIPPED).scanner.state_dict(), strict=False)
    on_device(tracer, "cpu")
    terrain = Terrain.read(backgrounds) if backgrounds else None
    tracks = rendered_tracks(tiles, SEED, terrain.backgrounds() if terrain else None)
    run = RunFolder(out, [tiles, schedule, backgrounds])
    run.record({"tracer": train_tracer(tracer, tracks, schedule, SEED, run.state("tracer"))}, "cpu")
    examples = draw_lessons(tracks, CALIBRATION_RIBBONS, np.random.default_rng(SEED))
    quantise_tracer(tracer, examples.samples, examples.is_on_line, out / SHIPPED_TRACER.name)
    return out / SHIPPED_TRACER.name


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--backgrounds", type=Path, help="real terrain without rockfalls")
    options = parser.parse_args()
    with logged_in(options.out):
        print(make_tracer(options.out, options.backgrounds))
