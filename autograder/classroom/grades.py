"""Writes grades.csv, with one row for each student."""

from pathlib import Path

from autograder.model.manifest import Manifest
from autograder.model.tests import name_tasks, points
from autograder.platforms.spreadsheets import format_points, text_cell, write_csv

from .graded import Grade
from .totals import Totals

COLUMNS = ("name", "sid", "email", "score", "max_score", "submitted", "submission", "note")


def write_grades(grades: list[Grade], manifest: Manifest, path: Path) -> None:
    tasks = sorted([t.number for t in manifest.tasks] + [t.number for t in manifest.by_hand])
    rows = [[*COLUMNS, *(f"task_{number}" for number in tasks), "before_penalties", "days_late"]]
    for grade in grades:
        student, submission, result = grade.student, grade.graded.submission, grade.graded.result()
        cents, days = [grade.marks.by_hand.get(number) for number in tasks] + [None], None
        if grade.graded.score is not None:
            totals = Totals.of(result, grade.marks, manifest)
            cents, days = [*map(totals.by_task.get, tasks), totals.earned], totals.days_late
        rows.append(
            [
                *map(text_cell, (student.name, student.sid, student.email)),
                "" if grade.score is None else format_points(grade.score),
                points(manifest.whole_cents),
                submission.submitted.isoformat() if submission.submitted else "",
                text_cell(submission.label),
                text_cell(_note(grade, result.nothing_to_grade)),
                *("" if each is None else points(each) for each in cents),
                "" if days is None else str(days),
            ]
        )
    write_csv(rows, path)


def _note(grade: Grade, nothing_to_grade: bool) -> str:
    notes, marks = [], grade.marks
    if grade.score is None:
        notes.append("Not graded: the grader failed. This is not a zero.")
    elif not grade.has_submission:
        notes.append("No submission.")
    elif nothing_to_grade:
        notes.append("Nothing to grade: the feedback says why.")
    if grade.others:
        labels = ", ".join(other.submission.label for other in grade.others)
        notes.append(f"Counted instead of {labels}.")
    if grade.unmarked:
        notes.append(f"Not final. Not marked yet: {name_tasks(grade.unmarked)}.")
    if marks.override is not None:
        notes.append("Overridden by the staff.")
    elif marks.adjustment:
        notes.append(f"Adjusted by {marks.adjustment / 100:+g}.")
    return " ".join(filter(None, [*notes, marks.reason]))
