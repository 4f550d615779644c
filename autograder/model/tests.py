"""What is known of a test before it runs, and the plan that says which to run."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, Literal, NamedTuple, get_args

PUBLIC_FILE, HIDDEN_FILE = "test_public.py", "test_hidden.py"  # a test's id is FILE::NAME
SUITE = "tests"  # the folder of an imported suite
KERNEL_CODE = "TOKENWORKS_KERNEL_CODE"  # in the environment, the file of a notebook's code to check
ONLY_FILE = "TOKENWORKS_ONLY_FILE"  # in the environment, the name of the file that %check takes
Visibility = Literal["visible", "after_due_date", "after_published", "hidden"]
VISIBILITIES = get_args(Visibility)  # in the order they run


@dataclass(frozen=True)
class TestSpec:
    task: int  # 0 for none
    number: str
    name: str
    visibility: str
    cents: int = 0  # hundredths of a point, so that sums are exact

    @property
    def visible(self) -> bool:
        return self.visibility == "visible"


class Declaration(NamedTuple):
    """A test as its author wrote it, before the build numbers it and scales its weight."""

    spec: TestSpec
    weight: Any  # a number, once the build has checked it
    visibility: str | None  # from its own decorator
    fixtures: tuple[str, ...]
    ranks: bool = False  # it has a column on the leaderboard


class Timing(Enum):
    """What to do with a test's call of `speed` or `growth`."""

    MEASURE = auto()
    STOP_EARLY = auto()  # measure, but stop a run as soon as it has clearly lost points
    STOP_AT_ZERO = auto()  # measure, but stop a run as soon as it can earn nothing
    CHECK_ANSWER = auto()
    SKIP = auto()


@dataclass(frozen=True)
class RunPlan:
    """What to run on a submission. The default is a full grading, as on Gradescope."""

    tests: Mapping[str, Timing] | None = None  # by id, in order
    stop_at_first_loss: bool = False  # of each task, among the visible tests and among the hidden
    record_calls: bool = False
    follow_through: bool = True  # if the assignment has it
    hints: bool = True
    grade_the_stub: bool = False  # run the tests even if no function is written
    require_guards: bool = False  # run no code unless every guard holds
    # By test id, the reference's CPU time as this host has just measured it.
    reference_seconds: Mapping[str, float] = field(default_factory=dict)


def is_public(test_id: str) -> bool:
    return test_id.startswith(f"{PUBLIC_FILE}::")


def points(cents: int) -> str:
    return f"{cents / 100:.2f}".rstrip("0").rstrip(".")


def name_tasks(numbers: Iterable[int], form: str = "{}") -> str:
    *others, last = map(form.format, ordered := sorted(numbers))
    if len(others) > 2 and ordered[-1] - ordered[0] == len(others):
        return f"Tasks {others[0]} to {last}"
    return f"Tasks {', '.join(others)} and {last}" if others else f"Task {last}"
