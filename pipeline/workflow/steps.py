"""The function behind each rule. Each imports what it needs, because every job starts a process."""

import json
import traceback
from contextlib import ExitStack
from pathlib import Path

from pipeline.errors import InputError
from pipeline.files import write_whole
from pipeline.workflow.gpus import own_gpu
from pipeline.workflow.job import DEMO_SCENES, SEARCH_KEYS, Job

MOST_LISTED_FAILURES = 20


def simulate(job: Job) -> None:
    from pipeline.simulate import simulate

    simulate(job.out / "survey", DEMO_SCENES, seed=job.config["seed"])


def ingest(job: Job) -> None:
    """Read every scene's header, and refuse early what cannot share an inventory."""
    from pipeline.workflow.intake import take_in

    write_whole(job.work / "ingested.json", json.dumps(take_in(job)))


def plan_windows(job: Job) -> None:
    """A file for each scene, so that no search has to read the plans of a whole archive."""
    from pipeline.inference.windows import plan_windows

    ingested = json.loads((job.work / "ingested.json").read_text())
    count = 0
    for name, scene in ingested.items():
        windows = plan_windows(scene["shape"]) if "shape" in scene else []
        write_whole(job.work / "windows" / f"{name}.json", json.dumps(scene | {"windows": windows}))
        count += len(windows)
    print(f"{count} windows in {len(ingested)} scenes")


def crop_labels(job: Job) -> None:
    from pipeline.labels.images import ImageFolder
    from pipeline.labels.preparing import prepare
    from pipeline.labels.reading import VECTOR_SUFFIXES, read_labels

    labels, scenes = Path(job.config["labels"]), None
    beside = labels if labels.is_dir() else labels.parent
    is_drawn = labels.suffix.lower() in VECTOR_SUFFIXES
    if (
        isinstance(folder := job.config["scenes"], str)
        and Path(folder).is_dir()
        and (is_drawn or not ImageFolder(beside).paths)
    ):
        scenes = Path(folder)
    areas = Path(job.config["areas"]) if job.config["areas"] else None
    prepare(read_labels(labels, scenes, areas), job.work / "patches", job.config["seed"])


def train(job: Job) -> None:
    with own_gpu(job.config["device"]):
        from models.card import locate
        from pipeline.training.finetuning import Tuning, finetune, verdict

        tuning = Tuning(
            job.config["train_steps"], job.config["train_minutes"], seed=job.config["seed"]
        )
        report = finetune(
            job.work / "patches",
            job.model.parent,
            locate(job.config["model"]),
            tuning,
            job.config["device"],
        )
    print(verdict(report, job.model.parent))


def evaluate(job: Job) -> None:
    """On the labels' test split, or else on the ground that training kept for validation."""
    from pipeline.evaluate import SCORE_FLOOR
    from pipeline.inference.engine import load_engine
    from pipeline.inference.metrics import Matches, intervals
    from pipeline.training.patches import PatchSet
    from pipeline.training.validation import judge_patches

    split = "test" if len(PatchSet(job.work / "patches", "test")) else "validation"
    with own_gpu(job.config["device"]):
        engine = load_engine(job.model, job.config["device"])
        judged = judge_patches(engine, PatchSet(job.work / "patches", split), SCORE_FLOOR)
    scores = Matches.pooled(judged).summary(engine.card.threshold)
    write_whole(
        job.out / "evaluation.json",
        json.dumps(
            scores | {"split": split, "intervals": intervals(judged, engine.card.threshold)},
            indent=2,
        ),
    )
    print(f"AP50 {scores['ap50']:.3f} and hit AP {scores['hit_ap']:.3f} on whole {split} images")


def detect(job: Job, name: str) -> None:
    """A scene's own fault is recorded.

    A fault of the machine or the model fails the job, to be retried.
    """
    from pipeline.inference.engine import load_engine, preloading

    (key, path), config = job.scenes[name], job.config
    with preloading(job.model, config["device"], config["scheduler"]):
        from catalogs import handoff
        from catalogs.schema import failed_scene
        from pipeline.inference.windows import Window
        from pipeline.scenes.surveying import Settings, Surveyor

    plan = json.loads((job.work / "windows" / f"{name}.json").read_text())
    with ExitStack() as stack:
        cluster = None
        if config["scheduler"]:
            from pipeline.scenes.cluster import connected

            cluster = stack.enter_context(connected(config["scheduler"]))
        elif "problem" not in plan:
            stack.enter_context(own_gpu(config["device"]))
            load_engine(job.model, config["device"])
        surveyor = Surveyor(
            Settings.of(job.model, *(config[option] for option in SEARCH_KEYS)),
            config["device"],
            cluster,
        )
        try:
            if "problem" in plan:
                raise InputError(plan["problem"])
            catalog = surveyor.survey(
                Path(path), key, [Window(*window) for window in plan["windows"]]
            )
        except ValueError as error:
            print(error if isinstance(error, InputError) else traceback.format_exc())
            catalog = failed_scene(key, str(error))
    write_whole(job.work / "scenes" / f"{name}.json", handoff.dumps(catalog))


def merge(job: Job) -> None:
    from catalogs import handoff, schema
    from catalogs.inventory import merge_scenes
    from catalogs.store import save
    from pipeline.scenes.elevation import Elevation
    from pipeline.scenes.measure import add_terrain
    from pipeline.workflow.intake import write_project

    catalogs = [
        handoff.loads((job.work / "scenes" / f"{name}.json").read_text()) for name in job.scenes
    ]
    if job.config["dem"]:
        elevation = Elevation(Path(job.config["dem"]))
        for catalog in catalogs:
            add_terrain(catalog, elevation)
    inventory = merge_scenes(catalogs)
    scenes = inventory[schema.SCENES]
    problems = scenes[scenes["status"] != schema.OK]
    listing = [
        f"  {scene}: {message}"
        for scene, message in problems[["scene", "message"]].head(MOST_LISTED_FAILURES).to_numpy()
    ]
    if (scenes["status"] == schema.FAILED).all():
        raise InputError(
            "\n".join(
                [f"{job.inventory}: not written, because no scene could be searched.", *listing]
            )
        )
    save(inventory, job.inventory)
    write_project(job)
    summary = [
        f"{len(inventory[schema.ROCKFALLS])} rockfalls from {len(scenes) - len(problems)} scenes in"
        f" {job.inventory}"
    ]
    if len(problems):
        summary += [
            f"{len(problems)} of {len(scenes)} scenes are NOT in the inventory;"
            " its `scenes` table lists them:",
            *listing,
        ]
    write_whole(job.stamp, "\n".join(summary) + "\n")


def report(job: Job) -> None:
    from pipeline.reporting.report import write_report

    write_report(job.inventory, job.out)


def experiment(job: Job, name: str) -> None:
    with own_gpu(job.config["device"]):
        from pipeline.paper.experiment import run_experiment
        from pipeline.paper.plan import Protocol

        result = job.out / "reproduce/runs" / f"{name}.json"
        run_experiment(
            job.work / "patches", name, Protocol(**job.protocol), result, job.config["device"]
        )


def reproduce(job: Job) -> None:
    from pipeline.paper.tables import write_tables

    print(
        write_tables(
            job.work / "patches",
            job.out / "reproduce/runs",
            job.out / "reproduce",
            job.config["seed"],
        ).read_text()
    )
