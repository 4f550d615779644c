"""The `student` fixture: the student's functions, as a test sees them."""

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from autograder.sandbox.client import encode_calls
from autograder.sandbox.outcomes import Answers, Fault

from .display import indent, show, show_call
from .failure import Failure
from .manifest import Manifest
from .shapes import WrongShape, conform, name_of
from .symptoms import symptom

SMALL_BYTES = 2000
PATIENT_HANGS = 3  # after these, a function that has hung before gets a fifth of its limit
NEAR_TYPES = {"list", "tuple", "set", "dict"}


class Callee(Protocol):
    printed: str

    def call(self, request: bytes, count: int, seconds: float) -> Answers: ...
    def reset(self) -> None: ...
    def close(self) -> None: ...


@dataclass
class History:
    """What earlier tests of this run found out."""

    start: float = field(default_factory=time.monotonic)
    hung: list[str] = field(default_factory=list)  # the function of each call that timed out


@dataclass(frozen=True)
class Batch:
    """Calls of one function."""

    name: str
    calls: Sequence[Sequence[Any]]
    keywords: Mapping[str, Any]

    def encode(self) -> bytes:
        return encode_calls(self.name, self.calls, dict(self.keywords))

    def symptom(self, index: int, outcome: Any) -> str:
        return symptom(self.name, list(self.calls[index]), dict(self.keywords), outcome)


class Line:
    """One test's line to the student's code, with the time that it has used."""

    def __init__(
        self, callee: Callee, manifest: Manifest, history: History, public: Mapping[str, Any]
    ) -> None:
        self.callee, self.manifest, self.history, self.public = callee, manifest, history, public
        self.allowed = manifest.limits.small_test_seconds
        self.spent = 0.0
        self.timed_out = False
        self.batches: list[Batch] = []
        self.named: set[str] = set()  # the functions that the test has asked for
        self.notes: list[str] = []

    def ask(self, batch: Batch) -> list[Any]:
        request = batch.encode()
        if len(request) > SMALL_BYTES:
            self.allowed = self.manifest.limits.large_test_seconds
        self.batches.append(batch)
        answers = self.call(self.callee, batch, request, self.allowed - self.spent)
        self.spent += answers.spent
        return self.conform(batch, answers)

    def call(self, callee: Callee, batch: Batch, request: bytes, seconds: float) -> Answers:
        if len(self.history.hung) >= PATIENT_HANGS and batch.name in self.history.hung:
            seconds /= 5
        try:
            return callee.call(request, len(batch.calls), seconds)
        except Fault as fault:
            if fault.timed_out:
                self.timed_out = True
                self.history.hung.append(batch.name)
            index = 0 if len(batch.calls) == 1 else fault.index
            if index is None or not 0 <= index < len(batch.calls):
                call = f"One of {len(batch.calls):,} calls like this one:\n{self.show(batch, 0)}"
                raise Failure(f"{call}\n{indent(str(fault))}") from None
            raise self.failure(batch, index, fault, str(fault)) from None

    def conform(self, batch: Batch, answers: Answers) -> list[Any]:
        shape, values = self.manifest.shapes[batch.name], []
        for index, value in enumerate(answers.values):
            try:
                values.append(conform(value, shape))
            except WrongShape as error:
                problem = f"must return {name_of(shape)}, but {error.path}the answer is {error}"
                if value is None:
                    problem += ". Is a return missing?"
                detail = f"{answers.definition}\n{batch.name} {problem}".strip()
                raise self.failure(batch, index, value, detail) from None
        if values and shape[0] in NEAR_TYPES and answers.type_name != shape[0]:
            self.notes.append(f"Took the {answers.type_name} from {batch.name} as a {shape[0]}.")
        return values

    def show(self, batch: Batch, index: int) -> str:
        return show_call(batch.name, batch.calls[index], batch.keywords, self.public)

    def failure(self, batch: Batch, index: int, outcome: Any, detail: str) -> Failure:
        call = self.show(batch, index)
        raised = outcome.raised if isinstance(outcome, Fault) else ()
        if isinstance(outcome, Fault):
            result = f"raised {raised[0][:60]}" if raised else "gave no answer"
        else:
            result = f"gave {show(outcome, 150)}"
        return Failure(
            f"{call}\n{indent(detail)}",
            symptoms=[batch.symptom(index, outcome)],
            wrong=f"{call.splitlines()[-1][:200]} {result}",
            raised=raised,
        )


class Function:
    def __init__(self, line: Line, name: str) -> None:
        self.line, self.name = line, name

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any:
        return self.line.ask(Batch(self.name, [arguments], keywords))[0]

    def each(self, inputs: Iterable[Any], /, **keywords: Any) -> list[Any]:
        """The answers to many calls. An input that is a tuple is spread into arguments."""
        return self.line.ask(Batch(self.name, spread(inputs), keywords))


class Student:
    def __init__(self, line: Line) -> None:
        self._line = line

    def __getattr__(self, name: str) -> Function:
        if name not in self._line.manifest.shapes:
            raise AttributeError(f"no task has a function named {name}")
        self._line.named.add(name)
        return Function(self._line, name)


def spread(inputs: Iterable[Any]) -> list[tuple[Any, ...]]:
    return [item if isinstance(item, tuple) else (item,) for item in inputs]
