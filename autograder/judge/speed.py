"""Speed as a ratio of CPU times measured in the same run, so the host's speed cancels out."""

import math
import operator
import sys
import time
from collections import Counter
from collections.abc import Callable
from typing import Any

from autograder.checks.expectations import Expectation, ManyCalls
from autograder.checks.failure import Failure
from autograder.model.result import Measurements, TestResult
from autograder.model.tests import Timing
from autograder.sandbox.protocol.messages import SCRIPT, Request

from .connection import Connection
from .handles import failure_of
from .hints import slowness
from .workers import Callee

ROUNDS = 3
CLEARLY = 1.5  # a ratio this far from its limit needs no second round
FAR = 2  # a ratio this far under its limit needs no new timing of the reference
PATIENCE = 2.5  # times the limit, after which a run is stopped; credit ends at 2
GROWTH_SLACK = 3
SHORTEST = 0.002  # seconds; the clocks of some hosts are coarse
ESTIMATE_STEP = 7  # prime to 10, so that the loop meets the same keys
STOPS = {Timing.STOP_EARLY: CLEARLY, Timing.STOP_AT_ZERO: 2}  # times the limit
UNTIMED = (Timing.CHECK_ANSWER, Timing.SKIP)
NOT_GIVEN: Any = object()
Check = Callable[[Any], object] | None


def calibration_loop(step: int = 1) -> float:
    """Times a fixed job of string and dict work: the yardstick where there is no reference.

    With a `step`, it works the time out from that part of the job.
    """
    clock = time.thread_time if sys.platform == "linux" else time.perf_counter
    start = clock()
    counts: dict[str, int] = {}
    for number in range(0, 200_000, step):
        word = str(number * 7919)[-3:]
        counts[word] = counts.get(word, 0) + 1
    return (clock() - start) * step


def speed_credit(ratio: float, limit: float) -> float:
    """Full up to the limit and none from twice it, in tenths so that noise rarely shows."""
    return min(max(math.floor(20 - 10 * ratio / limit + 1e-9) / 10, 0.0), 1.0)


class Timer:
    """The `speed` and `growth` fixtures. Each run has a new process, so nothing can be cached."""

    def __init__(self, connection: Connection, test: TestResult) -> None:
        self.connection, self.test, self.workers = connection, test, connection.workers
        self.limits, plan = connection.manifest.limits, self.workers.plan
        self.timing = plan.tests[test.id] if plan.tests else Timing.MEASURE
        self.nearly = 1.0  # the share of the answer that must be right

    def speed(
        self, job: Expectation, returns: Any = NOT_GIVEN, check: Check = None, nearly: float = 1
    ) -> None:
        self.nearly = nearly
        if self.is_untimed(job):
            return self.run_untimed(job, returns, check)
        task = self.connection.manifest.task(self.test.spec.task)
        if not (slack := task.speed_slack):
            raise ValueError(f"task {task.number} needs a speed_slack in assignment.toml")
        ours = self.workers.plan.reference_seconds.get(self.test.id, 0.0)
        theirs = self.try_within(slack * ours / FAR, job, returns, check)
        if theirs * FAR > slack * ours:
            theirs = ours = math.inf
            for _ in range(ROUNDS):
                ours = min(ours, self.time_reference(job, task.reference_loops or 1.0))
                theirs = min(theirs, self.time_against(slack * ours, job, returns, check))
                if theirs * CLEARLY <= slack * ours:
                    break
        self.test.measured = Measurements(ratio=theirs / ours, reference_seconds=ours)
        report = (
            f"took {theirs / ours:.1f} times the reference's CPU time; full marks up to {slack:g}"
            f" times, and none from {2 * slack:g}"
        )
        if not self.workers.has_reference:
            report += "\nThis is an estimate. Gradescope times the reference itself."
        return self.conclude(job, report, speed_credit(theirs / ours, slack))

    def growth(
        self,
        small: Expectation,
        large: Expectation,
        times: float = 8,
        returns: Any = NOT_GIVEN,
        check: Check = None,
        nearly: float = 1,
    ) -> None:
        self.nearly = nearly
        if self.is_untimed(small, large):
            return self.run_untimed(large, returns, check)
        least, most = self.limits.small_test_seconds, self.limits.large_test_seconds
        limit, short, long = GROWTH_SLACK * times, math.inf, math.inf
        for _ in range(ROUNDS):
            short = min(short, self.time_student(small, least, NOT_GIVEN, lambda answer: True))
            long = min(long, self.time_against(limit * short, large, returns, check, most))
            if long * CLEARLY <= limit * short:
                break
        self.test.measured = Measurements(growth=long / short)
        report = (
            f"took {long / short:.1f} times as long on {times:g} times the input; full marks up to"
            f" {limit:g} times, and none from {2 * limit:g}"
        )
        return self.conclude(large, report, speed_credit(long / short, limit))

    def time_against(
        self, limit: float, job: Expectation, returns: Any, check: Check, most: float = math.inf
    ) -> float:
        """Full marks end at `limit` seconds of CPU time. No run goes on past `most`."""
        seconds = min(max(PATIENCE * limit, self.limits.small_test_seconds), most)
        self.connection.most_cpu = STOPS.get(self.timing, math.inf) * limit
        try:
            return self.time_student(job, seconds, returns, check)
        finally:
            self.connection.most_cpu = math.inf

    def run_untimed(self, job: Expectation, returns: Any, check: Check) -> None:
        if not job.request.function:  # a method in the debugger
            check_answers(job, job.ask(plain=returns is not NOT_GIVEN), returns, check, self.nearly)
            self.test.output = "The answers are right. The debugger does not time them."
        elif self.timing is Timing.CHECK_ANSWER:
            seconds = self.limits.large_test_seconds
            self.time_student(job, seconds, returns, check, self.workers.student)

    def try_within(self, seconds: float, job: Expectation, returns: Any, check: Check) -> float:
        """A try whose time-out is not held against the student: it only gives infinity."""
        if not seconds or self.connection.timed_out or job.request.function in self.workers.hung:
            return math.inf
        try:
            return self.time_student(job, seconds, returns, check)
        except Failure:
            if not self.connection.timed_out:
                raise
            self.connection.timed_out = False
            return math.inf

    def time_reference(self, job: Expectation, loops: float) -> float:
        if not self.workers.has_reference:
            return loops * calibration_loop(ESTIMATE_STEP)
        connection, worker = self.connection, self.workers.reference
        with connection.moved_to(worker):
            if job.request.function == SCRIPT:
                worker = self.workers.for_scripts(worker)
            _, encoded = connection.prepare(self.request_for(job, plain=True))
            seconds = 3 * self.limits.large_test_seconds
            try:
                return max(worker.call(encoded, len(job.request.calls), seconds).cpu, SHORTEST)
            finally:
                worker.reset()

    def request_for(self, job: Expectation, plain: bool) -> Request:
        return job.request if plain else self.connection.keeping(job.request)

    def time_student(
        self,
        job: Expectation,
        seconds: float,
        returns: Any,
        check: Check,
        worker: Callee | None = None,
    ) -> float:
        request = self.request_for(job, plain=returns is not NOT_GIVEN)
        worker, hung = worker or self.workers.timed, self.workers.hung
        hung_before = request.function in hung
        with self.connection.moved_to(worker):
            try:
                answers, cpu = self.connection.exchange(request, worker, seconds)
            except Failure as failure:
                if request.function in hung and not hung_before:
                    hung.remove(request.function)  # it may only be slow
                    failure.args = (f"{failure}\nThat is too slow to earn speed points.",)
                    failure.symptoms = [slowness(request.function)]
                raise
            check_answers(job, answers, returns, check, self.nearly)
        return max(cpu, SHORTEST)

    def is_untimed(self, *jobs: Expectation) -> bool:
        for job in jobs:
            self.connection.unchecked.pop(job, None)
            if not job.request.function and not self.connection.debugging:
                raise ValueError("only a function, a class or a method of the student's is timed")
        return self.timing in UNTIMED or not jobs[0].request.function

    def conclude(self, job: Expectation, report: str, credit: float) -> None:
        name, count = job.request.function, len(job.request.calls)
        if credit < 1:
            what = (
                f"{count:,} calls of {name}"
                if count > 1
                else self.connection.wording.show(job.request, 0)
            )
            raise Failure(f"{what}\n{report}", credit, [slowness(name)])
        self.test.output = f"{name} {report}"


def share_right(expected: list[Any], answers: list[Any], many: bool) -> float:
    """Of many answers, or of the items of one, in any order."""
    if many:
        return sum(map(operator.eq, expected, answers)) / len(expected)
    ours, theirs = (Counter(map(repr, each[0])) for each in (expected, answers))
    return (ours & theirs).total() / max(ours.total(), theirs.total(), 1)


def check_answers(
    job: Expectation, answers: list[Any], returns: Any, check: Check, nearly: float
) -> None:
    many, start = isinstance(job, ManyCalls), "Only a right answer earns speed points."
    try:
        if returns is not NOT_GIVEN:
            expected = list(returns) if many else [returns]
            if nearly < 1 and expected != answers:
                if (share := share_right(expected, answers, many)) >= nearly:
                    return
                start = (
                    f"Speed counts once {nearly:.0%} is right. Here {math.floor(100 * share)}% is."
                )
            job.compare(expected, answers, "item", job.bounds())
        elif not check:
            raise ValueError("only right answers count: give returns= or check=")
        elif check(answers if many else answers[0]) is False:
            raise Failure("The answer is not good enough.")
    except Exception as error:
        if not (failure := failure_of(error) or (isinstance(error, AssertionError) and error)):
            raise
        request = getattr(failure, "request", None) if job.test.debugging else None
        raise Failure(f"{start}\n{failure}".strip(), request=request) from None
