"""The ways to run the tests: to grade, and for the build to measure and prove."""

from autograder.checks.plugin import Judge
from autograder.checks.scorecard import GRADERS_FAULT, Result
from autograder.checks.sitting import Sitting
from autograder.sandbox.wire import encode

from . import results
from .running import run_tests
from .survey import Surveyor
from .trial import Trial


def run(sitting: Sitting, mode: str, trial: list[int] | None) -> bytes:
    scorecard = sitting.scorecard
    judge = Judge(sitting)
    if mode in ("survey", "quality"):
        judge = Surveyor(sitting, quality_only=mode == "quality")
    elif trial:
        judge = Trial(sitting, trial[0], trial[1:])
    sitting.open(grade_the_stub=mode == "stub")
    if not scorecard.refusal:
        run_tests(judge)
    if isinstance(judge, Surveyor):
        return encode(judge.findings(), capped=False)
    if not scorecard.refusal and not trial:
        for key, entry in sitting.manifest.tests.items():
            absent = Result(entry, output=GRADERS_FAULT, grader_fault="The test never ran.")
            scorecard.results.setdefault(key, absent)
    print(results.staff_log(scorecard))
    return results.to_json(results.from_scorecard(scorecard))
