"""What the checks need from the judge, for the test that is running."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Protocol

from autograder.sandbox.protocol.messages import Request

from .failure import Failure

Details = Callable[[int], str]  # what is wrong with the answer at an index


@dataclass
class Check:
    """One `expect`, and how it went."""

    request: Request
    expected: list[Any] | None = None  # each call's answer, if it has only one right answer
    raises: str = ""
    precise: bool = True  # all right answers agree to six digits
    wrong: list[int] = field(default_factory=list)
    failure: Failure | None = None
    # False if a failure does not show the rule broken, as when a call in keeps_arguments raises.
    tells: bool = True


class Checkable(Protocol):
    """What `student.f` or `model.method` is to a check."""

    def __call__(self, /, *arguments: Any, **keywords: Any) -> Any: ...
    def request(self, calls: Sequence[Sequence[Any]], keywords: Mapping[str, Any]) -> Request: ...
    def ask(self, request: Request, plain: bool) -> list[Any]: ...
    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure: ...


class Marking(Protocol):
    def rule(self, words: str) -> AbstractContextManager[None]: ...
    def check(self, check: Check) -> AbstractContextManager[None]: ...
    def ask_each(self, function: Checkable, request: Request, plain: bool) -> list[Any]: ...


class RunningTest(Protocol):
    relative_tolerance: bool
    debugging: bool  # so the student's exceptions come as they are
    unchecked: dict[object, int]  # each expectation that has no check yet, and its line

    @property
    def marksheet(self) -> Marking: ...
    def checkable(self, function: object) -> Checkable: ...


RUNNING: ContextVar[RunningTest] = ContextVar("RUNNING")
