"""Who handed in what, whichever platform it came from, and which of a student's uploads counts."""

import re
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, field
from datetime import datetime, timezone, tzinfo
from pathlib import Path
from typing import Any

from autograder.files import Files, InputError
from autograder.model.metadata import Student
from autograder.submission.trees import ZIP_ERRORS, Folder
from autograder.submission.unpacking import Unpacker

from .names import writable

ALWAYS_GIVEN = ("name", "sid", "email")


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
            return {writable(name): content for name, content in Unpacker().read(self.upload)}
        except (OSError, *ZIP_ERRORS) as error:
            raise InputError(f"{self.label} cannot be read: {error}") from None

    def metadata(self) -> dict[str, Any]:
        """As Gradescope's submission_metadata.json, which is what an autograder zip reads.

        Saved results are found by these very fields, in this order.
        """
        users = [
            {key: value for key, value in asdict(student).items() if value or key in ALWAYS_GIVEN}
            for student in self.students
        ]
        time = self.submitted and self.submitted.isoformat()
        known = {"created_at": time, "users": users, "previous_submissions": []}
        return known | self.history() | ({"marked_late": True} if self.marked_late else {})


@dataclass
class Roster:
    submissions: list[Submission] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)  # for the instructor
    layout: str = ""  # such as "a Canvas download". A reader gives only any "with ..." after it.
    doubt: str = ""  # why it may be something else. Only --layout gets past this.

    def leave_out(self, name: str, expected: str) -> None:
        self.warnings.append(f"Left out {name}, which is a link or is not {expected}.")


@dataclass(frozen=True)
class Context:
    """What a reader knows besides the download's entries."""

    path: Path
    assignment: str
    module: str  # the stem of the students' file
    zone: tzinfo | None

    def instant(self, clock: datetime) -> datetime:
        """Of an hour that a clock change repeats, the first, which favours the student."""
        offsets = (clock.replace(tzinfo=self.zone, fold=fold).utcoffset() for fold in (0, 1))
        return min(clock.replace(tzinfo=timezone(o) if o else timezone.utc) for o in offsets)

    def zone_warnings(self, platform: str) -> list[str]:
        zone = getattr(self.zone, "key", None) or "the late policy's time zone"
        warning = f"{platform}'s times have no time zone. They are assumed to be in {zone}."
        return [warning] if self.zone else []


def describe(student: Student) -> str:
    known = dict.fromkeys((student.sid, student.email, student.canvas_id, student.account))
    ids = ", ".join(each for each in known if each and each != student.name)
    return f"{student.name} ({ids})".strip() if ids else student.name


def by_student(submissions: Iterable[Submission]) -> list[tuple[Student, list[Submission]]]:
    """Each student by name, with their submissions. The last is the one that counts."""
    found: dict[tuple[int, str], tuple[Student, list[Submission]]] = {}
    for submission in sorted(submissions, key=_recency):
        members = {identity_of(student): student for student in submission.students}
        for identity, student in members.items():
            earlier = found[identity][1] if identity in found else []
            found[identity] = student, [*earlier, submission]
    return sorted(found.values(), key=lambda pair: (pair[0].name.casefold(), identity_of(pair[0])))


def identity_of(student: Student) -> tuple[int, str]:
    # An account's own ids come first: a student ID is typed in, and may be a placeholder.
    ids = (student.canvas_id, student.email.casefold(), student.account, student.sid, student.name)
    return next(((kind, value) for kind, value in enumerate(ids) if value), (len(ids), ""))


def _recency(submission: Submission) -> tuple[float, str]:
    """Without times, the higher number in the label is the later."""
    label = re.sub(r"\d+", lambda number: number[0].zfill(20), submission.label)
    return submission.submitted.timestamp() if submission.submitted else 0, label
