"""The build's first look at an assignment: its tests, their calls and their measurements."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import pytest

from autograder.checks.collection import identify, marking
from autograder.checks.plugin import Judge
from autograder.checks.sitting import Sitting
from autograder.checks.speed import Timer


class Surveyor(Judge):
    def __init__(self, sitting: Sitting, quality_only: bool) -> None:
        super().__init__(sitting)
        self.quality_only = quality_only
        self.tests: dict[str, dict[str, Any]] = {}
        self.batches: list[list[Any]] = []

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        if self.quality_only:
            items[:] = [item for item in items if "quality" in getattr(item, "fixturenames", ())]

    def time(self, measure: Callable[[Timer], str]) -> None:
        """Nothing timed may go into a zip."""

    def record(self, item: pytest.Item, error: BaseException | None) -> None:
        super().record(item, error)
        self.tests[identify(item)] = {
            **asdict(self.result),
            "weight": marking(item, "weight"),
            "visibility": marking(item, "visibility"),
            "fixtures": list(getattr(item, "fixturenames", ())),
            "functions": sorted(self.line.named),
        }
        if self.result.visible and item.path.name == "test_public.py":
            scored = bool(self.result.measured)
            self.batches += [[b.name, b.calls, b.keywords, scored] for b in self.line.batches]

    def findings(self) -> dict[str, Any]:
        return {"tests": self.tests, "batches": self.batches, "refusal": self.scorecard.refusal}
