"""From a folder of orbital images to a rockfall inventory. See docs/workflow.md.

SCRIPT hands each job to the module of its rule's name, in pipeline/workflow/rules/. Paths in
`params` come from functions, so that Snakemake takes no braces in them for wildcards.
"""

import os
from pathlib import Path

from snakemake.utils import min_version

from pipeline import __version__
from pipeline.cores import usable_cores
from pipeline.paper.plan import RUNS
from pipeline.workflow import hooks
from pipeline.workflow.configuration import SCRIPT
from pipeline.workflow.gpus import gpu_ids
from pipeline.workflow.tracking import declared_model

min_version("9.27")


configfile: Path(workflow.basedir) / "config/config.yaml"


PLAN = hooks.plan_run(workflow)
RESULTS = PLAN.results

# Snakemake keeps its record of what each file was made from in the working folder. In `out`, that
# record is found wherever a run is started from. A dry run must not be the one to begin it.
if (RESULTS.folder / ".snakemake").is_dir() or not workflow.output_settings.dryrun:

    workdir: RESULTS.folder


OUT = Path(os.path.relpath(RESULTS.folder))
WORK, LOGS = OUT / "work", OUT / "logs"
RECORD_BEGUN = OUT / ".snakemake/record-begun"

GPUS = len(gpu_ids(config["device"]))
GPU = min(GPUS, 1)
CORES = max(usable_cores() // max(GPUS, 1), 1)
if workflow.nodes is None:  # on a cluster, this machine's GPUs are no limit
    workflow.global_resources.setdefault("gpu", max(GPUS, 1))


localrules:
    inventory,
    begin_record,
    plan_windows,


onstart:
    hooks.begin(PLAN)


onerror:
    hooks.end_in_failure(RESULTS)


onsuccess:
    hooks.end_in_success(RESULTS)


rule inventory:
    input:
        os.path.relpath(RESULTS.stamp),
        OUT / "report.html",
        WORK / "windows.csv",
        RECORD_BEGUN,
        # Snakemake does not watch the inventory. An edited or lost one is asked for by a stand-in.
        [] if RESULTS.is_as_reported() else os.path.relpath(RESULTS.stand_in),
    default_target: True


# Snakemake trusts a file of which it has no record. So when its record is lost, all is made anew.
rule begin_record:
    output:
        touch(RECORD_BEGUN),


if PLAN.is_demo:

    rule simulate:
        output:
            labels=os.path.relpath(config["labels"]),
            scenes=PLAN.scene_files(*PLAN.scenes).paths,
        params:
            seed=config["seed"],
        log:
            LOGS / "simulate.log",
        threads: CORES
        resources:
            mem_mb=2000,
        script:
            SCRIPT


rule ingest:
    input:
        RECORD_BEGUN,
        scenes=lambda _: PLAN.scene_files(*PLAN.scenes).paths,
    output:
        headers=WORK / "headers.json",
    params:
        scenes=lambda _: PLAN.scene_paths(*PLAN.scenes),
        options=PLAN.options("band", "force", "body"),
        versions=lambda _: PLAN.scene_files(*PLAN.scenes).versions,
        release=__version__,
    log:
        LOGS / "ingest.log",
    resources:
        mem_mb=lambda _: 1000 + PLAN.decoding_mb(*PLAN.scenes),
    script:
        SCRIPT


rule plan_windows:
    input:
        headers=rules.ingest.output.headers,
    output:
        windows=WORK / "windows.csv",
    log:
        LOGS / "plan_windows.log",
    script:
        SCRIPT


rule crop_labels:
    input:
        RECORD_BEGUN,
        labels=lambda _: PLAN.label_files.paths,
    output:
        patches=directory(WORK / "patches"),
    params:
        labels=PLAN.label_options,
        seed=config["seed"],
        versions=lambda _: PLAN.label_files.versions,
    log:
        LOGS / "crop_labels.log",
    resources:
        mem_mb=2000,
    script:
        SCRIPT


if config["labels"]:

    rule train:
        input:
            patches=rules.crop_labels.output.patches,
            start=PLAN.starting_model_files.paths,
        output:
            model=os.path.relpath(PLAN.model),
        params:
            start=lambda _: declared_model(PLAN.starting_model),
            options=PLAN.options("train_steps", "train_minutes", "seed"),
            versions=PLAN.starting_model_files.versions,
        log:
            LOGS / "train.log",
        benchmark:
            LOGS / "train.tsv"
        threads: CORES
        resources:
            gpu=GPU,
            mem_mb=6000,
        script:
            SCRIPT

    rule evaluate:
        input:
            model=rules.train.output.model,
            patches=rules.crop_labels.output.patches,
            labels=lambda _: PLAN.label_files.paths,
        output:
            scores=OUT / "evaluation.json",
        params:
            labels=PLAN.label_options,
        log:
            LOGS / "evaluate.log",
        threads: CORES
        resources:
            gpu=GPU,
            mem_mb=2000,
        script:
            SCRIPT


# No input here comes from a rule that sees all scenes, or a new scene would have all searched again.
# `ancient` is no way out: Snakemake then overlooks this rule's own changes.
rule detect:
    input:
        RECORD_BEGUN,
        scene=lambda wildcards: PLAN.scene_files(wildcards.name).paths,
        model=PLAN.model_files.paths,
        scores=OUT / "evaluation.json" if config["labels"] else [],
    output:
        catalog=WORK / "scenes/{name}.json",
    params:
        scene=lambda wildcards: PLAN.scene_paths(wildcards.name),
        model=lambda _: declared_model(PLAN.model),
        options=PLAN.options("min_score", "exhaustive", "band", "force", "body"),
        versions=lambda wildcards: PLAN.scene_files(wildcards.name).versions,
        model_version=PLAN.model_files.versions,
        release=__version__,
    log:
        LOGS / "detect/{name}.log",
    threads: 1 if config["scheduler"] else min(CORES, 8)
    resources:
        gpu=0 if config["scheduler"] else GPU,
        mem_mb=lambda wildcards: 2000 + PLAN.decoding_mb(wildcards.name),
    script:
        SCRIPT


rule merge:
    input:
        headers=rules.ingest.output.headers,
        catalogs=lambda _: [WORK / f"scenes/{name}.json" for name in hooks.scenes_to_map(PLAN)],
        dem=lambda _: PLAN.dem_files.paths,
    output:
        stamp=os.path.relpath(RESULTS.stamp),
        stand_in=touch(os.path.relpath(RESULTS.stand_in)),
    params:
        inventory=lambda _: str(RESULTS.inventory),
        scenes=lambda _: PLAN.scene_paths(*PLAN.scenes),
        options=PLAN.options("dem", "downhill", "body"),
        versions=lambda _: PLAN.dem_files.versions,
    log:
        LOGS / "merge.log",
    benchmark:
        LOGS / "merge.tsv"
    resources:
        mem_mb=4000,
    script:
        SCRIPT


rule report:
    input:
        stamp=rules.merge.output.stamp,
    output:
        page=OUT / "report.html",
        table=OUT / "rockfalls.csv",
    params:
        inventory=lambda _: str(RESULTS.inventory),
    log:
        LOGS / "report.log",
    resources:
        mem_mb=2000,
    script:
        SCRIPT


rule experiment:
    input:
        patches=rules.crop_labels.output.patches,
    output:
        result=OUT / "reproduce/runs/{name}.json",
    params:
        protocol=PLAN.protocol,
    log:
        LOGS / "experiment/{name}.log",
    threads: CORES
    resources:
        gpu=GPU,
        mem_mb=16000,
    script:
        SCRIPT


rule reproduce:
    input:
        patches=rules.crop_labels.output.patches,
        results=[OUT / f"reproduce/runs/{name}.json" for name in RUNS],
    output:
        tables=OUT / "reproduce/tables.md",
    params:
        seed=config["seed"],
    log:
        LOGS / "reproduce.log",
    resources:
        mem_mb=4000,
    script:
        SCRIPT
