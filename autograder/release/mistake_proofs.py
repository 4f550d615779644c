"""Shows that a known mistake costs points where it should, and is given its own hint."""

from collections.abc import Callable

from autograder.model.manifest import Manifest, building_on
from autograder.model.result import Result, TestResult
from autograder.model.tests import RunPlan, Timing, is_public

from .course import Assignment
from .dry_run import DryRun
from .known_mistakes import KnownMistake

Grade = Callable[[RunPlan], Result]


def tests_for(
    known: KnownMistake, assignment: Assignment, manifest: Manifest, dry_run: DryRun
) -> dict[str, Timing]:
    """Every test that the mistake must still pass, then the visible ones of its own task."""
    task = known.mistake.task
    may_fail = building_on({task}, assignment.settings.tasks)
    # A test that calls only unchanged code can show nothing.
    changed = [key for key, test in dry_run.reference.items() if test.functions & known.changes]
    must_pass = [key for key in changed if manifest.tests[key].task not in may_fail]
    own = own_tests(known, manifest, dry_run)
    visible = {key: Timing.STOP_EARLY for key in own if manifest.tests[key].visible}
    return dict.fromkeys(must_pass, Timing.CHECK_ANSWER) | visible


def own_tests(known: KnownMistake, manifest: Manifest, dry_run: DryRun) -> list[str]:
    """Those that call what it changes come first."""
    own = [key for key, spec in manifest.tests.items() if spec.task == known.mistake.task]
    return sorted(own, key=lambda key: not dry_run.reference[key].functions & known.changes)


def problem_with(known: KnownMistake, tests: dict[str, Timing], grade: Grade, fair: bool) -> str:
    """Stops as soon as the hint is shown, since a test that fails may take all its time."""
    task, lost, hinted = known.mistake.task, list[TestResult](), False
    while tests and not (hinted and lost):
        result = grade(RunPlan(tests, stop_at_first_loss=True, follow_through=False))
        if result.nothing_to_grade:
            break
        lost += result.losses
        hinted |= any(
            t.mistakes == [known.name] and t.hinted and t.spec.visible for t in result.tests
        )
        tests = dict(list(tests.items())[len(result.tests) :])
    if stray := [test.id for test in lost if test.spec.task != task]:
        return (
            f"{known.name} loses points in {', '.join(stray)}, outside task {task} and those that"
            " build on it."
        )
    if not lost:
        return f"{known.name} loses no visible points in task {task}."
    if fair and (others := {name for test in lost for name in test.mistakes} - {known.name}):
        return f"{known.name} is shown the hint of {', '.join(sorted(others))}."
    return (
        "" if hinted else f"{known.name} is never shown its hint, and no other, on a visible test."
    )


def hidden_problem_with(known: KnownMistake, own: list[str], grade: Grade) -> str:
    tests = {key: Timing.STOP_EARLY for key in own if not is_public(key)}
    plan = RunPlan(tests, stop_at_first_loss=True, follow_through=False, hints=False)
    if tests and not grade(plan).losses:
        return f"{known.name} passes every hidden test of task {known.mistake.task}."
    return ""
