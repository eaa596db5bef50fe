"""`rockfall NAME` and `python -m pipeline.NAME`.

A command is a module with a docstring, `add_arguments` and `main`. Commands import what they need
inside their functions, so that `--help` answers at once.
"""

import argparse
import atexit
import gc
import importlib
import math
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

from catalogs.errors import CatalogError
from models.card import CheckpointError
from pipeline import __version__
from pipeline.errors import InputError

COMMANDS = (
    "detect", "info", "review", "audit", "report", "regions", "compare", "export",
    "summarise", "train", "evaluate", "simulate", "pretrain", "morphology", "reproduce",
)  # fmt: skip
USER_ERRORS = (InputError, CatalogError, CheckpointError, OSError)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser("rockfall", description="Map rockfalls on the Moon and Mars.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        module = importlib.import_module(f"pipeline.{name}")
        _describe(
            commands.add_parser(name, help=module.__doc__, description=module.__doc__), module
        )
    return _run(parser, arguments)


def run_script() -> NoReturn:
    _run_as_process(main)


def run_module(name: str) -> NoReturn:
    module = sys.modules[name]
    parser = argparse.ArgumentParser(
        f"python -m {module.__spec__ and module.__spec__.name}", description=module.__doc__
    )
    _describe(parser, module)
    _run_as_process(lambda: _run(parser, None))


def _run_as_process(command: Callable[[], int]) -> NoReturn:
    """With short cuts at the start and the end, which a caller's process must be spared."""
    gc.set_threshold(100_000)  # or it would look for garbage all through the libraries' imports
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # or each copy spins a core as it loads
    status = None

    @atexit.register  # first, so that it runs after the libraries' own
    def skip_freeing_memory() -> None:
        if status is not None:
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)

    status = command()
    sys.exit(status)


def _describe(parser: argparse.ArgumentParser, module: ModuleType) -> None:
    module.add_arguments(parser)
    parser.set_defaults(command=module.main)


def _run(parser: argparse.ArgumentParser, arguments: Sequence[str] | None) -> int:
    options = vars(parser.parse_args(arguments))
    try:
        return options.pop("command")(**options) or 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except USER_ERRORS as error:
        print(explain(error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def explain(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        remedy = "Check the path, its permissions and the free space."
        return f"{error.filename or 'Output'}: {error.strerror}. {remedy}"
    return str(error)


def check_output(out: Path, suffix: str, *inputs: Path) -> None:
    if out.suffix.lower() != suffix or out.resolve() in {path.resolve() for path in inputs}:
        raise InputError(
            f"{out}: cannot be the output. Name a {suffix} file that is not one of the inputs."
        )


def number(kind: Callable[[str], Any], low: float, high: float = math.inf) -> Callable[[str], Any]:
    """An argument type for a number within bounds."""

    def parse(text: str) -> Any:
        if not low <= (value := kind(text)) <= high:
            bounds = f"{low} or more" if high == math.inf else f"from {low} to {high}"
            raise argparse.ArgumentTypeError(f"{text} is not {bounds}")
        return value

    parse.__name__ = "whole number" if kind is int else "number"
    return parse


def add_model_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--model", help="a folder or file that `train` wrote (default: the shipped model)"
    )
    add_device_argument(parser)


def add_device_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--device", default="auto", help="cpu, cuda or cuda:N (default: a GPU if there is one)"
    )


def add_seed_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=number(int, 0), default=0)


def add_label_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "labels",
        type=Path,
        metavar="LABELS",
        help="a label file, or a folder with one and its images",
    )
    parser.add_argument(
        "--scenes", type=Path, help="where the images are (default: beside the labels)"
    )
    parser.add_argument(
        "--areas", type=Path, help="polygons around the ground that was labelled completely"
    )
