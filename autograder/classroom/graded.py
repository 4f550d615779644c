"""A submission with its score, and a student's grade."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from autograder.model.metadata import Student
from autograder.model.result import Result
from autograder.platforms.roster import Submission


@dataclass(frozen=True)
class Graded:
    submission: Submission
    score: float | None  # None if the grader failed, which must never pass for a zero
    result: Callable[[], Result]  # reads it; a class's results are not all in memory
    key: str = ""  # of the saved result
    upload: str = ""  # a digest of its files


@dataclass(frozen=True)
class Marks:
    """What the staff decided for one student, in cents."""

    by_hand: Mapping[int, int] = field(default_factory=dict)  # by task
    adjustment: int | None = None
    override: int | None = None
    reason: str = ""

    def __bool__(self) -> bool:
        return self != Marks()


@dataclass(frozen=True)
class Grade:
    student: Student
    graded: Graded  # the submission that counts
    score: float | None  # with the staff's marks; None if there is none yet
    others: tuple[Graded, ...] = ()  # the student's earlier submissions
    marks: Marks = Marks()
    unmarked: tuple[int, ...] = ()  # the tasks whose marks the score still lacks
    previous_score: float | None = None  # before the latest regrade

    @property
    def has_submission(self) -> bool:
        """Staff can give an override to a student who has none."""
        return bool(self.graded.submission.label)

    @property
    def change(self) -> float | None:
        """How far the latest regrade moved the score, if there is one on both sides of it."""
        if self.score is None or self.previous_score is None:
            return None
        return round(self.score - self.previous_score, 2)
