"""Run the paper's classical boulder and trace extractor, and draw its six panels."""

import argparse
from pathlib import Path
from typing import Any

from pipeline import arguments, cli
from pipeline.errors import InputError
from pipeline.paper.morphology import Extraction
from pipeline.scenes.grey import as_grey
from pipeline.scenes.opening import open_scene

LARGEST_IMAGE_PX = 25_000_000


def morphology(
    image: str | Path, out: Path, window: list[int] | None = None
) -> dict[str, tuple[float, bool]]:
    """Write the figure to `out`.

    Returns each feature's coverage in percent, and whether it is as expected.
    """
    with open_scene(Path(image)) as scene:
        col, row, width, height = window or (0, 0, *scene.raster.shape[::-1])
        if not (min(width, height) >= 16 and width * height <= LARGEST_IMAGE_PX):
            raise InputError(
                f"{image}: {width} x {height} px is not between 16 px a side and 25 Mpx."
                " Choose a part with --window."
            )
        extraction = Extraction.of(as_grey(scene.raster.read(col, row, width, height)))
    extraction.draw(out)
    return extraction.coverage()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("image", type=Path)
    parser.add_argument("-o", "--out", type=Path, default=Path("morphology.png"))
    parser.add_argument(
        "--window",
        type=arguments.number(int, 0),
        nargs=4,
        metavar=("COL", "ROW", "WIDTH", "HEIGHT"),
    )


def main(**options: Any) -> None:
    arguments.check_output(options["out"], ".png", options["image"])
    for name, (percent, is_expected) in morphology(**options).items():
        print(
            f"{name} coverage: {percent:.2f}%, {'within' if is_expected else 'outside'} the paper's"
            " range"
        )
    print(f"Figure in {options['out']}")


if __name__ == "__main__":
    cli.run_module(__name__)
