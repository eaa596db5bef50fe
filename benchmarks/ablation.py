"""Train a fresh KANC3 and a fresh RepC3 detector alike, behind the shipped scanner and backbone.

Score each with `python -m benchmarks.accuracy SHARED --model DIR`.
"""

import argparse
from pathlib import Path

from catalogs.files import write_whole
from models.card import SHIPPED, Card
from models.checkpoint import Model
from pipeline.training.pretraining import Recipe, pretrain


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("architecture", choices=("kanc3-s", "repc3-s"))
    parser.add_argument("out", type=Path)
    parser.add_argument("--backgrounds", type=Path)
    parser.add_argument("--steps", type=int, default=800)
    parser.add_argument("--batch", type=int, default=64)
    options = parser.parse_args()
    shipped, start = Model.load(SHIPPED), Model(Card())
    start.scanner, start.detector.backbone = shipped.scanner, shipped.detector.backbone
    write_whole(options.out / "start.safetensors", start.to_bytes())
    recipe = Recipe(
        options.architecture, scanner_steps=0, detector_steps=options.steps, batch=options.batch
    )
    print(
        pretrain(options.out, recipe, options.backgrounds, start=options.out / "start.safetensors")
    )


if __name__ == "__main__":
    main()
