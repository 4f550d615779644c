"""Adds up each student's grade from the autograder's result and the staff's marks."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from autograder.judge.lateness import percent_off
from autograder.judge.summary import nothing_to_grade
from autograder.model.manifest import Manifest
from autograder.model.metadata import Student
from autograder.model.result import Result
from autograder.platforms.roster import Submission, by_student
from autograder.submission.trees import Folder

from .graded import Grade, Graded, Marks

NO_SUBMISSION = "There is no submission of your own."


@dataclass(frozen=True)
class Totals:
    """In cents."""

    by_task: dict[int, int]  # without a task whose points are not known
    earned: int  # before any penalty, adjustment or override
    penalty: int
    penalty_by_hand: int  # the part of it that is on the staff's marks
    days_late: int | None

    @classmethod
    def of(cls, result: Result, marks: Marks, manifest: Manifest) -> "Totals":
        by_task = Counter({task.number: 0 for task in manifest.tasks if result.tests})
        for test in result.tests:
            by_task[test.spec.task] += test.cents
        kept, by_hand = round(100 * result.score), sum(marks.by_hand.values())
        days, late = result.late.days if result.late else None, manifest.staff.policies.late
        # Past the limit on submissions, the platform may have kept only a score.
        tested = by_task.total() if result.tests else kept
        lost = percent_off(days, late.percent_per_day) * by_hand / 100 if days and late else 0
        penalty_by_hand = math.floor(lost)
        penalty = tested - kept + penalty_by_hand
        return cls({**by_task, **marks.by_hand}, tested + by_hand, penalty, penalty_by_hand, days)


def final_grades(
    graded: list[Graded],
    manifest: Manifest,
    marks: Mapping[Student, Marks],
    absent: Collection[Student] = (),
) -> list[Grade]:
    """One for each student, by name. `absent` have marks but no submission."""
    by_label, nothing = {each.submission.label: each for each in graded}, Folder(dict)
    missing = Graded(
        Submission("", (), nothing), 0, lambda: nothing_to_grade(manifest, NO_SUBMISSION)
    )
    submissions = [each.submission for each in graded]
    grades = []
    for student, own in by_student(
        [*submissions, *(Submission("", (s,), nothing) for s in absent)]
    ):
        *others, last = (by_label.get(submission.label, missing) for submission in own)
        grade = Grade(student, last, last.score, tuple(others), marks.get(student, Marks()))
        grades.append(with_marks(grade, manifest))
    return grades


def with_marks(grade: Grade, manifest: Manifest) -> Grade:
    marks = grade.marks
    if marks.override is not None:
        return replace(grade, score=marks.override / 100)
    if grade.score is not None and marks:
        totals = Totals.of(grade.graded.result(), marks, manifest)
        cents = max(totals.earned - totals.penalty + (marks.adjustment or 0), 0)
        grade = replace(grade, score=cents / 100)
    unmarked = [task.number for task in manifest.by_hand if task.number not in marks.by_hand]
    return replace(grade, unmarked=tuple(unmarked))
