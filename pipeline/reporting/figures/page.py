"""A figure that saves itself."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from catalogs.own_files import FIGURE, check_replaceable


@contextmanager
def panels(
    target: Path | IO[bytes],
    count: int,
    columns: int = 3,
    inches: tuple[float, float] = (4.2, 3.2),
    title: str = "",
    polar: bool = False,
) -> Iterator[list[Axes]]:
    """Give `count` axes of `inches` each, and save their figure to `target` after the block."""
    columns = max(1, min(columns, count))
    rows = max(1, -(-count // columns))
    with matplotlib.rc_context({"font.size": 9}):
        figure = Figure((columns * inches[0], rows * inches[1]), layout="constrained")
        if title:
            figure.suptitle(title)
        yield [figure.add_subplot(rows, columns, n + 1, polar=polar) for n in range(count)]
        if isinstance(target, Path):
            check_replaceable(target, FIGURE)
            target.parent.mkdir(parents=True, exist_ok=True)
        figure.savefig(target, dpi=110)  # by which `FIGURE` knows ours
