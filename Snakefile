"""From a folder of orbital images to a rockfall inventory. See docs/workflow.md."""

import sys
from pathlib import Path

from snakemake.utils import min_version

from pipeline.inference.engine import usable_cores
from pipeline.paper.plan import RUNS
from pipeline.workflow.gpus import gpu_ids
from pipeline.workflow.start import start

min_version("9.10")
CONFIG = Path(workflow.basedir) / "config"


configfile: CONFIG / "config.yaml"


JOB = start(config, CONFIG / "config.schema.yaml", workflow.is_main_process)
OUT, WORK, LOGS = JOB.out, JOB.work, JOB.out / "logs"
GPUS = len(gpu_ids(JOB.config["device"]))
GPU = min(GPUS, 1)
CORES = max(usable_cores() // max(GPUS, 1), 1)
if workflow.local_exec:
    workflow.global_resources.setdefault("gpu", max(GPUS, 1))

# Each rule calls the function of its name in pipeline/workflow/steps.py.
PYTHON = sys.executable
STEP = "{PYTHON:q} -m pipeline.workflow {OUT:q} {rule} {wildcards} 2>&1 | tee {log:q} >&2"
DEMO_SURVEY = [OUT / "survey/labels.csv"] if JOB.config["demo"] else []
TRAINED = [JOB.model, OUT / "evaluation.json"] if JOB.config["labels"] else []


localrules:
    inventory,
    plan_windows,


onstart:
    JOB.last_error.unlink(missing_ok=True)


onerror:
    if JOB.last_error.exists():
        print(JOB.last_error.read_text("utf-8"), file=sys.stderr)


onsuccess:
    if JOB.stamp.exists():
        print(JOB.stamp.read_text("utf-8"), end="")


rule inventory:
    input:
        JOB.stamp,
        OUT / "report.html",
    default_target: True


rule simulate:
    output:
        OUT / "survey/labels.csv",
    log:
        LOGS / "simulate.log",
    threads: CORES
    resources:
        mem_mb=2000,
    shell:
        STEP


rule ingest:
    input:
        WORK / "scenes.json",
        DEMO_SURVEY,
    output:
        WORK / "ingested.json",
    log:
        LOGS / "ingest.log",
    resources:
        mem_mb=lambda _: 1000 + max(map(JOB.decoding_mb, JOB.scenes), default=0),
    shell:
        STEP


rule plan_windows:
    input:
        rules.ingest.output,
    output:
        directory(WORK / "windows"),
    log:
        LOGS / "plan_windows.log",
    shell:
        STEP


rule crop_labels:
    input:
        WORK / "labels.json",
        DEMO_SURVEY,
        # Scenes of two bodies are refused before training starts.
        [ancient(WORK / "ingested.json")] if JOB.scenes else [],
    output:
        WORK / "patches/patches.json",
    log:
        LOGS / "crop_labels.log",
    resources:
        mem_mb=2000,
    shell:
        STEP


rule train:
    input:
        WORK / "training.json",
        rules.crop_labels.output,
    output:
        OUT / "model/model.safetensors",
    log:
        LOGS / "train.log",
    benchmark:
        LOGS / "train.tsv"
    threads: CORES
    resources:
        gpu=GPU,
        mem_mb=6000,
    shell:
        STEP


rule evaluate:
    input:
        rules.train.output,
    output:
        OUT / "evaluation.json",
    log:
        LOGS / "evaluate.log",
    threads: CORES
    resources:
        gpu=GPU,
        mem_mb=2000,
    shell:
        STEP


rule detect:
    input:
        # A scene's name changes with the scene, so a new plan alone is no reason to search again.
        ancient(WORK / "windows"),
        TRAINED,
    output:
        WORK / "scenes/{name}.json",
    log:
        LOGS / "detect/{name}.log",
    threads: 1 if JOB.config["scheduler"] else min(CORES, 8)
    resources:
        gpu=0 if JOB.config["scheduler"] else GPU,
        mem_mb=lambda wildcards: 2000 + JOB.decoding_mb(wildcards.name),
    shell:
        STEP


rule merge:
    input:
        WORK / "ingested.json",
        [WORK / f"scenes/{name}.json" for name in JOB.scenes],
    output:
        JOB.stamp,
    log:
        LOGS / "merge.log",
    benchmark:
        LOGS / "merge.tsv"
    resources:
        mem_mb=4000,
    shell:
        STEP


rule report:
    input:
        JOB.stamp,
    output:
        OUT / "report.html",
        OUT / "rockfalls.csv",
    log:
        LOGS / "report.log",
    resources:
        mem_mb=2000,
    shell:
        STEP


rule experiment:
    input:
        WORK / "protocol.json",
        rules.crop_labels.output,
    output:
        OUT / "reproduce/runs/{name}.json",
    log:
        LOGS / "experiment/{name}.log",
    threads: CORES
    resources:
        gpu=GPU,
        mem_mb=16000,
    shell:
        STEP


rule reproduce:
    input:
        [OUT / f"reproduce/runs/{name}.json" for name in RUNS],
    output:
        OUT / "reproduce/tables.md",
    log:
        LOGS / "reproduce.log",
    resources:
        mem_mb=4000,
    shell:
        STEP
