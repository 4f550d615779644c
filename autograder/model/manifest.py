"""`tokenworks.json`: all that the build settled about an assignment."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from .links import reached
from .policy import AttemptPolicy, LatePolicy, Policies
from .tests import TestSpec

MANIFEST_FILE = "tokenworks.json"
FORMAT = 2
GIVEN = "given"  # the folder of the files that lie beside every submission
# A type: ["str"], ["list", ["str"]], ["tuple", ["int"], ["..."]], ["union", ["int"], ["None"]],
# ["class", ["Model"]], ["iterator", ["str"]], ["array"], ["attribute", ["int"]], ["value"].
Shape = list[Any]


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
    script: bool = False
    forbid: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class HandTask:
    """A task that the staff mark. Its points are not in the manifest's `total_cents`."""

    number: int
    title: str
    cents: int


@dataclass(frozen=True)
class Threshold:
    precision: float
    recall: float
    baseline: list[float]  # its precision and recall
    reference: list[float]  # its precision and recall


@dataclass(frozen=True)
class Hint:
    """What is shown for a known mistake: the hint to the student, and the title to staff."""

    hint: str
    title: str = ""
    reaches: list[str] = field(default_factory=list)  # the functions whose probes it was run on


@dataclass(frozen=True)
class Staff:
    """The part that the student zip leaves empty."""

    corpus: str = ""
    fingerprint: str = ""
    policies: Policies = Policies()
    corpus_digest: str = ""
    # For follow-through: by test id, the functions that may be replaced, and the code of each.
    mendable: dict[str, list[str]] = field(default_factory=dict)
    right_versions: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Manifest:
    name: str
    title: str
    total_cents: int
    shapes: dict[str, Shape]  # each function's return type
    stub_digest: str
    packages: list[str]
    limits: Limits
    tasks: list[Task]
    tests: dict[str, TestSpec] = field(default_factory=dict)
    thresholds: dict[str, Threshold] = field(default_factory=dict)
    symptoms: dict[str, list[str]] = field(default_factory=dict)  # digest to mistakes' names
    mistakes: dict[str, Hint] = field(default_factory=dict)
    staff: Staff = Staff()
    format: int = FORMAT
    file: str = ""  # the students' module, if it is not named as the assignment is
    objects: bool = False  # whether a test can hold the student's objects
    members: dict[str, Shape] = field(default_factory=dict)  # of the stub's classes
    relative_tolerance: bool = False
    suite_imports: list[str] = field(default_factory=list)  # the student's modules, for a suite
    suite_reads: list[str] = field(default_factory=list)  # the files of theirs that it opens
    fair: bool = False
    given_names: list[str] = field(default_factory=list)  # that the stub has ready-made
    given_functions: dict[str, str] = field(default_factory=dict)  # the code of some of those
    quotations: dict[str, str] = field(default_factory=dict)  # of the handout, by `rule_key`
    called: dict[str, list[str]] = field(default_factory=dict)  # by each public test
    notebook_digest: str = ""  # as `stub_digest`, of the untouched notebook
    by_hand: list[HandTask] = field(default_factory=list)
    methods: dict[str, int] = field(default_factory=dict)  # each one's task, with `by_method`

    @property
    def whole_cents(self) -> int:
        """The tests' points and the staff's."""
        return self.total_cents + sum(task.cents for task in self.by_hand)

    @property
    def parts(self) -> dict[str, Shape]:
        """All that is marked on its own, with its return shape: functions, classes or methods."""
        classes = {name.partition(".")[0] for name in self.methods}
        whole = {name: shape for name, shape in self.shapes.items() if name not in classes}
        return whole | {name: self.members[name] for name in self.methods}

    @property
    def module(self) -> str:
        return self.file or self.name

    @property
    def has_script(self) -> bool:
        return any(task.script for task in self.tasks)

    @classmethod
    def from_json(cls, content: bytes) -> "Manifest":
        fields = json.loads(content)
        fields["limits"] = Limits(**fields["limits"])
        fields["tasks"] = [Task(**task) for task in fields["tasks"]]
        fields["by_hand"] = [HandTask(**task) for task in fields.get("by_hand", [])]
        for key, kind in (("tests", TestSpec), ("thresholds", Threshold), ("mistakes", Hint)):
            fields[key] = {name: kind(**item) for name, item in fields[key].items()}
        staff = fields.pop("staff")
        staff["policies"] = _policies(**staff.get("policies", {}))
        known = {name: value for name, value in staff.items() if name in vars(Staff())}
        return cls(**fields, staff=Staff(**known))

    def to_json(self) -> bytes:
        text = json.dumps(asdict(self), ensure_ascii=False, indent=1, default=datetime.isoformat)
        return text.encode()

    def task(self, number: int) -> Task:
        return next(task for task in self.tasks if task.number == number)

    def task_of(self, function: str) -> int:
        """The first that asks for it; 0 if none does."""
        asking = (task.number for task in self.tasks if function in task.functions)
        return self.methods.get(function) or next(asking, 0)

    def quotation(self, task: int, words: str) -> str:
        return self.quotations.get(rule_key(task, words), words and f"Rule: {words}")


def parts_of(task: Any, methods: Mapping[str, int]) -> list[str]:
    """What the task asks for, with its methods in place of their class."""
    classes = {name.partition(".")[0] for name in methods}
    own = [name for name, number in methods.items() if number == task.number]
    return list(dict.fromkeys([*(name for name in task.functions if name not in classes), *own]))


def rule_key(task: int, words: str) -> str:
    return f"{task} {words}"


def _policies(leaderboard: bool = False, late: Any = None, submissions: Any = None) -> Policies:
    if late:
        due = late["due"] and datetime.fromisoformat(late["due"])
        extensions = {who: datetime.fromisoformat(day) for who, day in late["extensions"].items()}
        late = LatePolicy(**late | {"due": due, "extensions": extensions})
    return Policies(leaderboard, late, submissions and AttemptPolicy(**submissions))


def building_on(numbers: set[int], tasks: Sequence[Any]) -> set[int]:
    """Those tasks, and all that build on them directly or through others."""
    return numbers | {task.number for task in tasks if numbers & built_on(task.number, tasks)}


def built_on(number: int, tasks: Sequence[Any]) -> set[int]:
    """The tasks that one builds on, directly or through others."""
    return reached([number], {task.number: task.builds_on for task in tasks}) - {number}
