"""Run the paper's two experiments on a label set, and write its tables and figures."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.extras import require_train_extra
from pipeline.labels.preparing import prepare
from pipeline.labels.reading import read_labels
from pipeline.paper.plan import RUNS, Protocol


def reproduce(
    labels: str | Path,
    out: str | Path,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    band: int | None = None,
    device: str = "auto",
    **protocol: Any,
) -> Path:
    """Run all trainings, and return the file of tables. `protocol` sets fields of `Protocol`."""
    require_train_extra("Reproducing the paper")
    from pipeline.paper.experiment import run_experiment
    from pipeline.paper.tables import write_tables

    out, settings = Path(out), Protocol(**protocol)
    prepare(read_labels(labels, scenes, areas, band).images, out / "patches", settings.seed)
    for name in RUNS:
        run_experiment(out / "patches", name, settings, out / "runs" / f"{name}.json", device)
    return write_tables(out / "patches", out / "runs", out, settings.seed)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    arguments.add_labels(parser)
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    arguments.add_device(parser)
    arguments.add_seed(parser)
    shorter = parser.add_argument_group(
        "to depart from the paper's Table 1", argument_default=argparse.SUPPRESS
    )
    for count in ("--epochs", "--batch", "--steps"):
        shorter.add_argument(count, type=arguments.number(int, 1))
    shorter.add_argument(
        "--minutes", type=arguments.number(float, 0.01), help="a limit on each training"
    )


def main(**options: Any) -> None:
    print(reproduce(**options).read_text("utf-8"))


if __name__ == "__main__":
    cli.run_module(__name__)
