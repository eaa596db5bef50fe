"""The product against its peers, on the same real terrain in one run.

On a CPU the product is timed as a command, from file to finished GeoPackage. On a GPU it is timed
from array to detections, as the peers always are, and needs no GIS library.
"""

import argparse
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.terrain import image_paths, mosaic
from pipeline.inference.rockfalls import same_rockfall
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource

PEER = "SAHI + YOLO11n"
TURNS = 5
SLOW_PEER_PX = 2200  # RT-DETR-L would take a quarter of an hour for the whole scene on two cores


def on_cpu(terrain: list[Path], slopes: list[Path], side_px: int) -> dict[str, float]:
    from benchmarks.commands import timed, write_scene

    scene = mosaic(terrain, side_px)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = {}
        for title, paths, side, mirrored in (
            ("terrain", terrain, side_px, False),
            ("mirrored terrain", terrain, side_px, True),
            ("dense slopes", slopes, side_px // 2, False),
        ):
            path = write_scene(folder / f"{title}.tif", paths, (side, side), mirrored=mirrored)
            files[title] = (path, side**2 / 1e6)

        def our_rate(path: Path, mpx: float) -> float:
            out = tempfile.mkdtemp(dir=folder)
            return mpx / timed("detect", path, "-o", out, "--device", "cpu").seconds

        # In turns, because a shared machine's speed drifts from minute to minute.
        turns = []
        for _ in range(TURNS):
            our_rate(*files["terrain"])  # a warm-up, as the peer gets
            turn = {f"rockfall detect, {title}": our_rate(*file) for title, file in files.items()}
            turns.append(turn | {PEER: peers.sahi_rate(peers.yolo(), scene, "cpu")})
            print(f"{turn['rockfall detect, terrain'] / turns[-1][PEER]:.2f} x", flush=True)
        rates = {name: median(turn[name] for turn in turns) for name in turns[0]}
        part = scene[: side_px // 4]
        rates["SAHI + YOLO11n, one thread"] = peers.sahi_rate(peers.yolo(), part, "cpu", cores=1)
        rates["SAHI + YOLO11n in OpenVINO"] = peers.sahi_rate(
            peers.yolo_in_openvino(folder), scene, "cpu"
        )
        rates["SAHI + RT-DETR-L"] = peers.sahi_rate(
            peers.rt_detr(), scene[:SLOW_PEER_PX, :SLOW_PEER_PX], "cpu"
        )
    return rates


def on_gpu(terrain: list[Path], slopes: list[Path], side_px: int, device: str) -> dict[str, float]:
    engine, rates = load_engine(device=device), {}
    scenes = {"terrain": mosaic(terrain, side_px), "dense slopes": mosaic(slopes, side_px // 2)}
    for title, scene in scenes.items():
        seconds = []
        for _ in range(4):  # the first warms up
            started = time.perf_counter()
            find_rockfalls(ArraySource(scene), engine)
            seconds.append(time.perf_counter() - started)
        rates[f"rockfall, {title}"] = scene.size / 1e6 / sorted(seconds[1:])[1]
    sample = ArraySource(mosaic(slopes, 2048))
    ours, reference = (
        find_rockfalls(sample, load_engine(device=d)).rockfalls for d in (device, "torch-cpu")
    )
    same = same_rockfall(ours[:, None], reference)
    pairs = same.nonzero()
    difference = abs(ours.score[pairs[0]] - reference.score[pairs[1]]).max()
    print(
        f"{len(ours)} rockfalls on the GPU, {len(reference)} in float32 on the CPU,"
        f" {same.any(1).sum()} the same;"
    )
    print(f"scores differ by at most {difference:.4f}", flush=True)
    rates[PEER] = peers.sahi_rate(peers.yolo(), scenes["terrain"], device, batch=32)
    rates["SAHI + RT-DETR-L"] = peers.sahi_rate(
        peers.rt_detr(), scenes["terrain"][:8000, :8000], device, batch=32
    )
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terrain", type=Path, help="a folder of images with few rockfalls")
    parser.add_argument("slopes", type=Path, help="a folder of images with many")
    parser.add_argument("--mpx", type=int, default=256)
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    inputs = (
        image_paths(options.terrain),
        image_paths(options.slopes),
        round(1000 * options.mpx**0.5),
    )
    rates = on_cpu(*inputs) if options.device == "cpu" else on_gpu(*inputs, options.device)
    for name, rate in rates.items():
        print(f"| {name} | {rate:.2f} Mpx/s | {rate / rates[PEER]:.2f} x |")


if __name__ == "__main__":
    main()
