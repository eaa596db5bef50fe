"""What the Snakefile does around its rules: planning, and the start and end of a run."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from snakemake.workflow import Workflow

from pipeline.errors import USER_ERRORS, explain
from pipeline.workflow.configuration import with_paths_as_typed
from pipeline.workflow.messages import ERROR, marked
from pipeline.workflow.plan import Plan
from pipeline.workflow.results import Results

_held_until_exit = ExitStack()


def plan_run(workflow: Workflow) -> Plan:
    """Plan the run from Snakemake's config, or exit with one line that names the mistake."""
    given = workflow.config_settings
    with _exiting_on_user_errors():
        plan = Plan(
            with_paths_as_typed(workflow.config, given.configfiles, given.config_args or [])
        )
        if workflow.is_main_process:
            plan.check()
    workflow.config.update(plan.config)
    return plan


def scenes_to_map(plan: Plan) -> list[str]:
    """The job names of the inventory's scenes. Only the paper's experiments can do without any."""
    if not plan.scenes:
        sys.exit(ERROR + "labels were given, but no scenes to map. Add scenes=FOLDER to --config.")
    return list(plan.scenes)


def begin(results: Results) -> None:
    """Claim the results folder, and forget the last run's error."""
    with _exiting_on_user_errors():
        _held_until_exit.callback(results.claim().release)
    results.last_error.unlink(missing_ok=True)


def say_what_failed(results: Results) -> None:
    """Repeat a failed job's message, which Snakemake's own account has pushed out of sight."""
    if results.last_error.exists():
        print(marked(ERROR, results.last_error.read_text("utf-8")), file=sys.stderr)


def say_what_to_open(results: Results) -> None:
    """Print the inventory's summary, if the run has brought it and its report up to date."""
    if results.stamp.exists() and (results.folder / "report.html").exists():
        print(results.stamp.read_text("utf-8"), end="")


@contextmanager
def _exiting_on_user_errors() -> Iterator[None]:
    try:
        yield
    except USER_ERRORS as error:
        sys.exit(marked(ERROR, explain(error)))
