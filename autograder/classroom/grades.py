"""Writes grades.csv, with one row for each student."""

import re
from pathlib import Path

from autograder.platforms.roster import Submission
from autograder.platforms.spreadsheets import format_points, write_csv

from .graded import Graded, final_grades

COLUMNS = ("name", "sid", "email", "score", "max_score", "submitted", "submission", "note")

# A formula can also start after a semicolon, where that is the spreadsheet's separator.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


def write_grades(graded: list[Graded], total: float, path: Path) -> None:
    rows = [COLUMNS]
    for student, grade, others in final_grades(graded):
        rows.append(
            (
                _as_text(student.name),
                _as_text(student.sid),
                _as_text(student.email),
                "" if grade.score is None else format_points(grade.score),
                format_points(total),
                time.isoformat() if (time := grade.submission.submitted) else "",
                _as_text(grade.submission.label),
                _as_text(_note(grade, others)),
            )
        )
    write_csv(rows, path)


def _note(grade: Graded, others: list[Submission]) -> str:
    notes = []
    if grade.score is None:
        notes.append("Not graded: the grader failed. This is not a zero.")
    elif grade.result().nothing_to_grade:
        notes.append("Nothing to grade: the feedback says why.")
    if others:
        notes.append(f"Counted instead of {', '.join(other.label for other in others)}.")
    return " ".join(notes)


def _as_text(cell: str) -> str:
    return _FORMULA.sub(r"\1'", _CONTROL.sub(" ", cell))
