"""One run of the workflow: its config, its scenes and where its files go."""

import glob
import hashlib
import json
import re
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from models.card import FILE_NAME, fingerprint, locate
from pipeline import __version__
from pipeline.errors import InputError
from pipeline.files import write_whole
from pipeline.scenes.products import companion, find_scenes, label_of

DEMO_SCENES = 8
DECODING_BYTES_PER_BYTE = 2.5
DEMO_TRAINING_STEPS = 20
SEARCH_KEYS = ("min_score", "exhaustive", "band", "force")
PATH_KEYS = ("labels", "areas", "model", "dem", "out")
LABEL_FILE_SUFFIXES = {
    ".csv",
    ".tsv",
    ".txt",
    ".json",
    ".gpkg",
    ".shp",
    ".dbf",
    ".geojson",
    ".fgb",
    ".gml",
    ".kml",
}


@dataclass(frozen=True)
class Job:
    config: dict[str, Any]
    scenes: dict[str, tuple[str, str]]  # key and path, by the name of the scene's work file

    @classmethod
    def plan(cls, config: dict[str, Any]) -> "Job":
        config = config | {
            key: str(Path(str(config[key])).expanduser().absolute())
            for key in PATH_KEYS
            if config[key] is not None
        }
        config["demo"] = not (config["scenes"] or config["labels"])
        out = Path(
            config["out"] or Path("results/demo" if config["demo"] else "results").absolute()
        )
        config["out"] = str(out)
        for key in ("labels", "areas", "dem"):
            if config[key] and not Path(config[key]).exists():
                raise InputError(
                    f"{config[key]}: no such file or folder. Check the config's `{key}`."
                )
        scenes: dict[str, Path] = {}
        if config["demo"]:
            config |= {
                "labels": str(out / "survey/labels.csv"),
                "train_steps": config["train_steps"] or DEMO_TRAINING_STEPS,
            }
            scenes = {
                f"simulated-{n + 1:03}.tif": out / f"survey/scenes/simulated-{n + 1:03}.tif"
                for n in range(DEMO_SCENES)
            }
        elif config["scenes"]:
            entries = config["scenes"] if isinstance(config["scenes"], list) else [config["scenes"]]
            scenes = find_scenes(
                map(str, entries), skip=[out, *([Path(config["dem"])] if config["dem"] else [])]
            )
        search = [
            __version__,
            fingerprint(locate(config["model"])),
            bool(config["labels"]),
            [config[key] for key in SEARCH_KEYS],
        ]

        def work_name(key: str, path: Path) -> str:
            """Safe as a wildcard, and new whenever the scene or the search is."""
            state = [] if config["demo"] else _states([path, label_of(path)])
            digest = hashlib.sha256(
                json.dumps([key, str(path), state, search]).encode()
            ).hexdigest()[:12]
            return f"{re.sub(r'[^A-Za-z0-9_]+', '_', path.stem)[:60]}-{digest}"

        return cls(config, {work_name(key, path): (key, str(path)) for key, path in scenes.items()})

    @classmethod
    def read(cls, out: Path) -> "Job":
        return cls(**json.loads((out / "work/job.json").read_text()))

    def record(self) -> None:
        """Write down what was asked for.

        A file changes only with its content, so rules can depend on it.
        """
        config = self.config
        label_files = (
            [] if config["demo"] else _label_files(config["labels"], config["areas"], self.out)
        )
        requests = {
            "job": asdict(self),
            "scenes": [self.scenes, config["dem"] and _states(find_scenes(config["dem"]).values())],
            "labels": [[config[key] for key in ("labels", "areas", "seed")], _states(label_files)],
            "training": [
                config["train_steps"],
                config["train_minutes"],
                fingerprint(locate(config["model"])),
            ],
            "protocol": self.protocol,
        }
        for name, request in requests.items():
            path, text = self.work / f"{name}.json", json.dumps(request)
            if not path.exists() or path.read_text() != text:
                write_whole(path, text)
        if not self.inventory.exists():
            self.stamp.unlink(missing_ok=True)

    @cached_property
    def out(self) -> Path:
        return Path(self.config["out"])

    @property
    def work(self) -> Path:
        return self.out / "work"

    @property
    def inventory(self) -> Path:
        return self.out / "inventory.gpkg"

    @property
    def stamp(self) -> Path:
        """Stands for the inventory, which Snakemake would delete if it were an output."""
        return self.work / "inventory.done"

    @property
    def last_error(self) -> Path:
        """Repeated at the end of a failed run, below Snakemake's own account."""
        return self.work / "last-error.txt"

    @property
    def model(self) -> Path:
        return (
            self.out / "model" / FILE_NAME
            if self.config["labels"]
            else locate(self.config["model"])
        )

    def decoding_mb(self, name: str) -> int:
        """The memory that opening a scene may take: JPEG 2000 of one tile is held whole."""
        path = Path(self.scenes[name][1])
        image = companion(path, ".jp2")
        return round(DECODING_BYTES_PER_BYTE * image.stat().st_size / 1e6) if image else 0

    @property
    def protocol(self) -> dict[str, Any]:
        given = {
            key.removeprefix("reproduce_"): value
            for key, value in self.config.items()
            if key.startswith("reproduce_")
        }
        return {key: value for key, value in given.items() if value is not None} | {
            "seed": self.config["seed"]
        }


def _states(paths: Iterable[Path | None]) -> list[tuple[str, int, int]]:
    return [
        (str(path), path.stat().st_size, path.stat().st_mtime_ns)
        for path in paths
        if path and path.is_file()
    ]


def _label_files(labels: str | None, areas: str | None, out: Path) -> list[Path]:
    """Not the images: a scene added beside the labels must not start a training."""
    roots = [Path(root) for root in (labels, areas) if root]
    files = [
        path
        for root in roots
        for path in (
            root.rglob("*") if root.is_dir() else root.parent.glob(f"{glob.escape(root.stem)}.*")
        )
    ]
    is_output = {
        path
        for path in files
        if path.is_relative_to(out) and not any(root.is_relative_to(out) for root in roots)
    }
    return sorted(
        path
        for path in files
        if path.suffix.lower() in LABEL_FILE_SUFFIXES and path not in is_output
    )
