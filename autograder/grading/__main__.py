"""What `run_autograder` runs. The assignment is in the folder that holds this package."""

import argparse
import signal
import sys
import traceback
from contextlib import closing
from pathlib import Path

from autograder.checks.plugin import Judge
from autograder.checks.scorecard import GRADERS_FAULT, Result
from autograder.checks.sitting import Sitting
from autograder.files import write_atomically
from autograder.sandbox.wire import encode

from . import results
from .running import run_tests
from .survey import Surveyor
from .trial import Trial

HOME = Path(__file__).resolve().parents[2]


def grade(sitting: Sitting, grade_the_stub: bool) -> bytes:
    scorecard = sitting.scorecard
    sitting.open(grade_the_stub=grade_the_stub)
    if not scorecard.refusal:
        run_tests(Judge(sitting))
        for key, entry in sitting.manifest.tests.items():
            absent = Result(entry, output=GRADERS_FAULT, grader_fault="The test never ran.")
            scorecard.results.setdefault(key, absent)
    print(results.staff_log(scorecard))
    return results.to_json(results.from_scorecard(scorecard))


def trial(sitting: Sitting, tasks: list[int]) -> bytes:
    sitting.open()
    if not sitting.scorecard.refusal:
        run_tests(Trial(sitting, tasks[0], tasks[1:]))
    print(results.staff_log(sitting.scorecard))
    return results.to_json(results.from_scorecard(sitting.scorecard))


def survey(sitting: Sitting, quality_only: bool) -> bytes:
    surveyor = Surveyor(sitting, quality_only)
    sitting.open()
    if not sitting.scorecard.refusal:
        run_tests(surveyor)
    return encode(surveyor.findings(), capped=False)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("submission", type=Path)
    parser.add_argument("results", type=Path)
    parser.add_argument("--metadata", type=Path)
    parser.add_argument("--mode", choices=["grade", "stub", "survey", "quality"], default="grade")
    parser.add_argument("--trial", type=int, nargs="+", help="a mistake's task, then those to skip")
    options = parser.parse_args()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the workers' folders go too
    # This stands if the judge fails or is killed.
    write_atomically(options.results, results.to_json(results.graders_fault()))
    private = tuple(filter(None, [options.results.parent, options.metadata]))
    try:
        with closing(Sitting(HOME, options.submission, private)) as sitting:
            if options.mode in ("survey", "quality"):
                outcome = survey(sitting, quality_only=options.mode == "quality")
            elif options.trial:
                outcome = trial(sitting, options.trial)
            else:
                outcome = grade(sitting, grade_the_stub=options.mode == "stub")
        write_atomically(options.results, outcome)
    except Exception:
        print(traceback.format_exc())


if __name__ == "__main__":
    main()
