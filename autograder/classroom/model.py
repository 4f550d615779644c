"""Who handed in what, and how it was graded."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Student:
    """As the export spells them. What it does not give is empty."""

    name: str
    sid: str = ""
    email: str = ""
    canvas_id: str = ""


@dataclass(frozen=True)
class Submission:
    label: str  # unique in the class, such as "submission_123" or the student's folder
    students: tuple[Student, ...]
    # Its files as a zip, the same bytes for the same files. Raises NothingToGrade past a limit.
    pack: Callable[[], bytes]
    # In the form of Gradescope's submission_metadata.json, with as much as the export knows.
    metadata: Callable[[], dict[str, Any]]
    submitted: str = ""  # ISO 8601 with an offset
    earlier_score: float | None = None  # what the export says that it got


@dataclass(frozen=True)
class Graded:
    submission: Submission
    score: float | None  # None if the grader failed, which must never pass for a zero
    results: Callable[[], dict[str, Any]]  # reads results.json; a class's are not all in memory
    previous_score: float | None = None  # before the latest regrade


@dataclass(frozen=True)
class Roster:
    submissions: list[Submission]
    warnings: list[str] = field(default_factory=list)  # for the instructor
