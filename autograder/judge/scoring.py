"""Turns how a test ended into its points and its message."""

import math
import traceback

import pytest

from autograder.checks.display import ends_of, harmless, indent
from autograder.checks.failure import Failure
from autograder.model.errors import StudentError
from autograder.model.result import NOT_YOUR_FAULT, Ranking, TestResult
from autograder.sandbox.debugging import InProcess

from .connection import Connection
from .forbidden import Forbidden, forbidden_call
from .handles import failure_of
from .hints import add_hints
from .markings import marking, take_marking
from .wording import describe
from .workers import Workers

LINES_OF_A_HANG = 10  # from each end of what it printed
OUT_OF_TIME = "Not run: earlier tests used up the time for grading. Mend the ones that timed out."
# What an object or a value of the wrong kind leads to in a test.
OF_WRONG_VALUES = (
    ArithmeticError, AttributeError, LookupError, StopIteration, TypeError, ValueError,
    FileNotFoundError,
)  # fmt: skip


def score(
    test: TestResult, item: pytest.Item, error: BaseException | None, connection: Connection
) -> None:
    workers, error = connection.workers, verdict(test, error, connection)
    credit = 1.0 if error is None else explain(test, item, error, workers)
    if isinstance(error, Failure) and not workers.refusal:
        test.rules = connection.marksheet.answered_wrongly
        add_advice(test, error, connection)
    given, weight = take_marking(item, "score"), marking(item, "weight", 0)
    if given is not None and weight and not test.grader_error:
        credit = min(max(given / weight, 0.0), 1.0) if math.isfinite(given) else 0.0
    # gradescope-utils does not round, so an imported test's score is kept as near as can be.
    test.cents = math.floor(test.spec.cents * credit + (0.5 if connection.patches else 1e-6))
    test.passed = credit == 1
    value = take_marking(item, "leaderboard_value")
    if isinstance(value, str) or (isinstance(value, (int, float)) and math.isfinite(value)):
        column, order = marking(item, "leaderboard_column"), marking(item, "leaderboard_sort_order")
        test.ranking = Ranking(column, value, order)
    if workers.refusal:
        return
    test.timed_out, test.notes = connection.timed_out, connection.notes
    test.functions, test.to_write = connection.functions, test.to_write or connection.to_write
    if workers.plan.record_calls:
        from .recording import record  # no zip has it

        record(test, error, connection)
    test.output = f"{connection.said}\n{test.output}"
    if marking(item, "hide_errors") and not test.grader_error:
        test.output = "" if test.passed else marking(item, "hide_errors")
        test.wrong, test.notes, test.hinted, test.advice = "", [], False, None
    elif test.spec.visible and (printed := workers.student.printed.rstrip()):
        excerpt = printed[: 200 if test.passed else 1000]
        excerpt = ends_of(excerpt, LINES_OF_A_HANG) if test.timed_out else excerpt
        test.output += f"\n\nYour code printed, to begin with:\n{indent(excerpt)}"
    test.output = harmless(test.output.strip("\n"))


def verdict(
    test: TestResult, error: BaseException | None, connection: Connection
) -> BaseException | None:
    """What is held against the student, or else the grader's own error."""
    finished, error = error is None, cause_of(error, connection)
    # A test that goes on past a wrong answer may trip over it. Nothing else is the student's.
    may_be_theirs = error is None or isinstance(error, (AssertionError, *OF_WRONG_VALUES))
    if connection.grader_error or connection.workers.refusal or not may_be_theirs:
        return error
    try:
        forbidden = forbidden_call(connection, test.spec.task)
    except Exception as fault:
        return fault
    return forbidden or connection.marksheet.verdict(error, finished)


def add_advice(test: TestResult, failure: Failure, connection: Connection) -> None:
    if not connection.manifest.fair:
        add_hints(test, failure, connection.manifest)
    elif isinstance(failure, Forbidden):
        test.wrong = failure.wrong
    elif diagnosis := connection.workers.diagnosis:
        diagnosis.add_to(test, failure, connection.marksheet)


def cause_of(error: BaseException | None, connection: Connection) -> BaseException | None:
    """A Failure with the calls that led to it, if the student's work is the cause."""
    if kept := connection.grader_error or connection.fatal:
        return kept
    if error is None or (failure := failure_of(error)):
        return error and failure
    is_check = isinstance(error, (AssertionError, pytest.fail.Exception))
    if is_check and connection.transcript.steps and "pytest-timeout" not in str(error):
        return connection.wording.after_all(describe(error))
    if isinstance(error, OF_WRONG_VALUES) and (connection.loose or connection.folder.in_use):
        return connection.wording.after_all(describe(error))
    return error


def explain(test: TestResult, item: pytest.Item, error: BaseException, workers: Workers) -> float:
    """Write the message for an exception, and give the share of credit that it leaves."""
    failed = isinstance(error, pytest.fail.Exception)
    out_of_time = workers.confinement.deadline.used_up
    # Our outer guard counts wall time, so it says nothing of the student's code.
    outer_guard = (
        failed and "pytest-timeout" in str(error) and not item.get_closest_marker("timeout")
    )
    if isinstance(error, Failure):
        test.output, test.unwritten = str(error), error.is_unwritten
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
        if not workers.refusal and isinstance(workers.student, InProcess):  # it is their own
            if isinstance(error, NotImplementedError):
                test.unwritten = True
                test.to_write = traceback.extract_tb(error.__traceback__)[-1].name
        else:
            test.output, test.grader_error = NOT_YOUR_FAULT, test.output
    return 0.0
