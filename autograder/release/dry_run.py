"""The build's first run of the tests: sees that the reference passes, and records their calls."""

from dataclasses import dataclass

from autograder.files import InputError
from autograder.judge.pool import JudgePool
from autograder.model.errors import GraderError
from autograder.model.result import TestResult
from autograder.model.tests import SUITE, Declaration, RunPlan, Timing, is_public

from .course import Assignment
from .problems import Problems

OF_A_SUITE = (
    "\nEach test runs alone, with the student's code in another process. If it passes under"
    " gradescope-utils, see what differs in the guide to writing an assignment."
)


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


def read_declarations(assignment: Assignment, judges: JudgePool) -> dict[str, Declaration]:
    """Without the skipped tasks' tests."""
    try:
        tests = judges.tests
    except GraderError as error:
        raise InputError(f"Reading the tests in {assignment.folder}:\n{error}") from None
    return {k: test for k, test in tests.items() if test.spec.task not in assignment.skipped}


def run_dry(
    assignment: Assignment, judges: JudgePool, declared: dict[str, Declaration], problems: Problems
) -> DryRun:
    """The judges' manifest has no points or thresholds yet."""

    def run(file: str, tests: list[str]) -> dict[str, TestResult]:
        pack = assignment.beside_reference if file == "baseline.py" else assignment.as_upload
        upload = pack(assignment.solutions / file)
        plan = RunPlan(dict.fromkeys(tests, Timing.SKIP), record_calls=True, hints=False)
        result = judges.run(upload, plan)
        if result.nothing_to_grade or (result.grader_error and not result.tests):
            raise InputError(
                f"Running the tests in {assignment.folder} on {assignment.solutions / file}:\n"
                f"{result.grader_error or result.summary}"
            )
        return {test.id: test for test in result.tests}

    reference = run(assignment.reference.name, list(declared))
    for key, test in reference.items():
        check_run(assignment, test, declared[key], problems)
    scored, others = [key for key in declared if reference[key].measured.quality], []
    for file in ("baseline.py", "plain.py"):
        with problems.noting():
            others.append(run(file, scored) if scored else {})
    return DryRun(declared, reference, *(others if len(others) == 2 else ({}, {})))


def check_run(
    assignment: Assignment, test: TestResult, declared: Declaration, problems: Problems
) -> None:
    is_imported, place = assignment.settings.suite, f"{assignment.folder / test.id}"
    if is_imported:
        place = f"{assignment.folder / SUITE}, {test.id.partition('::test_')[2].replace('__', '.')}"
    if not test.passed:
        cause = test.grader_error or test.output
        problems.add(
            f"{place}: the reference fails this test.\n{cause}{OF_A_SUITE * bool(is_imported)}"
        )
        return
    for line in sorted(set(test.unchecked)):
        problems.demand(
            f"{place}: the expect in line {line} checks nothing. End it with .returns(...),"
            " .raises(...) or .satisfies(...)."
        )
    if declared.ranks and not test.ranking:
        problems.demand(
            f"{place}: it has @leaderboard, but gives set_leaderboard_value no number or text."
        )
