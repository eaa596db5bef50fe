"""Run the paper's two experiments on a label set, and write its tables and figures."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import cli


def reproduce(
    labels: str | Path,
    out: str | Path,
    *,
    scenes: Path | None = None,
    areas: Path | None = None,
    device: str = "auto",
    **protocol: Any,
) -> Path:
    """Returns the file of tables. `protocol` sets fields of `Protocol`."""
    from pipeline.labels.preparing import prepare
    from pipeline.labels.reading import read_labels
    from pipeline.paper.experiment import run_experiment
    from pipeline.paper.plan import RUNS, Protocol
    from pipeline.paper.tables import write_tables

    out, settings = Path(out), Protocol(**protocol)
    prepare(read_labels(Path(labels), scenes, areas), out / "patches", settings.seed)
    for name in RUNS:
        run_experiment(out / "patches", name, settings, out / "runs" / f"{name}.json", device)
    return write_tables(out / "patches", out / "runs", out, settings.seed)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    cli.add_label_arguments(parser)
    parser.add_argument("-o", "--out", type=Path, required=True, metavar="DIR")
    cli.add_device_argument(parser)
    cli.add_seed_argument(parser)
    shorter = parser.add_argument_group(
        "to depart from the paper's Table 1", argument_default=argparse.SUPPRESS
    )
    for count in ("--epochs", "--batch", "--steps"):
        shorter.add_argument(count, type=cli.number(int, 1))
    shorter.add_argument("--minutes", type=cli.number(float, 0.01), help="a limit on each training")


def main(**options: Any) -> None:
    print(reproduce(**options).read_text("utf-8"))


if __name__ == "__main__":
    cli.run_module(__name__)
