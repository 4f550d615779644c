"""Which submissions are one student's, and which of them counts."""

import re
from collections.abc import Iterable
from datetime import datetime

from .model import Graded, Student, Submission


def describe(student: Student) -> str:
    known = dict.fromkeys((student.sid, student.email, student.canvas_id))
    ids = ", ".join(each for each in known if each and each != student.name)
    return f"{student.name} ({ids})".strip() if ids else student.name


def by_student(submissions: Iterable[Submission]) -> list[tuple[Student, list[Submission]]]:
    """Each student by name, with their submissions. The last is the one that counts."""
    found: dict[tuple[int, str], tuple[Student, list[Submission]]] = {}
    for submission in sorted(submissions, key=_recency):
        members = {_identity(student): student for student in submission.students}
        for identity, student in members.items():
            earlier = found[identity][1] if identity in found else []
            found[identity] = student, [*earlier, submission]
    return sorted(found.values(), key=lambda pair: (pair[0].name.casefold(), _identity(pair[0])))


def final_grades(graded: list[Graded]) -> list[tuple[Student, Graded, list[Submission]]]:
    """Each student, the grade that counts, and their other submissions."""
    by_label = {each.submission.label: each for each in graded}
    return [
        (student, by_label[submissions[-1].label], submissions[:-1])
        for student, submissions in by_student(each.submission for each in graded)
    ]


def _identity(student: Student) -> tuple[int, str]:
    # An account's own ids come first: a student ID is typed in, and may be a placeholder.
    ids = (student.canvas_id, student.email.casefold(), student.sid, student.name)
    return next(((kind, value) for kind, value in enumerate(ids) if value), (len(ids), ""))


def _recency(submission: Submission) -> tuple[float, str]:
    """Without times, the higher number in the label is the later."""
    time = submission.submitted.replace("Z", "+00:00")
    label = re.sub(r"\d+", lambda number: number[0].zfill(20), submission.label)
    return datetime.fromisoformat(time).timestamp() if time else 0, label
