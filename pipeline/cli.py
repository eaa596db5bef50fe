"""`rockfall NAME` and `python -m pipeline.NAME`.

A command is a module with a docstring, `add_arguments` and `main`. Only the chosen one is imported.
"""

import argparse
import ast
import gc
import importlib
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType
from typing import NoReturn

from pipeline import __version__
from pipeline.cores import prepare_process
from pipeline.errors import USER_ERRORS, explain

COMMANDS = (
    "inventory", "detect", "info", "review", "measure", "audit", "report", "regions", "compare",
    "restore", "export", "summarise", "train", "evaluate", "convert", "simulate", "pretrain",
    "morphology", "reproduce",
)  # fmt: skip
INTERRUPTED = 130  # the status that shells give Ctrl-C


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `rockfall` with these arguments, or those of the process, and return its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if not arguments or arguments[0] not in COMMANDS:
        _overview().parse_args(arguments[:1])  # which prints the help, the version or the mistake
    name, *options = arguments
    return _run(importlib.import_module(f"pipeline.{name}"), f"rockfall {name}", options)


def run_script() -> NoReturn:
    """Run `rockfall` as the process, and exit."""
    prepare_process()
    _exit(main())


def run_module(name: str) -> NoReturn:
    """Run the command that Python was started on, and exit. `name` is its `__name__`."""
    command = sys.modules[name]
    assert command.__spec__
    prepare_process()
    _exit(_run(command, f"python -m {command.__spec__.name}", sys.argv[1:]))


def _exit(status: int) -> NoReturn:
    gc.freeze()  # or Python would search the libraries for garbage as it ends, for 0.2 s
    sys.exit(status)


def _overview() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("rockfall", description="Map rockfalls on the Moon and Mars.")
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name in COMMANDS:
        source = Path(__file__).with_name(f"{name}.py").read_text("utf-8")
        commands.add_parser(name, help=ast.get_docstring(ast.parse(source)))
    return parser


def _run(command: ModuleType, program: str, arguments: Sequence[str]) -> int:
    parser = argparse.ArgumentParser(program, description=command.__doc__)
    command.add_arguments(parser)
    options = vars(parser.parse_args(arguments))
    try:
        return command.main(**options) or 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except USER_ERRORS as error:
        print(explain(error), file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
