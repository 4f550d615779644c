"""`tokenworks.json`: all that the build settled about an assignment."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

FILE_NAME = "tokenworks.json"
FORMAT = 1
VISIBILITIES = ("visible", "after_due_date", "after_published", "hidden")  # in the order they run


@dataclass(frozen=True)
class Limits:
    small_test_seconds: float = 2.0
    large_test_seconds: float = 10.0
    statement_seconds: float = 5.0
    total_seconds: float = 270.0
    memory_mb: int = 256


@dataclass(frozen=True)
class Task:
    number: int
    title: str
    functions: list[str]
    builds_on: list[int]
    speed_slack: float | None
    reference_loops: float | None


@dataclass(frozen=True)
class Entry:
    """One test's place in the results."""

    task: int
    number: str
    name: str
    visibility: str
    cents: int = 0  # hundredths of a point, so that sums are exact


@dataclass(frozen=True)
class Threshold:
    precision: float
    recall: float
    baseline: list[float]  # precision and recall, as are the next
    reference: list[float]


@dataclass(frozen=True)
class Manifest:
    name: str
    title: str
    total_cents: int
    shapes: dict[str, Any]  # each function's return type
    stub_digest: str
    packages: list[str]
    limits: Limits
    tasks: list[Task]
    tests: dict[str, Entry] = field(default_factory=dict)
    thresholds: dict[str, Threshold] = field(default_factory=dict)
    symptoms: dict[str, list[str]] = field(default_factory=dict)  # digest to mistakes' names
    mistakes: dict[str, dict[str, str]] = field(default_factory=dict)  # name to title and hint
    staff: dict[str, Any] = field(default_factory=dict)  # never in the student zip
    format: int = FORMAT

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        return cls.parse((folder / FILE_NAME).read_bytes())

    @classmethod
    def parse(cls, content: bytes) -> "Manifest":
        fields = json.loads(content)
        fields["limits"] = Limits(**fields["limits"])
        fields["tasks"] = [Task(**task) for task in fields["tasks"]]
        fields["tests"] = {key: Entry(**item) for key, item in fields["tests"].items()}
        fields["thresholds"] = {key: Threshold(**t) for key, t in fields["thresholds"].items()}
        return cls(**fields)

    def task(self, number: int) -> Task:
        return next(task for task in self.tasks if task.number == number)


def points(cents: int) -> str:
    return f"{cents / 100:.2f}".rstrip("0").rstrip(".")


def building_on(numbers: set[int], tasks: Sequence[Any]) -> set[int]:
    """Those tasks, and all that build on them directly or through others."""
    reached = set(numbers)
    while more := {task.number for task in tasks if reached & set(task.builds_on)} - reached:
        reached |= more
    return reached
