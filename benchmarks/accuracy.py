"""The model card's figures on real images: labelled rockfalls, tracks, and terrain without any."""

import argparse
import json
import tempfile
from dataclasses import replace
from pathlib import Path

import numpy as np
from scipy.stats import chi2

from benchmarks.commands import show
from benchmarks.terrain import MARS_SET_ASIDE, MOON_SET_ASIDE, image_paths, read_grey
from models.card import locate
from models.checkpoint import Model
from models.search_plan import Round
from pipeline.evaluate import evaluate
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource

LABELLED = ("moon-test", "moon-train-rough", "mars-figure")
UNCAPPED = 1e6


def false_alarms(count: int, mpx: float) -> str:
    """With the exact Poisson interval."""
    low, high = np.nan_to_num(chi2.ppf([0.025, 0.975], [2 * count, 2 * count + 2]) / 2)
    rate = f"{count / mpx:.3f} per Mpx ({low / mpx:.3f} to {high / mpx:.3f})"
    return f"{count} in {mpx:.1f} Mpx, {rate}"


def on_real_images(shared: Path, model: Path, device: str) -> None:
    for name in LABELLED:
        scores = evaluate(shared / "labelled" / name, model=model, device=device)
        found = round(scores["hit_recall"] * scores["labels"])
        cells = [
            f"{found} of {scores['labels']}, and {scores['detections'] - found} others",
            *(
                "{} {:.3f} ({:.2f} to {:.2f})".format(key, scores[key], *scores["intervals"][key])
                for key in ("ap50", "hit_ap")
            ),
        ]
        show(name, " | ".join(cells))

    engine = load_engine(model, device)

    def boulders(path: Path) -> np.ndarray:
        return find_rockfalls(ArraySource(read_grey(path)), engine).rockfalls.boulder

    tracks = json.loads((shared / "tracks/tracks.json").read_text())
    found_in = {name: boulders(shared / name) for name in {track["image"] for track in tracks}}
    is_found = [
        np.any(np.hypot(*(found_in[t["image"]] - t["line"][0]).T) <= 6 + t["diameter_px"] / 2)
        for t in tracks
    ]
    show("Boulders of the drawn tracks", f"{sum(is_found)} of {len(tracks)}")
    paths = image_paths(shared / "terrain", *MOON_SET_ASIDE, *MARS_SET_ASIDE)
    count = sum(len(boulders(path)) for path in paths)
    show("False alarms", false_alarms(count, sum(read_grey(path).size for path in paths) / 1e6))


def without_short_cuts(checkpoint: Path, folder: Path) -> Path:
    """The same weights with no gate and no cap on the score, and every view of every candidate."""
    model = Model.load(checkpoint)
    every_view = Round(tuple(view for views, *_ in model.card.search.rounds for view in views))
    plan = replace(
        model.card.search, gate_threshold=None, greatest_promotion=UNCAPPED, rounds=(every_view,)
    )
    model.gate, model.card = None, replace(model.card, search=plan)
    (folder / checkpoint.name).write_bytes(model.to_bytes())
    return folder / checkpoint.name


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="a folder with labelled/, tracks/ and terrain/")
    parser.add_argument("--model")
    parser.add_argument("--device", default="auto")
    parser.add_argument("--untuned", action="store_true", help="in float32, with no short cut")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        model = locate(options.model)
        if options.untuned:
            on_real_images(options.shared, without_short_cuts(model, Path(folder)), "torch-cpu")
        else:
            on_real_images(options.shared, model, options.device)


if __name__ == "__main__":
    main()
