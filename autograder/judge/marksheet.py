"""Keeps a test's checks by rule. Fair scoring goes on past a failure, and gives part credit."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, NamedTuple

from autograder.checks.display import show
from autograder.checks.failure import Failure
from autograder.checks.running import Check, Checkable
from autograder.model.manifest import rule_key
from autograder.sandbox.protocol.messages import Request

from .handles import failure_of
from .quality import MOST_WITHOUT_BOTH
from .shapes import VALUE
from .wording import describe

if TYPE_CHECKING:
    from .connection import Connection

MOST_WITH_A_FAILURE = MOST_WITHOUT_BOTH
RULES_WITH_EXAMPLES = 3
ANY_WAY = "any"  # marks a check with no expected answer, which any trivial answer might pass


class Weighed(NamedTuple):
    weight: float
    credit: float
    idle_ways: frozenset[Any]


class Marksheet:
    def __init__(self, connection: "Connection", task: int) -> None:
        self.connection, self.task = connection, task
        self.goes_on = connection.manifest.fair and not connection.debugging
        self.current = ""  # the words of the rule that is being checked
        self.checks: dict[str, list[Check]] = defaultdict(list)
        self.stopped: dict[str, Failure] = {}  # the rules whose block ended early
        self.raised: dict[
            BaseException, Check
        ] = {}  # these count only if the test lets them through

    @contextmanager
    def rule(self, words: str) -> Iterator[None]:
        """An exception that passes through leaves `current` as it is, for the message."""
        outer, self.current = self.current, words
        self.checks.setdefault(words, [])
        try:
            yield
        except Exception as error:
            failure = failure_of(error)
            if not self.goes_on or not (failure or isinstance(error, AssertionError)):
                raise
            failure = failure or self.connection.wording.after_all(describe(error))
            self.stopped.setdefault(words, failure)
        self.current = outer

    @contextmanager
    def check(self, check: Check) -> Iterator[None]:
        """A test that names no rule ends at its first single call that is wrong."""
        self.checks[self.current].append(check)
        try:
            yield
        except Failure as failure:
            check.failure = failure
            check.wrong = check.wrong or list(range(len(check.request.calls)))
            if not (self.goes_on and (self.current or len(check.request.calls) > 1)):
                self.raised[failure] = self.checks[self.current].pop()
                raise

    def ask_each(self, function: Checkable, request: Request, plain: bool) -> list[Any]:
        """The answers, with the first Failure in place of each call that gave none."""
        connection, spent = self.connection, self.connection.spent
        try:
            return function.ask(request, plain)
        except Failure as failure:
            has_state = connection.history or not request.function or request.owner is not None
            if connection.manifest.methods and plain and request.function:
                has_state = connection.objects.shape_of(request) == VALUE  # a call for its effect
            if not self.goes_on or has_state or len(request.calls) == 1 or is_final(failure):
                raise
            connection.spent = spent
            answers = connection.ask_past_errors(request, failure)
            if not any(answer is failure for answer in answers):
                raise  # it fails only after other calls
            return answers

    def failures(self, words: str) -> list[Failure]:
        found = [*(check.failure for check in self.checks[words]), self.stopped.get(words)]
        return list(dict.fromkeys(filter(None, found)))

    @property
    def broken(self) -> list[str]:
        return [words for words in self.checks if self.failures(words)]

    @property
    def shown_broken(self) -> list[str]:
        """Without the rules that an exception has kept from being checked."""
        return [
            words
            for words in self.broken
            if words in self.stopped
            or any(c.failure and (c.tells or is_final(c.failure)) for c in self.checks[words])
        ]

    @property
    def answered_wrongly(self) -> list[str]:
        """A hang says nothing of a rule, and nor does a function that has never given an answer."""
        shapes, returned = self.connection.manifest.parts, self.connection.workers.returned
        silent = {
            name
            for name, shape in shapes.items()
            if name not in returned or (returned[name] == "NoneType" and "None" not in str(shape))
            if shape != VALUE or "." not in name  # a constructor, or a call for its effect
        }

        def tells(words: str) -> bool:
            failed = {check.request.function for check in self.checks[words] if check.failure}
            is_answer = not all(map(is_final, self.failures(words)))
            return is_answer and silent.isdisjoint(failed or self.connection.functions)

        return list(filter(tells, filter(None, self.shown_broken)))

    def verdict(self, error: BaseException | None, finished: bool = False) -> BaseException | None:
        """All that failed as one Failure. `error` is what ended the test or its worker, if any."""
        if isinstance(error, AssertionError) and self.current and not isinstance(error, Failure):
            error = Failure(describe(error))
        if isinstance(error, Failure):
            if error in self.raised:
                self.checks[self.current].append(self.raised[error])
            elif not any(error in self.failures(words) for words in self.checks):
                self.stopped.setdefault(self.current, error)
                self.checks.setdefault(self.current, [])
        if not (failures := [each for words in self.broken for each in self.failures(words)]):
            return error
        credit = self.credit() if self.goes_on else 1.0
        if error and not (self.goes_on and finished):  # so the rest was never checked
            credit = min(credit, error.credit if isinstance(error, Failure) else 0.0)
        symptoms = [each for failure in failures for each in failure.symptoms]
        return Failure(self.message(), credit, symptoms, failures[0].wrong, failures[0].raised)

    def message(self) -> str:
        """Other words may quote the same sentence, and a hang fails all the rules after it."""
        by_quotation, seen = defaultdict[str, list[Failure]](list), list[Failure]()
        for words in self.shown_broken or self.broken:
            for failure in self.failures(words):
                quotation = self.quotation(words, failure)
                if failure not in seen and not any(map(is_final, seen)):
                    if not (seen and failure.is_unwritten):
                        by_quotation[quotation].append(failure)
                    seen.append(failure)
        parts = [
            [quotation, *map(str, failures[: 2 * (index < RULES_WITH_EXAMPLES)])]
            for index, (quotation, failures) in enumerate(by_quotation.items())
        ]
        if len(parts) > RULES_WITH_EXAMPLES:
            parts[RULES_WITH_EXAMPLES].insert(0, "These fail too:")
        if seen[1:] and seen[-1].is_unwritten:
            name = self.connection.to_write or "code"
            parts.append([f"This test also needs {name}, which is not written yet."])
        elif is_final(seen[-1]) and str(seen[-1]) not in parts[-1]:
            parts[-1].append(str(seen[-1]))
        return "\n\n".join("\n".join(filter(None, lines)) for lines in parts)

    def quotation(self, words: str, failure: Failure) -> str:
        """Outside any rule, a constructor's failure has the sentence about its class."""
        manifest, called = self.connection.manifest, failure.request and failure.request.function
        return manifest.quotation(self.task, words) or manifest.quotations.get(
            rule_key(0, called or ""), ""
        )

    def credit(self) -> float:
        """The share right, and no more than that among the cases that doing nothing gets wrong."""
        cases = [case for words in self.checks for case in self.weighed_cases(words)]
        shares = [MOST_WITH_A_FAILURE]
        for way in {None, *(way for case in cases for way in case.idle_ways)}:
            idle = {way, ANY_WAY} if way is not None else set()
            work = [case for case in cases if not idle & case.idle_ways]
            total = sum(case.weight for case in work)
            shares.append(total and sum(case.weight * case.credit for case in work) / total)
        return min(shares)

    def weighed_cases(self, words: str) -> list[Weighed]:
        """Each rule weighs 1. Its cases that are alike come as one."""
        counts = Counter[tuple[bool, frozenset[Any]]]()
        for check in self.checks[words]:
            wrong = set(check.wrong)
            counts.update((i not in wrong, ways) for i, ways in enumerate(idle_ways(check)))
        cases = [Weighed(n / counts.total(), right, ways) for (right, ways), n in counts.items()]
        if words in self.stopped:
            right = sum(case.weight * case.credit for case in cases) if cases else 1
            return [Weighed(1, right * self.stopped[words].credit, frozenset())]
        return cases or [Weighed(1, 1, frozenset())]


def is_final(failure: Failure) -> bool:
    """Whether more calls would only fail in the same way."""
    return failure.ended or "NotImplementedError" in failure.raised


def idle_ways(check: Check) -> Iterator[frozenset[Any]]:
    """For each call, the ways to get it right with no work."""
    for index, arguments in enumerate(check.request.calls):
        if check.expected is not None:
            yield frozenset(ways_to(check.expected[index], arguments))
        else:
            yield frozenset([] if check.raises else [ANY_WAY])


def ways_to(answer: Any, arguments: Any) -> Iterator[Any]:
    if type(answer) in (bool, int, float, str, bytes, list, tuple, dict, set, type(None)):
        if not answer:
            yield "nothing"
        elif type(answer) in (bool, int, float) and answer == 1:
            yield "one"
        if arguments and type(given := arguments[0]) in (str, bytes, list, tuple):
            forms = [given, [given], list(given), tuple(given)]
            yield from (
                f"input {index}" for index, form in enumerate(forms) if is_same(form, answer)
            )


def is_same(first: Any, second: Any) -> bool:
    """Without `==`, which on a handle would call the student's code."""
    is_alike = type(first) is type(second) and len(first) == len(second)
    return is_alike and show(first, 2000) == show(second, 2000)
