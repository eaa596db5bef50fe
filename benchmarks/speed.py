"""The product against its peers, on the same real terrain in one run.

On a CPU the product is timed as a command, from file to finished GeoPackage. On a GPU it is timed
from array to detections, as the peers always are, and needs no GIS library.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks import peers
from benchmarks.terrain import MOON_SET_ASIDE, image_paths, mosaic
from pipeline.inference.rockfalls import same_rockfall
from pipeline.inference.runtimes.loading import load_engine
from pipeline.inference.search import find_rockfalls
from pipeline.inference.source import ArraySource

PEER = "SAHI + YOLO11n"
PEER_SIDE_PX = 5000  # its rate does not depend on the size of the scene
SLOW_PEER_SIDE_PX = 1700


def on_cpu(
    kinds: dict[str, list[Path]], side_px: int, released: Path | None, turns: int
) -> dict[str, float]:
    from benchmarks.commands import ROOT, timed_module, write_scene

    checkouts = {"rockfall": ROOT} | ({"released": released} if released else {})
    sample = mosaic(kinds["lunar terrain"], PEER_SIDE_PX)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        files = {
            kind: write_scene(folder / f"{kind}.tif", paths, (side_px, side_px))
            for kind, paths in kinds.items()
        }

        def rate(checkout: Path, scene: Path) -> float:
            options = ("-o", tempfile.mkdtemp(dir=folder), "--device", "cpu")
            cost = timed_module("pipeline.detect", scene, *options, folder=checkout)
            print(f"{checkout.name}, {scene.stem}: {cost}", flush=True)
            return side_px**2 / 1e6 / cost.seconds

        warm_up = write_scene(folder / "warm-up.tif", kinds["dense slopes"], (3000, 3000))
        for checkout in checkouts.values():
            rate(checkout, warm_up)
        # In turns, because a shared machine's speed drifts from minute to minute.
        measured = [
            {
                f"{who}, {kind}": rate(checkout, scene)
                for kind, scene in files.items()
                for who, checkout in checkouts.items()
            }
            | {PEER: peers.sahi_rate(peers.yolo(), sample, "cpu")}
            for _ in range(turns)
        ]
        rates = {name: median(turn[name] for turn in measured) for name in measured[0]}
        if "ONEDNN_MAX_CPU_ISA" not in os.environ:  # OpenVINO would ask for bfloat16 all the same
            converted = peers.yolo_in_openvino(folder)
            rates[f"{PEER} in OpenVINO"] = peers.sahi_rate(converted, sample, "cpu")
        part = sample[:SLOW_PEER_SIDE_PX, :SLOW_PEER_SIDE_PX]
        rates["SAHI + RT-DETR-L"] = peers.sahi_rate(peers.rt_detr(), part, "cpu")
    return rates


def on_gpu(kinds: dict[str, list[Path]], side_px: int, device: str) -> dict[str, float]:
    engine, rates = load_engine(device=device), {}
    scenes = {kind: mosaic(paths, side_px) for kind, paths in kinds.items()}
    for title, scene in scenes.items():
        seconds = []
        for _ in range(4):  # the first warms up
            started = time.perf_counter()
            find_rockfalls(ArraySource(scene), engine)
            seconds.append(time.perf_counter() - started)
        rates[f"rockfall, {title}"] = scene.size / 1e6 / sorted(seconds[1:])[1]
    sample = ArraySource(mosaic(kinds["dense slopes"], 2048))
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
    rates[PEER] = peers.sahi_rate(peers.yolo(), scenes["lunar terrain"], device, batch=32)
    rates["SAHI + RT-DETR-L"] = peers.sahi_rate(
        peers.rt_detr(), scenes["lunar terrain"][:8000, :8000], device, batch=32
    )
    return rates


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path, help="a folder with terrain/ and unlabelled/")
    parser.add_argument("--released", type=Path, help="a checkout of a release to time as well")
    parser.add_argument("--mpx", type=int, default=256)
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--device", default="cpu")
    options = parser.parse_args()
    kinds = {  # none of them was trained on
        "lunar terrain": image_paths(options.shared / "terrain", *MOON_SET_ASIDE),
        "Martian terrain": image_paths(options.shared / "terrain/mars-check"),
        "dense slopes": image_paths(options.shared / "unlabelled"),
    }
    side_px = round(1000 * options.mpx**0.5)
    if options.device == "cpu":
        rates = on_cpu(kinds, side_px, options.released, options.turns)
    else:
        rates = on_gpu(kinds, side_px, options.device)
    for name, rate in rates.items():
        print(f"| {name} | {rate:.2f} Mpx/s | {rate / rates[PEER]:.2f} x |")


if __name__ == "__main__":
    main()
