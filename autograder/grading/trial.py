"""The part of a grading that can show whether a known mistake costs what it should."""

from collections.abc import Callable
from typing import Any

import pytest

from autograder.checks.expectations import Calls
from autograder.checks.plugin import Judge
from autograder.checks.sitting import Sitting
from autograder.checks.speed import Check, Timer


class Untimed(Timer):
    """Checks a timed job's answer, once."""

    def against_reference(self, job: Calls, returns: Any, check: Check) -> str:
        self.time_student(job, self.line.manifest.limits.large_test_seconds, returns, check)
        return ""

    def growth(self, small: Calls, large: Calls, times: float, returns: Any, check: Check) -> str:
        return self.against_reference(large, returns, check)


class Trial(Judge):
    """Runs the visible tests of the mistake's own task, and every test that it must still pass."""

    def __init__(self, sitting: Sitting, own: int, left_out: list[int]) -> None:
        super().__init__(sitting)
        self.own, self.left_out = own, left_out

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        super().pytest_collection_modifyitems(items)
        items[:] = [item for item in items if self.matters(item)]

    def matters(self, item: pytest.Item) -> bool:
        entry = self.entry(item)
        if entry.task == self.own:
            return entry.visibility == "visible"
        return entry.task not in self.left_out

    def time(self, measure: Callable[[Timer], str]) -> None:
        task = self.manifest.task(self.result.entry.task)
        if task.number == self.own:
            super().time(measure)
        else:
            measure(Untimed(self.line, self.sitting.student, None, task))
