"""The build's first run of the tests: checks how they are declared, and records their calls."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from autograder.files import InputError
from autograder.judge.pool import JudgePool
from autograder.model.errors import GraderError
from autograder.model.result import TestResult
from autograder.model.tests import (
    HIDDEN_FILE,
    PUBLIC_FILE,
    VISIBILITIES,
    Declaration,
    RunPlan,
    Timing,
    is_public,
)

from .course import Assignment


@dataclass(frozen=True)
class DryRun:
    """Each test, by id: as declared, and as the reference and the other solutions did in it."""

    declared: dict[str, Declaration]
    reference: dict[str, TestResult]
    baseline: dict[str, TestResult]  # only the tests scored by quality
    plain: dict[str, TestResult]  # the same tests

    @property
    def visible(self) -> list[TestResult]:
        """The reference's results in the tests whose calls a student can see."""
        return [t for t in self.reference.values() if t.spec.visible and is_public(t.id)]


def run_dry(assignment: Assignment, judges: JudgePool) -> DryRun:
    """The judges' manifest has no points or thresholds yet."""

    def run(file: str, tests: list[str]) -> dict[str, TestResult]:
        upload = assignment.as_upload(assignment.solutions / file)
        if file == "baseline.py":
            upload["reference.py"] = assignment.reference.read_bytes()
        plan = RunPlan(dict.fromkeys(tests, Timing.SKIP), record_calls=True)
        result = judges.run(upload, plan)
        if result.nothing_to_grade or (result.grader_error and not result.tests):
            raise InputError(
                f"Running the tests in {assignment.folder} on {assignment.solutions / file}:\n"
                f"{result.grader_error or result.summary}"
            )
        return {test.id: test for test in result.tests}

    try:
        declared = judges.tests
    except GraderError as error:
        raise InputError(f"Reading the tests in {assignment.folder}:\n{error}") from None
    check_declarations(assignment, declared)
    reference = run(assignment.reference.name, list(declared))
    for test in reference.values():
        if not test.passed:
            cause = test.grader_error or test.output
            raise InputError(
                f"{assignment.folder / test.id}: the reference fails this test.\n{cause}"
            )
    skipped = assignment.settings.skip_tasks
    declared = {key: test for key, test in declared.items() if test.spec.task not in skipped}
    scored = [key for key in declared if reference[key].measured.quality]
    baseline, plain = (run(f, scored) if scored else {} for f in ("baseline.py", "plain.py"))
    return DryRun(declared, reference, baseline, plain)


def check_declarations(assignment: Assignment, tests: Mapping[str, Declaration]) -> None:
    tasks = {task.number: task for task in assignment.settings.tasks}
    toml = assignment.folder / "assignment.toml"
    if len(tasks) < len(assignment.settings.tasks):
        raise InputError(f"{toml}: two tasks have the same number.")
    for key, test in tests.items():
        path = assignment.folder / key
        if not (task := tasks.get(test.spec.task)):
            raise InputError(f"{path}: give it a task's @number: one of {list(tasks)}.")
        if not isinstance(test.weight, (int, float)) or not 0 <= test.weight < math.inf:
            raise InputError(f"{path}: give it a @weight of 0 or more.")
        if test.spec.visibility not in VISIBILITIES:
            raise InputError(f"{path}: @visibility takes one of {', '.join(VISIBILITIES)}.")
        if "speed" in test.fixtures and not (task.speed_slack and task.reference_loops):
            raise InputError(f"{toml}: task {task.number} needs speed_slack and reference_loops.")
    for number, task in tasks.items():
        if unknown := set(task.builds_on) - set(tasks):
            raise InputError(f"{toml}: task {number} builds on {min(unknown)}, which is no task.")
        for file in (PUBLIC_FILE, HIDDEN_FILE):
            if not any(key.startswith(file) and t.spec.task == number for key, t in tests.items()):
                raise InputError(f"{assignment.folder / file}: task {number} has no test here.")
    skipped = set(assignment.settings.skip_tasks)
    if unknown := skipped - set(tasks):
        raise InputError(f"{toml}: skip_tasks has {min(unknown)}, but the tasks are {list(tasks)}.")
    if not any(test.weight for test in tests.values() if test.spec.task not in skipped):
        raise InputError(f"{toml}: no test with a weight is left to grade.")
