"""The model card's figures: on real labelled images and terrain, and on unseen rendered scenes."""

import argparse
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pandas as pd
from scipy.stats import chi2

from benchmarks.terrain import image_paths
from pipeline.evaluate import SHOWN, evaluate
from pipeline.evaluation.metrics import HIT, Matches, assign
from pipeline.inference import verify
from pipeline.inference.engine import Engine
from pipeline.inference.findings import Findings
from pipeline.inference.rockfalls import Rockfalls
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.scan import scan
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource
from pipeline.inference.windows import plan_windows
from pipeline.labels.reading import read_labels
from pipeline.scenes.opening import open_scene
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.planted import plant
from pipeline.tracks.tracing import trace

LABELLED = ("moon-test", "moon-train-rough", "mars-figure")
SET_ASIDE = ("moon-craters/M12*", "moon-craters/M18*", "moon-boulders/M175*", "mars/ESP_025*")
RENDERED_PX = 768
FIRST_SEED = 1_000_000
CLEARLY_VISIBLE = 2.0


def false_alarms(count: int, mpx: float) -> str:
    """With the exact Poisson interval."""
    low, high = np.nan_to_num(chi2.ppf([0.025, 0.975], [2 * count, 2 * count + 2]) / 2)
    rate = f"{count / mpx:.3f} per Mpx ({low / mpx:.3f} to {high / mpx:.3f})"
    return f"{count} (95%: {low:.2f} to {high:.1f}) in {mpx:.1f} Mpx, {rate}"


def on_real_images(shared: Path, model: str | None, device: str) -> None:
    engine = load_engine(model, device)
    for name in LABELLED:
        found = evaluate(shared / "labelled" / name, model=model, device=device)
        print(
            name,
            ", ".join(
                "{} {:.3f} ({:.2f} to {:.2f})".format(k, found[k], *found["intervals"][k])
                for k in SHOWN
            ),
        )
        alone = Matches.pooled(
            [
                _scanner_alone(image.path, image.boxes, engine)
                for image in read_labels(shared / "labelled" / name).images
            ]
        )
        gate = engine.card.threshold / verify.GREATEST_PROMOTION
        summary = alone.summary(0)
        print(
            f"  scanner alone: ap50 {summary['ap50']:.3f}, hit_ap {summary['hit_ap']:.3f};"
            f" passes on {summary['hit_recall']:.3f},"
        )
        print(
            f"  and {alone.summary(gate)['hit_recall']:.3f} at the score of {gate:.2f} that the"
            " default threshold needs"
        )
    count, mpx = 0, 0.0
    for path in (
        path for pattern in SET_ASIDE for path in image_paths(shared / "terrain", pattern)
    ):
        with open_scene(path) as scene:
            count += len(find_rockfalls(scene.searchable(), engine).rockfalls)
            mpx += np.prod(scene.raster.shape) / 1e6
    print("false alarms on terrain set aside:", false_alarms(count, mpx), flush=True)


def untuned(shared: Path, model: str | None) -> None:
    """In float32, with every view of every candidate and no cap on its score."""
    views = [view for one_round in verify.ROUNDS for view in one_round.views]
    with patch.multiple(verify, ROUNDS=[verify.Round(views)], GREATEST_PROMOTION=np.inf):
        for name in LABELLED:
            found = evaluate(shared / "labelled" / name, model=model, device="torch-cpu")
            print(f"{name}, untuned: ap50 {found['ap50']:.3f}, hit_ap {found['hit_ap']:.3f}")


def _scanner_alone(path: Path, labels: np.ndarray, engine: Engine) -> Matches:
    with open_scene(path) as scene:
        parts = [scan(scene.view, window, engine) for window in plan_windows(scene.view.shape)]
        found = Findings.of_image(parts, scene.view.shape).rockfalls
    return Matches.of(found.box, found.score, labels)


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
        findings = find_rockfalls(ArraySource(planted.pixels), engine)
        found, truths = findings.rockfalls, Rockfalls.from_geometry(planted.geometry)
        tracks, taken = trace(found, findings.marks), assign(found.box, truths.box)[HIT]
        reported += len(found)
        for label in range(len(truths)):
            truth = truths[label]
            record = {
                "diameter": truth.diameter,
                "incidence": planted.incidence_deg,
                "clarity": planted.clarity[label],
            }
            for index in np.flatnonzero(taken == label):
                track = tracks[index].clip(0, RENDERED_PX)
                ours, length = found[index], np.linalg.norm(np.diff(track, axis=0), axis=1).sum()
                record |= {
                    "position_px": np.linalg.norm(ours.boulder - truth.boulder),
                    "diameter_%": 100 * abs(ours.diameter / truth.diameter - 1),
                    "direction_deg": np.degrees(np.arccos(min(1, ours.heading @ truth.heading))),
                    "length_%": 100 * abs(length / max(planted.track_length_px[label], 1) - 1),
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
    print(
        f"median length error of clearly visible tracks {clear['length_%'].median():.1f}%",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="a folder with labelled/ and terrain/")
    parser.add_argument("--model")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--rendered", action="store_true", help="also score unseen rendered scenes")
    parser.add_argument("--untuned", action="store_true", help="also score without any short cut")
    options = parser.parse_args()
    on_real_images(options.shared, options.model, options.device)
    if options.untuned:
        untuned(options.shared, options.model)
    if options.rendered:
        engine = load_engine(options.model, options.device)
        on_planted_rockfalls(200, engine)
        on_empty_terrain(200, 0, engine)
        on_empty_terrain(50, 1, engine)


if __name__ == "__main__":
    main()
