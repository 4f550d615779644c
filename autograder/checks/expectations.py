"""Exact checks. A failure gives a call to paste and the first difference."""

import sys
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractContextManager
from types import FrameType
from typing import Any

from .differences import Tolerance, as_rows, explain, same
from .display import has_label, show
from .failure import Failure
from .rules import rule
from .running import RUNNING, Check, Details
from .scripts import Run, lines_of

TOLERANCE = 1e-9
PRECISE = 1e-6
Cases = Iterable[tuple[Any, Any]]
Given = float | tuple[float, float]  # a tolerance: relative, or relative and absolute


def expect(function: Callable[..., Any], /, *arguments: Any, **keywords: Any) -> "OneCall":
    return OneCall(function, [arguments], keywords)


def expect_each(
    function: Callable[..., Any], inputs: Iterable[Any], /, **keywords: Any
) -> "ManyCalls":
    """Many calls at once. An input that is a tuple is spread into arguments."""
    if not (inputs := list(inputs)):
        raise ValueError("expect_each got no inputs, so it could not fail")
    return ManyCalls(function, inputs, keywords)


def expect_cases(
    function: Callable[..., Any],
    cases: Cases | Mapping[str, Cases],
    tolerance: Given = TOLERANCE,
    item: str = "item",
    **keywords: Any,
) -> None:
    """Each `Case`, or pair of an input and its answer, must hold. `keywords` go to every call.

    A dict has the cases of each rule, by that rule's words.
    """
    if isinstance(cases, Mapping):
        if not cases:
            raise ValueError("expect_cases got no rules, so it could not fail")
        for words, own in cases.items():
            with rule(words):
                expect_cases(function, own, tolerance, item, **keywords)
        return
    inputs, answers = zip(*cases, strict=True)
    expect_each(function, inputs, **keywords).returns(answers, item, tolerance)


def spread(inputs: Iterable[Any]) -> list[tuple[Any, ...]]:
    return [item if issubclass(type(item), tuple) else (item,) for item in inputs]


def callers_line() -> int:
    frame: FrameType = sys._getframe(1)
    while frame.f_back and frame.f_globals is globals():
        frame = frame.f_back
    return frame.f_lineno


class Expectation:
    """Calls that are made when their answers are checked or timed."""

    def __init__(self, function: object, inputs: list[Any], keywords: dict[str, Any]) -> None:
        self.test, self.inputs = RUNNING.get(), inputs
        self.function = self.test.checkable(function)
        self.request = self.function.request(spread(inputs), keywords)
        self.test.unchecked[self] = callers_line()
        self.record = Check(self.request)

    def marked(self, **facts: Any) -> AbstractContextManager[None]:
        self.record = Check(self.request, **facts)
        return self.test.marksheet.check(self.record)

    def ask(self, plain: bool) -> list[Any]:
        """A `plain` answer has no object in it, so no `__eq__` of the student's can judge it."""
        self.test.unchecked.pop(self, None)
        return self.test.marksheet.ask_each(self.function, self.request, plain)

    def bounds(self, tolerance: Given = TOLERANCE) -> Tolerance:
        if isinstance(tolerance, tuple):
            return Tolerance(*tolerance)
        return Tolerance(tolerance, None if self.test.relative_tolerance else tolerance)

    def check(self, expected: list[Any], item: str, tolerance: Given) -> None:
        bounds = self.bounds(tolerance)
        with self.marked(
            expected=expected, precise=max(filter(None, bounds), default=0) <= PRECISE
        ):
            self.compare(expected, self.ask(plain=not has_label(expected)), item, bounds)

    def compare(
        self, expected: list[Any], answers: list[Any], item: str, tolerance: Tolerance
    ) -> None:
        expected, got = as_rows(expected), as_rows(answers)
        if expected != got:
            pairs = enumerate(zip(expected, got, strict=True))
            wrong = [index for index, (ours, theirs) in pairs if not same(ours, theirs, tolerance)]
            self.fail(answers, wrong, lambda i: explain(expected[i], got[i], item, tolerance))

    def keeps_arguments(self) -> None:
        """No call may change a list, set or dict that it is given by position."""
        self.request = self.request._replace(arguments_back=True)
        before = [list(arguments) for arguments in self.request.calls]

        def change(index: int) -> str:
            pairs = enumerate(zip(before[index], after[index], strict=False), 1)
            number, (old, new) = next((p for p in pairs if p[1][0] != p[1][1]), (1, (None, None)))
            return f"changed its argument {number}:\n{explain(old, new, 'item', self.bounds())}"

        with self.marked(tells=False):
            is_theirs = self.request.function or self.test.debugging
            after = self.ask(plain=not has_label(before)) if is_theirs else before
            wrong = [index for index, old in enumerate(before) if old != after[index]]
            changed = [index for index in wrong if type(after[index]) is not Failure]
            self.record.tells, self.record.wrong = bool(changed), wrong
            if wrong:
                raise self.function.report(self.request, after, changed or wrong, change)

    def fail(self, answers: list[Any], wrong: list[int], details: Details) -> None:
        """Raises a Failure for the wrong answers, if there are any."""
        if wrong:
            self.record.wrong = wrong
            raise self.function.report(self.request, answers, wrong, details)


class OneCall(Expectation):
    def returns(self, value: Any, item: str = "item", tolerance: Given = TOLERANCE) -> None:
        self.check([value], item, tolerance)

    def starts_with(
        self, items: Iterable[Any], item: str = "item", tolerance: Given = TOLERANCE
    ) -> None:
        """For an answer that may never end."""
        if not (items := list(items)):
            raise ValueError("starts_with got no items, so it could not fail")
        self.request = self.request._replace(first=len(items))
        self.check([items], item, tolerance)

    def satisfies(self, predicate: Callable[[Any], object], claim: str) -> None:
        with self.marked():
            answers = self.ask(plain=False)
            wrong = [] if predicate(answers[0]) else [0]
            self.fail(answers, wrong, lambda _: f"{claim}\ngot {show(answers[0])}")

    def raises(self, exception: type[BaseException] | str) -> None:
        name = exception if isinstance(exception, str) else exception.__name__
        with self.marked(raises=name):
            self.check_raising(name)

    def check_raising(self, name: str) -> None:
        wanted = f"expected it to raise {name}"
        try:
            answers = self.ask(plain=False)
        except Failure as failure:
            # The stub's NotImplementedError is a RuntimeError, and must earn nothing.
            if name in failure.raised and "NotImplementedError" not in failure.raised:
                return
            failure.args = (f"{failure}\n  {wanted}",)
            raise
        except Exception as error:
            if self.test.debugging and name in [kind.__name__ for kind in type(error).__mro__]:
                return
            raise
        self.fail(answers, [0], lambda _: f"{wanted}, got {show(answers[0])}")

    def prints(self, output: str, status: int = 0) -> None:
        """For `script`: its standard output and its exit status."""
        with self.marked(expected=[output], precise=False):
            self.check_printing(output, status)

    def check_printing(self, output: str, status: int) -> None:
        (run,) = answers = self.ask(plain=True)
        if not isinstance(run, Run):
            raise ValueError("prints is for expect(script, ...)")
        problems = []
        if lines_of(output) != lines_of(run.stdout):
            problems.append(explain(lines_of(output), lines_of(run.stdout), "line", Tolerance(0)))
        if run.returncode != status:
            problems.append(f"expected exit status {status}, got {run.returncode}")
        errors = [f"On standard error:\n{run.stderr.strip()[-1000:]}"] * bool(run.stderr.strip())
        self.fail(answers, [0] * bool(problems), lambda _: "\n".join(problems + errors))


class ManyCalls(Expectation):
    def returns(
        self, values: Iterable[Any], item: str = "item", tolerance: Given = TOLERANCE
    ) -> None:
        self.check(list(values), item, tolerance)

    def satisfies(self, predicate: Callable[[Any, Any], object], claim: str) -> None:
        with self.marked():
            answers = self.ask(plain=False)
            wrong = [
                index
                for index, answer in enumerate(answers)
                if type(answer) is Failure or not predicate(self.inputs[index], answer)
            ]
            self.fail(answers, wrong, lambda i: f"{claim}\ngot {show(answers[i])}")
