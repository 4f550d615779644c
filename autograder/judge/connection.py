"""Carries one test's calls to the student's code, and words what goes wrong with them."""

from collections.abc import Mapping
from typing import Any

from autograder.checks.display import indent, show, show_call
from autograder.checks.expectations import Details
from autograder.checks.failure import Failure
from autograder.model.errors import StudentError
from autograder.sandbox.client import Reply
from autograder.sandbox.protocol.messages import Answers, Request

from .hints import MOST_HINTS, searched_for_hints, symptom
from .shapes import WrongShape, conform, conform_quickly, name_of
from .workers import Callee, Workers

SMALL_BYTES = 2000  # a test that sends a longer request gets the longer time limit
PATIENT_HANGS = 3  # after these, a function that has hung before gets a fifth of its limit
EXAMPLES = 3
NEAR_TYPES = {"list", "tuple", "set", "dict"}


class Connection:
    def __init__(self, workers: Workers, public_data: Mapping[str, Any]) -> None:
        self.workers, self.manifest, self.public_data = workers, workers.manifest, public_data
        self.allowed = self.manifest.limits.small_test_seconds
        self.spent = 0.0
        self.timed_out = False
        self.grader_error: Exception | None = None  # kept, as a test might catch it
        self.requests: list[bytes] = []
        self.functions: set[str] = set()  # those that the test has named
        self.notes: list[str] = []

    def ask(self, request: Request) -> list[Any]:
        """The answers, in the stub's types, within the time that the test has left."""
        encoded = request.encode()
        if len(encoded) > SMALL_BYTES:
            self.allowed = self.manifest.limits.large_test_seconds
        self.requests.append(encoded)
        reply = self.call(self.workers.student, request, encoded, self.allowed - self.spent)
        self.spent += reply.spent
        return self.conform(request, reply.answers)

    def call(self, worker: Callee, request: Request, encoded: bytes, seconds: float) -> Reply:
        hung, count = self.workers.hung, len(request.calls)
        if len(hung) >= PATIENT_HANGS and request.function in hung:
            seconds /= 5
        try:
            return worker.call(encoded, count, seconds)
        except StudentError as error:
            if error.timed_out:
                self.timed_out = True
                hung.append(request.function)
            index = 0 if count == 1 else error.index
            if index is None or not 0 <= index < count:
                call = f"One of {count:,} calls like this one:\n{self.show(request, 0)}"
                raise Failure(f"{call}\n{indent(str(error))}") from None
            raise self.failure(request, index, error, str(error)) from None
        except Exception as error:
            self.grader_error = error
            raise

    def conform(self, request: Request, answers: Answers) -> list[Any]:
        name, shape = request.function, self.manifest.shapes[request.function]
        values: list[Any] = []
        try:
            values = conform_quickly(answers.values, shape)
            for value in answers.values[len(values) :]:
                values.append(conform(value, shape))
        except WrongShape as error:
            problem = f"must return {name_of(shape)}, but {error.path}the answer is {error}"
            if value is None:
                problem += ". Is a return missing?"
            detail = f"{answers.definition}\n{name} {problem}".strip()
            raise self.failure(request, len(values), value, detail) from None
        if values and shape[0] in NEAR_TYPES and answers.type_name != shape[0]:
            self.notes.append(f"Took the {answers.type_name} from {name} as a {shape[0]}.")
        return values

    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure:
        """Shows the shortest wrong calls, those that point to one known mistake first."""

        def doubt(index: int) -> int:
            mistakes = self.manifest.symptoms.get(symptom(request, index, answers[index]))
            return len(mistakes) if mistakes else MOST_HINTS + 1

        shown = sorted(searched_for_hints(request, wrong), key=doubt)[:EXAMPLES]
        failures = [self.failure(request, i, answers[i], details(i)) for i in shown]
        if len(answers) == 1:
            return failures[0]
        count = f"{len(wrong):,} of {len(answers):,} answers are wrong. For example:"
        message = "\n".join([count, *map(str, failures)])
        symptoms = [each for failure in failures for each in failure.symptoms]
        return Failure(message, symptoms=symptoms, wrong=failures[0].wrong)

    def show(self, request: Request, index: int) -> str:
        return show_call(request.function, request.calls[index], request.keywords, self.public_data)

    def failure(self, request: Request, index: int, outcome: Any, detail: str) -> Failure:
        """`outcome` is the answer, or the StudentError that came instead."""
        call = self.show(request, index)
        raised = outcome.raised if isinstance(outcome, StudentError) else ()
        if isinstance(outcome, StudentError):
            happened = f"raised {raised[0][:60]}" if raised else "gave no answer"
        else:
            happened = f"gave {show(outcome, 150)}"
        return Failure(
            f"{call}\n{indent(detail)}",
            symptoms=[symptom(request, index, outcome)],
            wrong=f"{call.splitlines()[-1][:200]} {happened}",
            raised=raised,
        )
