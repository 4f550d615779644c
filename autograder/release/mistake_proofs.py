"""Shows that a known mistake costs points where it should, and is given its own hint."""

from collections.abc import Callable, Iterator

from autograder.model.manifest import Manifest, building_on
from autograder.model.result import Result, TestResult
from autograder.model.tests import RunPlan, Timing, is_public

from .course import Assignment
from .dry_run import DryRun
from .finding import Finding
from .known_mistakes import KnownMistake


def tests_for(
    known: KnownMistake, assignment: Assignment, manifest: Manifest, dry_run: DryRun
) -> dict[str, Timing]:
    """Every test that the mistake must still pass, then those of its own task."""
    task = known.mistake.task
    may_fail = building_on({task}, assignment.settings.tasks)
    # A test that calls only unchanged code can show nothing.
    changed = [key for key, test in dry_run.reference.items() if test.functions & known.changes]
    must_pass = [key for key in changed if manifest.tests[key].task not in may_fail]
    own = [key for key, spec in manifest.tests.items() if spec.task == task]
    own.sort(key=lambda key: (not is_public(key), key not in changed))
    return dict.fromkeys(must_pass, Timing.CHECK_ANSWER) | dict.fromkeys(own, Timing.STOP_EARLY)


def findings_on(
    known: KnownMistake, tests: dict[str, Timing], grade: Callable[[RunPlan], Result], fair: bool
) -> Iterator[Finding]:
    """Stops as soon as the hint is shown, since a test that fails may take all its time."""
    task, lost, hinted = known.mistake.task, list[TestResult](), False
    while tests and not hinted:
        result = grade(RunPlan(tests, stop_at_first_loss=True, follow_through=False))
        if result.nothing_to_grade:
            break
        lost += result.losses
        hinted = any(t.mistakes == [known.name] and t.hinted and t.spec.visible for t in lost)
        done = {test.id for test in result.tests}
        tests = {key: how for key, how in tests.items() if is_public(key) and key not in done}
    if stray := [test.id for test in lost if test.spec.task != task]:
        where = f"outside task {task} and those that build on it"
        yield Finding(f"loses points in {', '.join(stray)}, {where}")
    elif not any(test.spec.visible for test in lost):
        yield Finding(f"loses no visible points in task {task}")
    elif fair and (others := {name for test in lost for name in test.mistakes} - {known.name}):
        yield Finding(f"is shown the hint of {', '.join(sorted(others))}")
    elif not hinted:
        yield Finding("is never shown its hint, and no other, on a visible test")
    if all(is_public(test.id) for test in lost):
        yield Finding(f"passes every hidden test of task {task}", is_new_demand=True)
