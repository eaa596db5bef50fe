"""The paper's tables on a rendered set the size of RMaM-2020, with all trainings side by side."""

import argparse
import json
import multiprocessing
from pathlib import Path

import numpy as np

from models import layout
from pipeline.inference.runtimes.devices import choose_device
from pipeline.labels.patches import INDEX, Patch
from pipeline.paper.experiment import run_experiment
from pipeline.paper.plan import RUNS, Protocol
from pipeline.paper.tables import write_tables
from pipeline.simulation.canvas import Canvas
from pipeline.simulation.conditions import Conditions
from pipeline.simulation.render import render

SIDE_PX = 512
AT_ONCE = 32
CONDITIONS = Conditions(diameter_px=(4, 24), rockfalls_per_mpx=(6, 18), gaps=0)


def render_set(folder: Path, batches: int, device: str) -> None:
    """The last batch is the test split."""
    folder.mkdir(parents=True, exist_ok=True)
    entries: list[dict[str, object]] = []
    for batch in range(batches):
        tiles = render(Canvas.seeded(AT_ONCE, SIDE_PX, batch, device), CONDITIONS)
        known = np.ones((SIDE_PX // layout.CELL_PX,) * 2, bool)
        for pixels, geometry, kept in zip(
            tiles.pixels.cpu(), tiles.geometry.cpu(), tiles.is_rockfall.cpu(), strict=True
        ):
            patch = Patch(
                pixels.numpy(),
                geometry[kept, layout.BOX].numpy(),
                known,
                "test" if batch == batches - 1 else "train",
            )
            entries.append(patch.save(folder, str(len(entries))))
    (folder / INDEX).write_text(json.dumps(entries))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", type=Path)
    parser.add_argument("--batches", type=int, default=30, help=f"of {AT_ONCE} images")
    parser.add_argument("--minutes", type=float, help="a limit on each training")
    options = parser.parse_args()
    prepared, runs = options.out / "patches", options.out / "runs"
    render_set(prepared, options.batches, choose_device("auto"))
    jobs = [
        (prepared, name, Protocol(minutes=options.minutes), runs / f"{name}.json") for name in RUNS
    ]
    with multiprocessing.get_context("spawn").Pool(len(jobs)) as pool:
        pool.starmap(run_experiment, jobs)
    print(write_tables(prepared, runs, options.out).read_text())


if __name__ == "__main__":
    main()
