"""At build time, adds a test's calls and checks to its result."""

from autograder.checks.display import has_label
from autograder.checks.failure import Failure
from autograder.model.result import RecordedCheck, TestResult
from autograder.sandbox.protocol.messages import Request

from .connection import Connection
from .probes import digest_of, digest_of_raising


def record(test: TestResult, error: BaseException | None, connection: Connection) -> None:
    test.requests, test.checks = connection.requests, recorded_checks(connection)
    test.exchanges, test.unchecked = connection.exchanges, list(connection.unchecked.values())
    test.symptoms = list(error.symptoms) if isinstance(error, Failure) else []


def recorded_checks(connection: Connection) -> list[RecordedCheck]:
    recorded = []
    for words, checks in connection.marksheet.checks.items():
        recorded += [] if checks else [RecordedCheck(words, "")]
        for check in checks:
            request = check.request
            is_exact = check.precise and (check.raises or check.expected is not None)
            is_alone = request.function and id(request.calls) not in connection.wording.in_context
            line, digests = b"", []
            alone = connection.recipes and connection.recipes.alone.get(id(request.calls))
            if is_exact and is_alone and not has_label(check.expected):
                line = Request(*request[:3]).encode()
            elif is_exact and alone and not has_label(check.expected):
                raising = [digest_of_raising(check.raises)] * len(alone.calls)
                digests = list(map(digest_of, check.expected or ())) or raising
                line = alone.encode()
            recorded.append(RecordedCheck(words, request.function, line, check.raises, digests))
    return recorded
