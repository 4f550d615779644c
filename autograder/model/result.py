"""How one submission was graded. Policies, proofs and reports all read this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from .tests import TestSpec

NOT_YOUR_FAULT = (
    "The grader itself failed, so this is no grade. It is not your fault, and it uses up no"
    " attempt. Please submit again, and if that fails too, tell the course staff."
)


@dataclass(frozen=True)
class Measurements:
    precision: float | None = None
    recall: float | None = None
    ratio: float | None = None  # of the student's CPU time to the reference's
    reference_seconds: float | None = None
    growth: float | None = None  # of the time on a large input to that on a small one

    @property
    def quality(self) -> tuple[float, float] | None:
        return None if self.precision is None else (self.precision, self.recall or 0.0)


@dataclass(frozen=True)
class Ranking:
    """A value for one column of the leaderboard."""

    name: str
    value: float | str
    order: str


class Advice(NamedTuple):
    """What to mend before a failed test can tell anything."""

    task: int
    line: str  # as it stands in the test's output


class RecordedCheck(NamedTuple):
    rule: str  # its words; empty if the test names none
    function: str
    request: bytes = b""  # if each call stands alone, and has only one right answer
    raises: str = ""
    digests: Sequence[str] = ()  # of its answers, if it has recipes


@dataclass
class TestResult:
    id: str  # empty for a row that is no test, such as the late penalty
    spec: TestSpec
    cents: int = 0
    passed: bool = False
    output: str = ""
    tags: list[str] = field(default_factory=list)
    timed_out: bool = False
    grader_error: str = ""  # a traceback, for staff only
    mistakes: list[str] = field(default_factory=list)  # the known ones that it shows
    rules: list[str] = field(default_factory=list)  # the words of those that it shows broken
    hinted: bool = False  # the output has a hint
    advice: Advice | None = None
    wrong: str = ""  # a call and its answer, if they match no known mistake
    unwritten: bool = False  # that call raised NotImplementedError, as the stub does
    to_write: str = ""  # the function that raised it, which may be a helper
    measured: Measurements = Measurements()
    notes: list[str] = field(default_factory=list)
    ranking: Ranking | None = None
    functions: set[str] = field(default_factory=set)  # those that it names
    # Only if the plan asks to record the calls:
    checks: list[RecordedCheck] = field(default_factory=list)
    requests: list[bytes] = field(default_factory=list)  # those that depend on no other
    exchanges: list[tuple[bytes, Any]] = field(default_factory=list)  # the others, with outcomes
    symptoms: list[str] = field(default_factory=list)
    unchecked: list[int] = field(default_factory=list)  # the line of each `expect` never checked


@dataclass(frozen=True)
class Lateness:
    """The dates are the platform's. They are kept for a regrade, since an export has none."""

    due: datetime | None
    extension: datetime | None
    days: int | None = None
    unknown: Literal["due date", "submission time"] | None = None  # why there are no days


@dataclass
class Result:
    summary: str  # for the student; it says nothing of a hidden test, unless the grader failed
    tests: list[TestResult] = field(default_factory=list)
    score: float = 0.0  # after any penalty
    nothing_to_grade: bool = False
    grader_error: str = ""  # for staff. If there is one, the score is no grade
    guards: dict[str, bool] = field(default_factory=dict)
    leaderboard: list[Ranking] = field(default_factory=list)
    late: Lateness | None = None
    free_attempts: list[datetime] | None = None  # the earlier submissions that did not count
    over_limit: bool = False  # so this repeats an earlier result
    earlier_summary: str = ""  # that result's

    @classmethod
    def of_grader_error(cls, error: str) -> "Result":
        return cls(NOT_YOUR_FAULT, grader_error=error)

    @property
    def losses(self) -> list[TestResult]:
        return [test for test in self.tests if test.cents < test.spec.cents]

    @property
    def reference_seconds(self) -> dict[str, float]:
        """By test id, as a RunPlan takes them."""
        return {t.id: seconds for t in self.tests if (seconds := t.measured.reference_seconds)}

    @property
    def mistakes(self) -> list[str]:
        return list(dict.fromkeys(name for test in self.tests for name in test.mistakes))
