"""Speed as a ratio of CPU times measured in the same run, so the host's speed cancels out."""

import math
import sys
import time
from collections.abc import Callable
from typing import Any

from .expectations import Calls, Expectations
from .failure import Failure
from .manifest import Task
from .student import Callee, Line
from .symptoms import slowness

ROUNDS = 3
CLEARLY = 1.5  # a ratio this far under its limit needs no second round
PATIENCE = 2.5  # times the limit, after which a run is stopped; credit ends at 2
GROWTH_SLACK = 3
SHORTEST = 0.002  # seconds; the clocks of some hosts are coarse
NOTHING: Any = object()
Check = Callable[[Any], object] | None


def calibration_loop() -> float:
    """Times a fixed job of string and dict work: the yardstick where there is no reference."""
    clock = time.thread_time if sys.platform == "linux" else time.perf_counter
    start = clock()
    counts: dict[str, int] = {}
    for number in range(200_000):
        word = str(number * 7919)[-3:]
        counts[word] = counts.get(word, 0) + 1
    return clock() - start


def speed_credit(ratio: float, limit: float) -> float:
    """Full up to the limit and none from twice it, in tenths so that noise rarely shows."""
    return min(max(math.floor(20 - 10 * ratio / limit + 1e-9) / 10, 0.0), 1.0)


class Timer:
    """Times the student's code in a process of its own each time, so nothing can be cached."""

    def __init__(self, line: Line, student: Callee, reference: Callee | None, task: Task) -> None:
        self.line, self.student, self.reference, self.task = line, student, reference, task
        self.measured: dict[str, float] = {}

    def against_reference(self, job: Calls, returns: Any, check: Check) -> str:
        slack = self.task.speed_slack
        if not slack:
            raise ValueError(f"task {self.task.number} needs a speed_slack in assignment.toml")
        theirs = ours = math.inf
        for _ in range(ROUNDS):
            ours = min(ours, self.time_reference(job))
            patience = max(PATIENCE * slack * ours, self.line.manifest.limits.small_test_seconds)
            theirs = min(theirs, self.time_student(job, patience, returns, check))
            if theirs * CLEARLY <= slack * ours:
                break
        self.measured = {"ratio": theirs / ours, "reference_seconds": ours}
        report = (
            f"took {theirs / ours:.1f} times the reference's CPU time; full marks up to {slack:g}"
            f" times, and none from {2 * slack:g}"
        )
        if not self.reference:
            report += "\nThis is an estimate. Gradescope times the reference itself."
        return self.conclude(job, report, speed_credit(theirs / ours, slack))

    def growth(
        self,
        small: Calls,
        large: Calls,
        times: float,
        returns: Any,
        check: Check,
    ) -> str:
        limits, limit = self.line.manifest.limits, GROWTH_SLACK * times
        short = long = math.inf
        for _ in range(ROUNDS):
            short = min(short, self.time_student(small, limits.small_test_seconds, NOTHING, id))
            patience = max(PATIENCE * limit * short, limits.small_test_seconds)
            patience = min(patience, limits.large_test_seconds)
            long = min(long, self.time_student(large, patience, returns, check))
            if long * CLEARLY <= limit * short:
                break
        self.measured = {"growth": long / short}
        report = (
            f"took {long / short:.1f} times as long on {times:g} times the input; full marks up to"
            f" {limit:g} times, and none from {2 * limit:g}"
        )
        return self.conclude(large, report, speed_credit(long / short, limit))

    def time_reference(self, job: Calls) -> float:
        if not self.reference:
            return (self.task.reference_loops or 1.0) * calibration_loop()
        try:
            seconds = 3 * self.line.manifest.limits.large_test_seconds
            return max(
                self.reference.call(job._batch.encode(), len(job._batch.calls), seconds).cpu,
                SHORTEST,
            )
        finally:
            self.reference.reset()

    def time_student(self, job: Calls, seconds: float, returns: Any, check: Check) -> float:
        batch, many = job._batch, isinstance(job, Expectations)
        hung_before = batch.name in self.line.history.hung
        try:
            answers = self.line.call(self.student, batch, batch.encode(), seconds)
        except Failure as failure:
            if self.line.timed_out and not hung_before:
                self.line.history.hung.remove(batch.name)  # it may only be slow
                failure.args = (f"{failure}\nThat is too slow to earn speed points.",)
                failure.symptoms = [slowness(batch.name)]
            raise
        finally:
            self.student.reset()
        values = self.line.conform(batch, answers)
        try:
            if returns is not NOTHING:
                job._compare(list(returns) if many else [returns], values)
            elif not check:
                raise ValueError("only right answers count: give returns= or check=")
            elif check(values if many else values[0]) is False:
                raise Failure("The answer is not good enough.")
        except AssertionError as failure:
            reason = f"Only a right answer earns speed points.\n{failure}".strip()
            raise Failure(reason) from None
        return max(answers.cpu, SHORTEST)

    def conclude(self, job: Calls, report: str, credit: float) -> str:
        batch = job._batch
        if credit == 1:
            return f"{batch.name} {report}"
        many = len(batch.calls) > 1
        what = f"{len(batch.calls):,} calls of {batch.name}" if many else self.line.show(batch, 0)
        raise Failure(f"{what}\n{report}", credit, [slowness(batch.name)])
