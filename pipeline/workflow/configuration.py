"""The workflow's config: its paths as they were typed, and its mistakes said in one line."""

import math
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jsonschema
import yaml

from pipeline.errors import InputError

Config = dict[str, Any]

# The wheel carries the Snakefile and config/ in this package; a checkout has them at its top.
_PACKAGE = Path(__file__).parent
_TOP = _PACKAGE if (_PACKAGE / "Snakefile").exists() else _PACKAGE.parents[1]
SNAKEFILE = _TOP / "Snakefile"
SCRIPT = str(_PACKAGE / "script.py")
DEFAULTS_FILE = _TOP / "config/config.yaml"
SCHEMA_FILE = _TOP / "config/config.schema.yaml"

PATH_KEYS = ("scenes", "labels", "areas", "model", "dem", "out")
WORDS = {"true": True, "false": False, "null": None}  # `--config force=true` arrives as text


def with_paths_as_typed(
    config: Config, config_files: Sequence[str | Path], config_arguments: Sequence[str]
) -> Config:
    """Undo Snakemake's guesses at types, which make 202401 of the folder `2024_01`."""
    typed: Config = {}
    for file in config_files:
        entries = yaml.load(Path(file).read_text("utf-8-sig").expandtabs(), yaml.BaseLoader) or {}
        typed |= {key: text for key, text in entries.items() if not _is_text(config.get(key))}
    for argument in config_arguments:
        key, _, text = argument.partition("=")
        is_list = key == "scenes" and isinstance(config[key], list) and not os.access(text, os.F_OK)
        unquoted = re.sub(r"""^(['"])(.*)\1$""", r"\2", text)
        typed[key] = config[key] if is_list else None if text == "null" else unquoted
    return config | {key: typed[key] for key in PATH_KEYS if key in typed}


def _is_text(value: object) -> bool:
    return all(map(_is_text, value)) if isinstance(value, list) else isinstance(value, str | None)


def checked(config: Config) -> Config:
    """The config with its defaults filled in and its paths absolute; `scenes` is a list."""
    config = yaml.safe_load(DEFAULTS_FILE.read_text("utf-8")) | config
    for key, value in config.items():
        if value == "":
            raise InputError(f"`{key}` in the config is empty. Give a value, or leave the key out.")
        if isinstance(value, float) and not math.isfinite(value):
            raise InputError(f"`{key}` in the config is {value}. Give a number, or leave it out.")
        if isinstance(value, str) and key not in PATH_KEYS:
            config[key] = WORDS.get(value.lower(), value)
    schema = yaml.safe_load(SCHEMA_FILE.read_text("utf-8"))
    for error in jsonschema.Draft202012Validator(schema).iter_errors(config):
        where = f"`{error.path[0]}` in the config" if error.path else "The config"
        problem = error.message
        if error.validator == "pattern":  # whose own message shows the regular expression
            problem = f"{error.instance!r} is not one of its choices"
        raise InputError(f"{where}: {problem}. config/config.yaml explains each key.")

    scenes = [config["scenes"]] if isinstance(config["scenes"], str) else config["scenes"] or []
    config |= {key: _absolute(config[key]) for key in PATH_KEYS if isinstance(config[key], str)}
    config["scenes"] = [_absolute(entry) for entry in scenes]
    if config["out"] and Path(config["out"]).is_file():
        raise InputError(f"{config['out']}: is a file. Give a folder as `out`.")
    for key in ("labels", "areas", "dem"):
        if config[key] and not Path(config[key]).exists():
            raise InputError(f"{config[key]}: no such file or folder. Check the config's `{key}`.")
    return config


def _absolute(path: str) -> str:
    return str(Path(path).expanduser().absolute())
