"""The ways to run the tests: to grade, and for the build to measure and prove."""

from pathlib import Path
from typing import Any

from autograder.checks.plugin import Judge
from autograder.checks.scorecard import GRADERS_FAULT, Result
from autograder.checks.sitting import Sitting
from autograder.sandbox.wire import encode

from . import results
from .attempts import Attempts
from .metadata import read_metadata
from .running import run_tests
from .survey import Surveyor
from .trial import Trial


def run(sitting: Sitting, mode: str, trial: list[int] | None, metadata: Path | None) -> bytes:
    if mode in ("survey", "quality"):
        surveyor = Surveyor(sitting, quality_only=mode == "quality")
        examine(surveyor)
        return encode(surveyor.findings(), capped=False)
    if trial:
        examine(Trial(sitting, trial[0], trial[1:]))
        outcome = results.from_scorecard(sitting.scorecard)
    else:
        outcome = grade_with_policies(sitting, metadata, grade_the_stub=mode == "stub")
    print(results.staff_log(sitting.scorecard))
    return results.to_json(outcome)


def examine(judge: Judge, grade_the_stub: bool = False) -> None:
    judge.sitting.open(grade_the_stub=grade_the_stub)
    if not judge.scorecard.refusal:
        run_tests(judge)


def grade(sitting: Sitting, grade_the_stub: bool) -> dict[str, Any]:
    examine(Judge(sitting), grade_the_stub)
    if not sitting.scorecard.refusal:
        for key, entry in sitting.manifest.tests.items():
            absent = Result(entry, output=GRADERS_FAULT, grader_fault="The test never ran.")
            sitting.scorecard.results.setdefault(key, absent)
    return results.from_scorecard(sitting.scorecard)


def grade_with_policies(
    sitting: Sitting, path: Path | None, grade_the_stub: bool
) -> dict[str, Any]:
    late, limit = map(sitting.manifest.staff["policies"].get, ("late", "submissions"))
    metadata = read_metadata(path) if late or limit else {}
    attempts = Attempts(limit, metadata) if limit else None
    if attempts and (earlier := attempts.over_the_limit()):
        return earlier
    outcome = grade(sitting, grade_the_stub)
    if late:
        from . import lateness  # zoneinfo is slow to import

        lateness.apply(outcome, late, metadata, sitting.home)
    if attempts:
        attempts.note(outcome)
    return outcome
