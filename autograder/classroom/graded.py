"""A submission with its grade."""

from collections.abc import Callable
from dataclasses import dataclass

from autograder.model.policy import Student
from autograder.model.result import Result
from autograder.platforms.roster import Submission, by_student


@dataclass(frozen=True)
class Graded:
    submission: Submission
    score: float | None  # None if the grader failed, which must never pass for a zero
    result: Callable[[], Result]  # reads it; a class's results are not all in memory
    previous_score: float | None = None  # before the latest regrade

    @property
    def members(self) -> tuple[Student, ...]:
        return self.submission.students or (Student(self.submission.label),)

    @property
    def change(self) -> float | None:
        """How far the latest regrade moved the score, if there is one on both sides of it."""
        if self.score is None or self.previous_score is None:
            return None
        return round(self.score - self.previous_score, 2)


def final_grades(graded: list[Graded]) -> list[tuple[Student, Graded, list[Submission]]]:
    """Each student, the grade that counts, and their other submissions."""
    by_label = {each.submission.label: each for each in graded}
    return [
        (student, by_label[submissions[-1].label], submissions[:-1])
        for student, submissions in by_student(each.submission for each in graded)
    ]
