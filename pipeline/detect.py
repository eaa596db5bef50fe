"""Find the rockfalls in orbital images, and write a GeoPackage for each."""

import argparse
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pipeline import cli
from pipeline.errors import InputError

SCENES_IN_FLIGHT = {"local": 2, "cluster": 32}  # locally, one is searched while the last is saved


@dataclass(frozen=True)
class Outcome:
    scene: Path
    file: Path | None = None
    rockfalls: int = 0
    message: str | None = None  # why it failed, or what was corrected or distrusted


def detect(
    scenes: str | Path | Iterable[str | Path], out: str | Path = ".", **options: Any
) -> list[Path]:
    """Search scenes and return their files.

    Takes the options of `detect_each`; stops at a failure.
    """
    files = []
    for outcome in detect_each(scenes, out, **options):
        if outcome.file is None:
            raise InputError(outcome.message)
        files.append(outcome.file)
    return files


def detect_each(
    scenes: str | Path | Iterable[str | Path],
    out: str | Path = ".",
    *,
    model: str | Path | None = None,
    min_score: float | None = None,
    device: str = "auto",
    dem: str | Path | None = None,
    exhaustive: bool = False,
    band: int | None = None,
    force: bool = False,
    scheduler: str | None = None,
) -> Iterator[Outcome]:
    """One outcome per scene, as each is finished. A bad scene does not stop the others."""
    from concurrent.futures import ThreadPoolExecutor

    from pipeline.inference.engine import preloading

    with preloading(model, device, scheduler):
        from catalogs.schema import SCENES
        from catalogs.store import save
        from pipeline.inference.search import mapped_ahead
        from pipeline.scenes.measure import add_terrain
        from pipeline.scenes.outputs import is_single_file, output_path
        from pipeline.scenes.products import find_scenes
        from pipeline.scenes.surveying import Settings, Surveyor

    out, paths = Path(out), list(find_scenes(scenes, skip=[Path(dem)] if dem else []).values())
    if is_single_file(out) and len(paths) > 1:
        raise InputError(
            f"{out}: one file cannot take {len(paths)} scenes."
            " Give a folder, or run `snakemake inventory`."
        )
    settings, elevation = Settings.of(model, min_score, exhaustive, band, force), None
    if dem:
        from pipeline.scenes.elevation import Elevation

        elevation = Elevation(Path(dem))

    with ExitStack() as stack:
        cluster = None
        if scheduler:
            from pipeline.scenes.cluster import connected

            cluster = stack.enter_context(connected(scheduler))
        surveyor, in_flight = (
            Surveyor(settings, device, cluster),
            SCENES_IN_FLIGHT["cluster" if cluster else "local"],
        )

        def attempt(path: Path) -> Any:
            try:
                return surveyor.survey(path, path.name)
            except InputError as error:
                return error

        pool = stack.enter_context(ThreadPoolExecutor(in_flight - 1))
        surveys = (
            mapped_ahead(pool, attempt, paths, in_flight - 1)
            if len(paths) > 1
            else map(attempt, paths)
        )
        for path, catalog in zip(paths, surveys, strict=True):
            try:
                if isinstance(catalog, InputError):
                    raise catalog
                if elevation:
                    add_terrain(catalog, elevation)
                file = output_path(catalog, out)
                save(catalog, file)
            except cli.USER_ERRORS as error:
                yield Outcome(path, message=cli.explain(error))
            else:
                record = catalog.tables[SCENES.name].iloc[0]
                yield Outcome(path, file, int(record["rockfalls"]), record["message"])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scenes", nargs="+", type=Path, metavar="SCENE", help="images, or folders of them"
    )
    parser.add_argument(
        "-o", "--out", type=Path, default=Path(), help="a folder; for one scene, or a .gpkg file"
    )
    cli.add_model_arguments(parser)
    parser.add_argument(
        "--min-score",
        type=cli.number(float, 0, 1),
        help="0 keeps every candidate (default: the model's)",
    )
    parser.add_argument("--dem", type=Path, help="an elevation model, or a folder of them")
    parser.add_argument(
        "--exhaustive", action="store_true", help="slide the KANC3 detector over every window"
    )
    parser.add_argument(
        "--band", type=int, help="counted from 1 (default: the luminance of RGB, else the first)"
    )
    parser.add_argument(
        "--force", action="store_true", help="search what seems too coarse, or an elevation model"
    )
    parser.add_argument(
        "--scheduler", metavar="ADDRESS", help="spread the work over this Dask cluster"
    )


def main(**options: Any) -> int:
    failures = 0
    for outcome in detect_each(**options):
        if outcome.file is None:
            failures += 1
            print(outcome.message, file=sys.stderr)
            continue
        if outcome.message:
            print(f"{outcome.scene.name}: {outcome.message}.", file=sys.stderr)
        print(
            f"{outcome.rockfalls} rockfall{'s' * (outcome.rockfalls != 1)} in {outcome.file}",
            flush=True,
        )
    return int(failures > 0)


if __name__ == "__main__":
    cli.run_module(__name__)
