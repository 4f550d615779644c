"""Exact checks. A failure gives a call to paste and the first difference."""

from collections.abc import Callable, Iterable
from typing import Any, Protocol

from autograder.sandbox.protocol.messages import Request

from .differences import explain, same
from .display import show
from .failure import Failure

Details = Callable[[int], str]  # what is wrong with the answer at an index


class Checkable(Protocol):
    """What `student.f` is to a check."""

    name: str

    def ask(self, request: Request) -> list[Any]: ...
    def report(
        self, request: Request, answers: list[Any], wrong: list[int], details: Details
    ) -> Failure: ...


def expect(function: Checkable, /, *arguments: Any, **keywords: Any) -> "OneCall":
    return OneCall(function, [arguments], keywords)


def expect_each(function: Checkable, inputs: Iterable[Any], /, **keywords: Any) -> "ManyCalls":
    """Many calls at once. An input that is a tuple is spread into arguments."""
    if not (inputs := list(inputs)):
        raise ValueError("expect_each got no inputs, so it could not fail")
    return ManyCalls(function, inputs, keywords)


def expect_cases(
    function: Checkable,
    cases: Iterable[tuple[Any, Any]],
    tolerance: float = 1e-9,
    item: str = "item",
    **keywords: Any,
) -> None:
    """Each `Case`, or pair of an input and its answer, must hold. `keywords` go to every call."""
    inputs, answers = zip(*cases, strict=True)
    expect_each(function, inputs, **keywords).returns(answers, item, tolerance)


def spread(inputs: Iterable[Any]) -> list[tuple[Any, ...]]:
    return [item if isinstance(item, tuple) else (item,) for item in inputs]


class Expectation:
    """Calls that are made when their answers are checked or timed."""

    def __init__(self, function: Checkable, inputs: list[Any], keywords: dict[str, Any]) -> None:
        self.function, self.inputs = function, inputs
        self.request = Request(function.name, spread(inputs), keywords)

    def ask(self) -> list[Any]:
        return self.function.ask(self.request)

    def compare(
        self, expected: list[Any], answers: list[Any], item: str = "item", tolerance: float = 1e-9
    ) -> None:
        if expected != answers:
            pairs = enumerate(zip(expected, answers, strict=True))
            wrong = [index for index, (ours, theirs) in pairs if not same(ours, theirs, tolerance)]
            self.fail(answers, wrong, lambda i: explain(expected[i], answers[i], item, tolerance))

    def fail(self, answers: list[Any], wrong: list[int], details: Details) -> None:
        """Unless none is wrong."""
        if wrong:
            raise self.function.report(self.request, answers, wrong, details)


class OneCall(Expectation):
    def returns(self, value: Any, item: str = "item", tolerance: float = 1e-9) -> None:
        self.compare([value], self.ask(), item, tolerance)

    def satisfies(self, predicate: Callable[[Any], object], claim: str) -> None:
        answers = self.ask()
        wrong = [] if predicate(answers[0]) else [0]
        self.fail(answers, wrong, lambda _: f"{claim}\ngot {show(answers[0])}")

    def raises(self, exception: type[BaseException]) -> None:
        wanted = f"expected it to raise {exception.__name__}"
        try:
            answers = self.ask()
        except Failure as failure:
            # The stub's NotImplementedError is a RuntimeError, and must earn nothing.
            if exception.__name__ in failure.raised and "NotImplementedError" not in failure.raised:
                return
            failure.args = (f"{failure}\n  {wanted}",)
            raise
        self.fail(answers, [0], lambda _: f"{wanted}, got {show(answers[0])}")


class ManyCalls(Expectation):
    def returns(self, values: Iterable[Any], item: str = "item", tolerance: float = 1e-9) -> None:
        self.compare(list(values), self.ask(), item, tolerance)

    def satisfies(self, predicate: Callable[[Any, Any], object], claim: str) -> None:
        answers = self.ask()
        wrong = [i for i, given in enumerate(self.inputs) if not predicate(given, answers[i])]
        self.fail(answers, wrong, lambda i: f"{claim}\ngot {show(answers[i])}")
