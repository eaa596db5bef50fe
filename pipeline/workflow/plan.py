"""What a run of the workflow reads and is asked for. Planning writes nothing."""

import glob
import hashlib
import os
import re
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from catalogs.own_files import REPORT_FILES, SCORES, check_replaceable
from models.card import FILE_NAME, locate, read_card
from pipeline.errors import InputError
from pipeline.extras import has_train_extra, require_train_extra
from pipeline.inference.runtimes.converted import converted_networks
from pipeline.labels.images import ImageFolder
from pipeline.labels.reading import is_drawn_in_a_gis, read_labels
from pipeline.mapping.terrain import Terrain
from pipeline.scenes.files import files_of_scene
from pipeline.scenes.finding import find_scenes
from pipeline.workflow.compatibility import common_body
from pipeline.workflow.configuration import Config, checked
from pipeline.workflow.results import Results
from pipeline.workflow.tracking import Tracked, as_declared

DEMO_SCENES = 8
DEMO_TRAINING_STEPS = 20
JP2_MEMORY_PER_BYTE = 2.5  # JPEG 2000 of one tile is held whole while it is decoded


class Plan:
    """The scenes, labels and settings of one run, in the forms that the rules declare them in.

    Scenes go by a job name that is safe as a wildcard. Files are looked at only when a rule asks
    for them, because each job on a cluster plans anew.
    """

    def __init__(self, config: Config) -> None:
        self.config = config = checked(config)
        self.is_demo = not (config["scenes"] or config["labels"])
        default_out = Path("results/demo" if self.is_demo else "results").absolute()
        self.results = Results(Path(config["out"] or default_out))
        config["out"] = str(self.results.folder)
        if self.is_demo:
            config["labels"] = str(self.results.demo / "labels.csv")
            config["train_steps"] = config["train_steps"] or DEMO_TRAINING_STEPS
        self.starting_model = locate(config["model"])
        self.scenes = {_job_name(key): (key, path) for key, path in self._found().items()}
        self._files: dict[str, list[Path]] = {}

    def _found(self) -> dict[str, Path]:
        if self.is_demo:
            names = (f"simulated-{number + 1:03}.tif" for number in range(DEMO_SCENES))
            return {name: self.results.demo / "scenes" / name for name in names}
        if not self.config["scenes"]:
            return {}
        skipped = [Path(self.config[key]) for key in ("out", "dem") if self.config[key]]
        return find_scenes(self.config["scenes"], skip=[*skipped, *self.results.subfolders])

    def check(self) -> None:
        """Refuse a run that cannot work, or that would destroy one of its own inputs."""
        if self.config["labels"]:
            require_train_extra("The demo" if self.is_demo else "Fine-tuning on `labels`")
        self._check_paths()
        self._check_model_can_run()
        self._check_inputs_are_safe()
        own_files = REPORT_FILES | ({"evaluation.json": SCORES} if self.config["labels"] else {})
        for name, kind in own_files.items():  # Snakemake deletes a rule's outputs unseen
            check_replaceable(self.results.folder / name, kind)
        scenes = [path for _, path in self.scenes.values()]
        body = common_body(self.results.inventory, scenes, **self.options("band", "force", "body"))
        terrain = Terrain.of(*(self.config[key] for key in ("dem", "downhill", "body")))
        if terrain and body:
            terrain.elevation.check_body(body)

    def _check_paths(self) -> None:
        """A mistyped folder would otherwise take its scenes out of the inventory."""
        for entry in self.config["scenes"]:
            if not (os.path.lexists(entry) or glob.glob(entry, recursive=True)):  # noqa: PTH207
                raise InputError(f"{entry}: no such file or folder. Check the scenes' path.")

    def _check_model_can_run(self) -> None:
        read_card(self.starting_model)
        if not (has_train_extra() or self.config["scheduler"]):
            if self.config["device"].startswith("cuda"):
                require_train_extra("A GPU")
            converted_networks(self.starting_model)

    def scenes_passed_over(self) -> list[Path]:
        """Images that lie below `scenes` but are not searched, because they lie in `out` too."""
        if not any(map(self.results.folder.is_relative_to, self.config["scenes"])):
            return []
        dem = [Path(self.config["dem"])] if self.config["dem"] else []
        everywhere = find_scenes(self.config["scenes"], skip=[*dem, *self.results.subfolders])
        return sorted(set(everywhere.values()) - {path for _, path in self.scenes.values()})

    def _check_inputs_are_safe(self) -> None:
        given = {"model": [self.starting_model], "dem": self.dem_files.files}
        if not self.is_demo:
            given["scenes"] = [path for _, path in self.scenes.values()]
            given["labels"] = self.label_files.files
        for key, paths in given.items():
            for path in filter(Path.exists, paths):
                if self.results.would_replace(path, is_training=bool(self.config["labels"])):
                    raise InputError(
                        f"{path}: is given as `{key}`, but lies where this run writes its results."
                        " Copy it elsewhere, or give another `out`."
                    )

    def scene_paths(self, *names: str) -> dict[str, str]:
        """The paths of these scenes by their keys, as a param."""
        return {key: as_declared(path) for key, path in map(self.scenes.__getitem__, names)}

    def scene_files(self, *names: str) -> Tracked:
        """Every file that the pixels or the position of these scenes come from."""
        if self.is_demo:
            return Tracked.made_by_a_rule(self.scenes[name][1] for name in names)
        return Tracked.of(chain.from_iterable(map(self._files_of, names)))

    def _files_of(self, name: str) -> list[Path]:
        if name not in self._files:
            self._files[name] = files_of_scene(self.scenes[name][1])
        return self._files[name]

    def decoding_mb(self, *names: str) -> int:
        """The memory that opening any one of these scenes may take."""
        files = chain.from_iterable(map(self._files_of, names))
        sizes = (file.stat().st_size for file in files if file.suffix.lower() == ".jp2")
        return round(JP2_MEMORY_PER_BYTE * max(sizes, default=0) / 1e6)

    @cached_property
    def dem_files(self) -> Tracked:
        """The files of the elevation models."""
        dem = self.config["dem"]
        models = find_scenes(dem, kind="elevation model").values() if dem else ()
        return Tracked.of(chain.from_iterable(map(files_of_scene, models)))

    @property
    def label_options(self) -> dict[str, Any]:
        """The arguments of `read_labels`, as a param."""
        paths = {key: path and as_declared(path) for key, path in self._label_paths.items()}
        return paths | self.options("band")

    @cached_property
    def _label_paths(self) -> dict[str, str | None]:
        labels, scenes = self.config["labels"], None
        folders = self.config["scenes"]
        if labels and len(folders) == 1 and Path(folders[0]).is_dir():
            beside = Path(labels) if Path(labels).is_dir() else Path(labels).parent
            is_drawn = is_drawn_in_a_gis(Path(labels))
            scenes = folders[0] if is_drawn or not ImageFolder(beside).paths else None
        return {"labels": labels, "scenes": scenes} | self.options("areas")

    @cached_property
    def label_files(self) -> Tracked:
        """The label files and the images that they label. Other images start no training."""
        if self.is_demo:
            scenes = [path for _, path in self.scenes.values()]
            return Tracked.made_by_a_rule([Path(self.config["labels"]), *scenes])
        if not self.config["labels"]:
            return Tracked.of([])
        found = read_labels(
            self.config["labels"], self._label_paths["scenes"], **self.options("areas", "band")
        )
        images = chain.from_iterable(files_of_scene(image.path) for image in found.images)
        return Tracked.of([*found.files, *images])

    @cached_property
    def starting_model_files(self) -> Tracked:
        """The checkpoint that is searched with, or that fine-tuning starts from."""
        return Tracked.of_model(self.starting_model)

    @property
    def model(self) -> Path:
        """The checkpoint that scenes are searched with."""
        return self.results.model / FILE_NAME if self.config["labels"] else self.starting_model

    @property
    def model_files(self) -> Tracked:
        """The file of `model`."""
        if self.config["labels"]:
            return Tracked.made_by_a_rule([self.model])
        return self.starting_model_files

    @property
    def protocol(self) -> dict[str, Any]:
        """The fields of the paper's `Protocol` that the config sets."""
        given = {
            key.removeprefix("reproduce_"): value
            for key, value in self.config.items()
            if key.startswith("reproduce_") and value is not None
        }
        return given | self.options("seed")

    def options(self, *keys: str) -> dict[str, Any]:
        """Some of the config, as one param.

        Snakemake compares params without their names, and would miss two that swap values.
        """
        return {key: self.config[key] for key in keys}


def _job_name(key: str) -> str:
    readable = re.sub(r"[^A-Za-z0-9_]+", "_", Path(key).stem)[:60]
    return f"{readable}-{hashlib.sha256(os.fsencode(key)).hexdigest()[:8]}"
