"""Turns how a test ended into its points and its message."""

import math
import traceback

import pytest

from autograder.checks.display import harmless, indent
from autograder.checks.failure import Failure
from autograder.model.errors import StudentError
from autograder.model.result import NOT_YOUR_FAULT, Ranking, TestResult
from autograder.sandbox.debugging import InProcess

from .connection import Connection
from .hints import add_hints
from .markings import marking, take_marking
from .workers import Workers

OUT_OF_TIME = "Not run: earlier tests used up the time for grading. Mend the ones that timed out."


def score(
    test: TestResult, item: pytest.Item, error: BaseException | None, connection: Connection
) -> None:
    workers, error = connection.workers, connection.grader_error or error
    credit = explain(test, item, error, workers) if error else 1.0
    given, weight = take_marking(item, "score"), marking(item, "weight", 0)
    if given is not None and weight and not test.grader_error:
        credit = min(max(given / weight, 0.0), 1.0) if math.isfinite(given) else 0.0
    test.cents = math.floor(test.spec.cents * credit + 1e-6)
    test.passed = credit == 1
    value = take_marking(item, "leaderboard_value")
    if isinstance(value, str) or (isinstance(value, (int, float)) and math.isfinite(value)):
        column, order = marking(item, "leaderboard_column"), marking(item, "leaderboard_sort_order")
        test.ranking = Ranking(column, value, order)
    if workers.refusal:
        return
    test.timed_out, test.notes = connection.timed_out, connection.notes
    if workers.plan.record_calls:
        test.functions, test.requests = connection.functions, connection.requests
    if marking(item, "hide_errors") and not test.grader_error:
        test.output = "" if test.passed else marking(item, "hide_errors")
        test.wrong, test.notes, test.hinted = "", [], False
    elif test.spec.visible and (printed := workers.student.printed.rstrip()):
        excerpt = indent(printed[: 200 if test.passed else 1000])
        test.output += f"\n\nYour code printed, to begin with:\n{excerpt}"
    test.output = harmless(test.output.strip("\n"))


def explain(test: TestResult, item: pytest.Item, error: BaseException, workers: Workers) -> float:
    """Write the message for an exception, and give the share of credit that it leaves."""
    failed = isinstance(error, pytest.fail.Exception)
    out_of_time = workers.confinement.deadline.used_up
    # Our outer guard counts wall time, so it says nothing of the student's code.
    outer_guard = (
        failed and "pytest-timeout" in str(error) and not item.get_closest_marker("timeout")
    )
    if isinstance(error, Failure):
        test.output, test.unwritten = str(error), "NotImplementedError" in error.raised[:1]
        add_hints(test, error, workers.manifest)
        return error.credit
    if (failed or isinstance(error, AssertionError)) and not out_of_time and not outer_guard:
        last = traceback.extract_tb(error.__traceback__)[-1]
        test.output = str(error) or f"This does not hold: {last.line}"
    elif isinstance(error, pytest.skip.Exception):
        test.output = f"Skipped: {error}"
    elif (failed or isinstance(error, StudentError)) and out_of_time:
        test.output = OUT_OF_TIME
    else:
        test.output = "".join(traceback.format_exception(error, limit=-6))
        if workers.refusal or not isinstance(workers.student, InProcess):  # there, it is their own
            test.output, test.grader_error = NOT_YOUR_FAULT, test.output
    return 0.0
