"""Time and peak memory of each feature through its command and the workflow, small and large."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

import pyogrio

from benchmarks.commands import show, timed, timed_workflow, write_scene
from benchmarks.terrain import image_paths


def scenes(folder: Path, images: list[Path]) -> None:
    for name, side, valid_share, tiled in (
        ("250 Mpx, striped", 15_800, 1.0, False),
        ("250 Mpx, tiled", 15_800, 1.0, True),
        ("2.5 Gpx, striped", 50_000, 1.0, False),
        ("2.5 Gpx, tiled", 50_000, 1.0, True),
        ("2.5 Gpx, tiled, 80% nodata", 50_000, 0.2, True),
    ):
        path = write_scene(folder / "scene.tif", images, (side, side), valid_share, tiled=tiled)
        costs = [timed("detect", path, "-o", tempfile.mkdtemp(dir=folder)) for _ in range(3)]
        show(name, sorted(costs, key=lambda cost: cost.seconds)[1])


def tiles(folder: Path, images: list[Path]) -> None:
    for name, count, side in (
        ("one", 1, 1000),
        ("many", 500, 512),
        ("few", 2, 1000),
        ("survey", 20, 1000),
        ("large", 6, 8000),
    ):
        (folder / name).mkdir()
        for seed in range(count):
            write_scene(folder / name / f"{seed}.tif", images, (side, side), seed=seed)
    show("detect --help", f"{timed('detect', '--help').seconds:.2f} s")
    show("one 1 Mpx tile", timed("detect", folder / "one", "-o", folder / "out"))
    show("500 tiles of 0.26 Mpx", timed("detect", folder / "many", "-o", folder / "out"))
    for name, title in (
        ("few", "2 scenes of 1 Mpx"),
        ("survey", "20 scenes of 1 Mpx"),
        ("large", "6 scenes of 64 Mpx"),
    ):
        for jobs in (1, 4):
            show(
                f"workflow -j{jobs}, {title}",
                timed_workflow("inventory", jobs, folder, scenes=name, out=f"{name}{jobs}"),
            )


def labels(folder: Path, _images: list[Path]) -> None:
    for count in (12, 120):
        made = folder / str(count)
        show(
            f"simulate, {count} scenes",
            timed("simulate", "-o", made, "--count", count, "--size", 512),
        )
        show("summarise", timed("summarise", made, "-o", folder / "summary"))
        show("evaluate", timed("evaluate", made))
        show("train, 10 steps", timed("train", made, "-o", folder / "model", "--steps", 10))
        config = {"labels": made, "out": f"w{count}", "train_steps": 10}
        for rule in ("crop_labels", "train", "evaluate"):
            show(f"workflow: {rule}", timed_workflow(rule, 2, folder, **config))


def tracks(folder: Path, _images: list[Path]) -> None:
    for count in (3, 30):
        made, out = folder / str(count), folder / "out"
        scenes = made / "scenes"
        show("simulate", timed("simulate", "-o", made, "--count", count, "--size", 2048))
        cost = timed("detect", scenes, "-o", out / str(count))
        traced = sum(
            pyogrio.read_info(path, "tracks")["features"] for path in out.glob(f"{count}/*")
        )
        show(f"detect, {count} slopes of 4 Mpx with {traced} tracks", cost)
        show(
            "the same through the workflow",
            timed_workflow("inventory", 4, folder, scenes=scenes, out=f"w{count}"),
        )


def main() -> None:
    parts: dict[str, Callable[[Path, list[Path]], None]] = {
        part.__name__: part for part in (scenes, tiles, labels, tracks)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    parser.add_argument("parts", nargs="+", choices=parts)
    options = parser.parse_args()
    for part in options.parts:
        with tempfile.TemporaryDirectory() as folder:
            parts[part](Path(folder), image_paths(options.terrain))


if __name__ == "__main__":
    main()
