"""Exact checks. A failure gives a call to paste and the first difference."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from .differences import explain, same
from .display import show
from .failure import Failure
from .student import Batch, Function, spread

EXAMPLES = 3
SEARCHED_FOR_HINTS = 60


def expect(function: Function, /, *arguments: Any, **keywords: Any) -> "Expectation":
    return Expectation(function, Batch(function.name, [arguments], keywords))


def expect_each(function: Function, inputs: Iterable[Any], /, **keywords: Any) -> "Expectations":
    """Many calls at once. An input that is a tuple is spread into arguments."""
    return Expectations(function, list(inputs), keywords)


def expect_cases(
    function: Function,
    cases: Iterable[tuple[Any, Any]],
    tolerance: float = 1e-9,
    item: str = "item",
    **keywords: Any,
) -> None:
    """Each `Case`, or pair of an input and its answer, must hold. `keywords` go to every call."""
    inputs, answers = zip(*cases, strict=True)
    expect_each(function, inputs, **keywords).returns(answers, item, tolerance)


def shortest_first(batch: Batch, indexes: Iterable[int]) -> list[int]:
    return sorted(indexes, key=lambda index: len(repr(batch.calls[index])))


class Calls:
    def __init__(self, function: Function, batch: Batch) -> None:
        self._line, self._batch = function.line, batch

    def _compare(
        self,
        expected: Sequence[Any],
        answers: list[Any],
        item: str = "item",
        tolerance: float = 1e-9,
    ) -> None:
        pairs = enumerate(zip(expected, answers, strict=True))
        wrong = [index for index, (ours, theirs) in pairs if not same(ours, theirs, tolerance)]
        self._report(wrong, answers, lambda i: explain(expected[i], answers[i], item, tolerance))

    def _report(self, wrong: list[int], answers: list[Any], detail: Callable[[int], str]) -> None:
        if not wrong:
            return
        batch, known = self._batch, self._line.manifest.symptoms
        shortest = shortest_first(batch, wrong)[:SEARCHED_FOR_HINTS]
        shortest.sort(key=lambda i: len(known.get(batch.symptom(i, answers[i]), "none")))
        failures = [
            self._line.failure(batch, i, answers[i], detail(i)) for i in shortest[:EXAMPLES]
        ]
        if len(answers) == 1:
            raise failures[0]
        count = f"{len(wrong):,} of {len(answers):,} answers are wrong. For example:"
        message = "\n".join([count, *map(str, failures)])
        symptoms = [symptom for failure in failures for symptom in failure.symptoms]
        raise Failure(message, symptoms=symptoms, wrong=failures[0].wrong)


class Expectation(Calls):
    def returns(self, value: Any, item: str = "item", tolerance: float = 1e-9) -> None:
        self._compare([value], self._line.ask(self._batch), item, tolerance)

    def satisfies(self, predicate: Callable[[Any], object], claim: str) -> None:
        answers = self._line.ask(self._batch)
        wrong = [] if predicate(answers[0]) else [0]
        self._report(wrong, answers, lambda _: f"{claim}\ngot {show(answers[0])}")

    def raises(self, exception: type[BaseException]) -> None:
        wanted = f"expected it to raise {exception.__name__}"
        try:
            answers = self._line.ask(self._batch)
        except Failure as failure:
            # The stub's NotImplementedError is a RuntimeError, and must earn nothing.
            if exception.__name__ in failure.raised and "NotImplementedError" not in failure.raised:
                return
            failure.args = (f"{failure}\n  {wanted}",)
            raise
        self._report([0], answers, lambda _: f"{wanted}, got {show(answers[0])}")


class Expectations(Calls):
    def __init__(self, function: Function, inputs: list[Any], keywords: dict[str, Any]) -> None:
        if not inputs:
            raise ValueError("expect_each got no inputs, so it could not fail")
        super().__init__(function, Batch(function.name, spread(inputs), keywords))
        self._inputs = inputs

    def returns(self, values: Iterable[Any], item: str = "item", tolerance: float = 1e-9) -> None:
        self._compare(list(values), self._line.ask(self._batch), item, tolerance)

    def satisfies(self, predicate: Callable[[Any, Any], object], claim: str) -> None:
        answers = self._line.ask(self._batch)
        wrong = [i for i, given in enumerate(self._inputs) if not predicate(given, answers[i])]
        self._report(wrong, answers, lambda i: f"{claim}\ngot {show(answers[i])}")
