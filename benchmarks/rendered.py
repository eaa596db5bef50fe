"""The model card's figures on rendered scenes that no training has seen."""

import argparse

import numpy as np
import pandas as pd

from benchmarks.accuracy import false_alarms
from pipeline.evaluation.metrics import HIT, assign
from pipeline.inference.engine import Engine
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.planted import plant

RENDERED_PX = 768
FIRST_SEED = 1_000_000
CLEARLY_VISIBLE = 2.0


def on_empty_terrain(mpx: float, stray_tracks: float, engine: Engine) -> None:
    scenes, empty = (
        int(np.ceil(mpx * 1e6 / RENDERED_PX**2)),
        Conditions(rockfalls_per_mpx=(0, 0), stray_tracks=stray_tracks, gaps=0),
    )
    sources = (
        ArraySource(plant(RENDERED_PX, 2 * FIRST_SEED + n, empty).pixels) for n in range(scenes)
    )
    count = sum(len(find_rockfalls(source, engine).rockfalls) for source in sources)
    print(
        f"false alarms on rendered terrain with{'' if stray_tracks else ' no'} stray tracks:",
        false_alarms(count, scenes * RENDERED_PX**2 / 1e6),
        flush=True,
    )


def on_planted_rockfalls(scenes: int, engine: Engine) -> None:
    records, reported = [], 0
    for seed in range(FIRST_SEED, FIRST_SEED + scenes):
        planted = plant(RENDERED_PX, seed, Conditions(rockfalls_per_mpx=(10, 30), gaps=0))
        source = ArraySource(planted.pixels)
        found, truths = (
            find_rockfalls(source, engine).rockfalls,
            Rockfalls.from_geometry(planted.geometry),
        )
        taken = assign(found.box, truths.box)[HIT]
        reported += len(found)
        for label in range(len(truths)):
            truth = truths[label]
            record = {
                "diameter": truth.diameter,
                "incidence": planted.incidence_deg,
                "clarity": planted.clarity[label],
            }
            for index in np.flatnonzero(taken == label):
                ours = found[index]
                record |= {
                    "position_px": np.linalg.norm(ours.boulder - truth.boulder),
                    "diameter_%": 100 * abs(ours.diameter / truth.diameter - 1),
                    "direction_deg": np.degrees(np.arccos(min(1, ours.heading @ truth.heading))),
                }
            records.append(record)
    table = pd.DataFrame(records).assign(found=lambda table: table["diameter_%"].notna())
    clear = table[table["clarity"] >= CLEARLY_VISIBLE]
    print(
        f"{len(table)} planted, {len(clear)} clearly visible;"
        f" recall {table['found'].mean():.3f}, precision {table['found'].sum() / reported:.3f}"
    )
    for column, edges in (("diameter", [0, 4, 8, 16, 32, 61]), ("incidence", [0, 30, 50, 70, 90])):
        groups = (
            part.groupby(pd.cut(part[column], edges), observed=False)["found"].agg(["size", "mean"])
            for part in (table, clear)
        )
        print(pd.concat(groups, axis=1, keys=["all", "clearly visible"]).round(2))
    print(
        "median errors",
        table[["position_px", "diameter_%", "direction_deg"]].median().round(1).to_dict(),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model")
    parser.add_argument("--device", default="auto")
    options = parser.parse_args()
    engine = load_engine(options.model, options.device)
    on_planted_rockfalls(200, engine)
    on_empty_terrain(100, 0, engine)
    on_empty_terrain(50, 1, engine)


if __name__ == "__main__":
    main()
