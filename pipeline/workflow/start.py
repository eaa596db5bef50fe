"""From Snakemake's config to a job, with the user's mistakes said in one line."""

import sys
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from pipeline import cli
from pipeline.errors import InputError
from pipeline.workflow.job import Job


def start(config: dict[str, Any], schema_file: Path, is_main_process: bool) -> Job:
    try:
        job = Job.plan(checked(config, yaml.safe_load(schema_file.read_text())))
        if is_main_process:
            job.record()
    except cli.USER_ERRORS as error:
        sys.exit(cli.explain(error))
    return job


def checked(config: dict[str, Any], schema: dict[str, Any]) -> dict[str, Any]:
    # `--config force=true` arrives as text.
    words = {"true": True, "false": False, "null": None}
    config = {
        key: words.get(value.lower(), value) if isinstance(value, str) else value
        for key, value in config.items()
    }
    for key in (key for key, value in config.items() if value == ""):
        raise InputError(f"`{key}` in the config is empty. Give a value, or leave the key out.")
    for error in jsonschema.Draft202012Validator(schema).iter_errors(config):
        where = f"`{error.path[0]}` in the config" if error.path else "The config"
        raise InputError(f"{where}: {error.message}. config/config.yaml explains each key.")
    return config
