"""The pytest plugin: gives tests their fixtures, and turns their outcomes into points."""

import math
import traceback
from collections.abc import Callable, Generator
from typing import Any

import pytest

from autograder.sandbox.outcomes import Fault

from .collection import HIDDEN_FILE, describe, identify, marking, take_marking
from .display import harmless, indent
from .expectations import Calls
from .failure import Failure
from .manifest import VISIBILITIES, Entry
from .quality import judge_quality
from .scorecard import GRADERS_FAULT, Result
from .sitting import Sitting, read_data
from .speed import NOTHING, Check, Timer
from .student import Line, Student
from .tallies import Tally

OUT_OF_TIME = "Not run: earlier tests used up the time for grading. Mend the ones that timed out."


class Judge:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting, self.manifest, self.scorecard = sitting, sitting.manifest, sitting.scorecard
        self.line: Line
        self.result: Result
        self.test_id = ""

    def entry(self, item: pytest.Item) -> Entry:
        return self.manifest.tests.get(identify(item)) or describe(item)

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        graded = {task.number for task in self.manifest.tasks}
        # Task 0 is a test of the student's own. Hidden tests run last, so none can leave a trace.
        items[:] = [item for item in items if self.entry(item).task in {0, *graded}]
        items.sort(key=lambda item: VISIBILITIES.index(self.entry(item).visibility))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self.test_id = identify(item)
        self.result = Result(self.entry(item), tags=list(marking(item, "tags", ())))
        self.scorecard.results[self.test_id] = self.result
        # We write the message, so pytest need not format a traceback.
        vars(item)["repr_failure"] = lambda *args, **kwargs: ""

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, None, None]:
        if self.scorecard.refusal:
            item.session.shouldfail = "nothing to grade"
            raise Failure(self.scorecard.refusal)
        if self.sitting.out_of_time:
            raise Failure(OUT_OF_TIME)
        callees = (self.sitting.student, self.sitting.timed)
        for callee in callees:
            callee.printed = ""
        try:
            return (yield)
        finally:
            for callee in callees:
                callee.reset()

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(
        self, item: pytest.Item, call: pytest.CallInfo[None]
    ) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if call.when == "call" or call.excinfo:
            self.record(item, call.excinfo.value if call.excinfo else None)
            if not self.result.passed and not report.skipped:
                report.outcome = "failed"
                details = [self.result.output, self.result.grader_fault]
                report.longrepr = "\n".join(filter(None, details))
        return report

    def record(self, item: pytest.Item, error: BaseException | None) -> None:
        result = self.result
        credit = self.explain(error) if error else 1.0
        score, weight = take_marking(item, "score"), marking(item, "weight", 0)
        if score is not None and weight and not result.grader_fault:
            credit = min(max(score / weight, 0.0), 1.0) if math.isfinite(score) else 0.0
        result.cents = math.floor(result.entry.cents * credit + 1e-6)
        result.passed = credit == 1
        value = take_marking(item, "leaderboard_value")
        if isinstance(value, str) or (isinstance(value, (int, float)) and math.isfinite(value)):
            name, order = (
                marking(item, "leaderboard_column"),
                marking(item, "leaderboard_sort_order"),
            )
            result.leaderboard = {"name": name, "value": value, "order": order}
        if self.scorecard.refusal:
            return
        result.timed_out, result.notes = self.line.timed_out, self.line.notes
        if marking(item, "hide_errors") and not result.grader_fault:
            result.output = "" if result.passed else marking(item, "hide_errors")
            result.wrong, result.notes = "", []
        elif result.visible and (printed := self.sitting.student.printed.rstrip()):
            excerpt = indent(printed[: 200 if result.passed else 1000])
            result.output += f"\n\nYour code printed, to begin with:\n{excerpt}"
        result.output = harmless(result.output.strip("\n"))

    def explain(self, error: BaseException) -> float:
        """Write the message for an exception, and give the share of credit that it leaves."""
        result = self.result
        if isinstance(error, Failure):
            known = [self.manifest.symptoms.get(symptom, []) for symptom in error.symptoms]
            result.mistakes = list(dict.fromkeys(name for names in known for name in names))[:3]
            certain = [names[0] for names in known if len(names) == 1]
            result.mistakes = list(dict.fromkeys(certain)) or result.mistakes
            hints = [f"Hint: {self.manifest.mistakes[name]['hint']}" for name in result.mistakes]
            if hints and not certain:
                hints.insert(0, "This answer fits more than one known mistake.")
                result.mistakes = []
            else:
                result.wrong = "" if hints else harmless(error.wrong)
            result.output = "\n".join([str(error), *hints])
            return error.credit
        if (
            isinstance(error, (AssertionError, pytest.fail.Exception))
            and not self.sitting.out_of_time
        ):
            last = traceback.extract_tb(error.__traceback__)[-1]
            result.output = str(error) or f"This does not hold: {last.line}"
        elif isinstance(error, pytest.skip.Exception):
            result.output = f"Skipped: {error}"
        elif isinstance(error, (Fault, pytest.fail.Exception)) and self.sitting.out_of_time:
            result.output = OUT_OF_TIME
        else:
            result.output = GRADERS_FAULT
            result.grader_fault = "".join(traceback.format_exception(error, limit=-6))
        return 0.0

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        if not self.scorecard.refusal:
            sitting = self.sitting
            public = read_data(sitting.home / "public.json")
            self.line = Line(sitting.student, self.manifest, sitting.history, public)
        return (yield)

    @pytest.fixture
    def student(self) -> Student | None:
        return None if self.scorecard.refusal else Student(self.line)

    @pytest.fixture
    def data(self, request: pytest.FixtureRequest) -> dict[str, Any]:
        hidden = request.path.name == HIDDEN_FILE
        return read_data(self.sitting.home / ("hidden.json" if hidden else "public.json"))

    @pytest.fixture
    def quality(self) -> Callable[[Tally], None]:
        return self.score_quality

    @pytest.fixture
    def speed(self) -> Callable[..., None]:
        def speed(job: Calls, returns: Any = NOTHING, check: Check = None) -> None:
            self.time(lambda timer: timer.against_reference(job, returns, check))

        return speed

    @pytest.fixture
    def growth(self) -> Callable[..., None]:
        def growth(
            small: Calls,
            large: Calls,
            times: float = 8,
            returns: Any = NOTHING,
            check: Check = None,
        ) -> None:
            self.time(lambda timer: timer.growth(small, large, times, returns, check))

        return growth

    # pytest takes these parameters for fixtures; the decorators then pass the real ones.
    @pytest.fixture
    def set_score(self) -> None:
        return None

    @pytest.fixture
    def set_leaderboard_value(self) -> None:
        return None

    def score_quality(self, tally: Tally) -> None:
        self.result.measured = {"precision": tally.precision, "recall": tally.recall}
        if threshold := self.manifest.thresholds.get(self.test_id):
            self.result.output = judge_quality(tally, threshold)

    def time(self, measure: Callable[[Timer], str]) -> None:
        task = self.manifest.task(self.result.entry.task)
        timer = Timer(self.line, self.sitting.timed, self.sitting.reference, task)
        try:
            self.result.output = measure(timer)
        finally:
            self.result.measured = timer.measured
