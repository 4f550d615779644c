"""Who handed in what, whichever platform it came from, and which of a student's uploads counts."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from datetime import datetime
from typing import Any

from autograder.files import Files, InputError
from autograder.model.policy import Student
from autograder.submission.trees import ZIP_ERRORS, Folder, Listing
from autograder.submission.unpacking import Unpacker, is_clutter

WINDOWS_CLUTTER = {"thumbs.db", "desktop.ini"}


@dataclass(frozen=True)
class Submission:
    label: str  # unique in the class, such as "submission_123" or the student's folder
    students: tuple[Student, ...]
    upload: Folder
    submitted: datetime | None = None
    earlier_score: float | None = None  # what the export says that it got
    marked_late: bool = False  # by a platform that gives no time
    history: Callable[[], dict[str, Any]] = dict  # more fields for `metadata`

    def files(self) -> Files:
        """A damaged export is not the student's fault, so it is an InputError and never a zero."""
        try:
            return {portable(name): content for name, content in Unpacker().read(self.upload)}
        except (OSError, *ZIP_ERRORS) as error:
            raise InputError(f"{self.label} cannot be read: {error}") from None

    def metadata(self) -> dict[str, Any]:
        """As Gradescope's submission_metadata.json, which is what an autograder zip reads.

        Saved results are found by these very fields, in this order.
        """
        users = [
            {key: value for key, value in asdict(student).items() if value or key != "canvas_id"}
            for student in self.students
        ]
        time = self.submitted and self.submitted.isoformat()
        known = {"created_at": time, "users": users, "previous_submissions": []}
        return known | self.history() | ({"marked_late": True} if self.marked_late else {})


@dataclass
class Roster:
    submissions: list[Submission] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # for the instructor

    def leave_out(self, name: str, expected: str) -> None:
        self.warnings.append(f"Left out {name}, which is a link or is not {expected}.")


def entries_of(folder: Folder) -> Listing:
    """In order, and without what tools put there."""
    entries = {portable(name): entry for name, entry in folder.list().items()}
    return {
        name: entries[name]
        for name in sorted(entries)
        if not is_clutter(name) and name.lower() not in WINDOWS_CLUTTER
    }


def portable(name: str) -> str:
    """A name that is Unicode, and has no backslash for another system to take as a separator."""
    return os.fsencode(name).decode("utf-8", "backslashreplace").replace("\\", "%")


def composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # macOS keeps accents apart in file names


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


def _identity(student: Student) -> tuple[int, str]:
    # An account's own ids come first: a student ID is typed in, and may be a placeholder.
    ids = (student.canvas_id, student.email.casefold(), student.sid, student.name)
    return next(((kind, value) for kind, value in enumerate(ids) if value), (len(ids), ""))


def _recency(submission: Submission) -> tuple[float, str]:
    """Without times, the higher number in the label is the later."""
    label = re.sub(r"\d+", lambda number: number[0].zfill(20), submission.label)
    return submission.submitted.timestamp() if submission.submitted else 0, label
