"""What the Snakefile does around its rules: planning, and the start and end of a run."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from snakemake.workflow import Workflow

from pipeline.errors import USER_ERRORS, explain
from pipeline.wording import counted
from pipeline.workflow.configuration import with_paths_as_typed
from pipeline.workflow.messages import ERROR, NOTICE, marked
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


def begin(plan: Plan) -> None:
    """Claim the results folder, forget the last run's error, and keep what this one would lose."""
    results = plan.results
    with _exiting_on_user_errors():
        _held_until_exit.callback(results.claim().release)
        results.last_error.unlink(missing_ok=True)
        if plan.config["labels"] and (copy := results.copy_foreign_model()):
            _notify(f"{results.model}: training replaces the model there, so it is kept in {copy}.")
        if passed_over := plan.scenes_passed_over():
            _notify(
                f"{counted(len(passed_over), 'image')} in `out` will not be searched, such as"
                f" {passed_over[0]}. If they are scenes, give another `out`."
            )


def end_in_failure(results: Results) -> None:
    """Tidy up, and repeat the failed job's message, which Snakemake has pushed out of sight."""
    results.stand_in.unlink(missing_ok=True)
    if results.last_error.exists():
        print(marked(ERROR, results.last_error.read_text("utf-8")), file=sys.stderr)


def end_in_success(results: Results) -> None:
    """Tidy up, and print the inventory's summary if the run has got as far as its report."""
    results.stand_in.unlink(missing_ok=True)
    if results.stamp.exists() and (results.folder / "report.html").exists():
        print(results.stamp.read_text("utf-8"), end="")


def _notify(message: str) -> None:
    print(marked(NOTICE, message), file=sys.stderr)


@contextmanager
def _exiting_on_user_errors() -> Iterator[None]:
    try:
        yield
    except USER_ERRORS as error:
        sys.exit(marked(ERROR, explain(error)))
