"""What fine-tuning on 50 labels gains on a rendered domain that the shipped model has never met.

With --settings, what crops by diameter and wavelet plus Retinex enhancement change instead.
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
import rasterio

from benchmarks.commands import timed
from benchmarks.rendered import on_planted_rockfalls
from pipeline.evaluate import evaluate
from pipeline.inference.runtimes.loading import load_engine
from pipeline.scenes.grey import as_grey
from pipeline.simulate import simulate

LABELS = 50
SETTINGS = {
    "as shipped": [],
    "crops by diameter": ["--crop-by", "diameter"],
    "enhanced": ["--enhance"],
}


def banded_survey(folder: Path, count: int, seed: int) -> Path:
    """Clear slopes through a faulty sensor, whose rows and columns differ strongly in level."""
    simulate(folder, count, 512, seed=seed)
    generator = np.random.default_rng(seed)
    for path in sorted(folder.glob("scenes/*.tif")):
        with rasterio.open(path, "r+") as file:
            bands = generator.normal(0, 25, (file.height, 1)) + generator.normal(0, 25, file.width)
            file.write(as_grey(file.read(1) + bands).clip(min=1), 1)
    return folder


def keep_whole_scenes(labels: Path, most: int) -> int:
    lines = labels.read_text().splitlines()
    first_dropped = [line for line in lines if line.endswith("rockfall")][most].split(",")[0]
    kept = [line for line in lines if line.split(",")[0] < first_dropped]
    labels.write_text("\n".join(kept))
    return sum(line.endswith("rockfall") for line in kept)


def scores(labels: Path, model: Path | None) -> str:
    found = evaluate(labels, model=model)
    return "AP50 {:.3f} ({:.2f} to {:.2f}), hit AP {:.3f}, {} labels".format(
        found["ap50"], *found["intervals"]["ap50"], found["hit_ap"], found["labels"]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--settings", type=Path, metavar="LABELS", help="real labels to score the settings on too"
    )
    real = parser.parse_args().settings
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if real:
            seen, unseen = (
                simulate(folder / str(seed), 40, 512, seed=seed, hard=True) for seed in (1, 2)
            )
            for title, flags in SETTINGS.items():
                timed("train", seen, "-o", folder / title, "--steps", 100, *flags)
                model = folder / title / "fine-tuned.safetensors"
                print(
                    f"{title}: rendered {scores(unseen, model)}; real {scores(real, model)}",
                    flush=True,
                )
            return
        seen, unseen = (
            banded_survey(folder / "seen", 24, 1),
            banded_survey(folder / "unseen", 30, 2),
        )
        print(
            f"{keep_whole_scenes(seen / 'labels.csv', LABELS)} labels; shipped:"
            f" {scores(unseen, None)}",
            flush=True,
        )
        cost = timed("train", seen, "-o", folder / "model")
        print(f"fine-tuned in {cost}: {scores(unseen, folder / 'model')}")
        for tuned in (None, folder / "model"):  # boxes alone must not spoil the other outputs
            on_planted_rockfalls(30, load_engine(tuned))


if __name__ == "__main__":
    main()
