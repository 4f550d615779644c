"""Gradescope's Export Submissions: a folder for each, and submission_metadata.yml."""

import json
import re
import zlib
from dataclasses import dataclass
from datetime import datetime
from typing import IO, Any

from autograder.decoding import NotText
from autograder.files import InputError
from autograder.model.metadata import Student
from autograder.submission.trees import ZIP_ERRORS, File, Folder, Listing

from ..roster import Context, Roster, Submission, describe
from .fields import instant, number
from .metadata import read_student
from .ruby_yaml import read_entries

FOLDER = re.compile(r"submission_\d+")
NO_METADATA = "There is no submission_metadata.yml, so students' names and times are unknown."
_METADATA = re.compile(r"submission_metadata\.ya?ml(\.txt)?", re.IGNORECASE)


@dataclass(frozen=True)
class Record:
    students: tuple[Student, ...]
    submitted: datetime | None
    score: float | None
    compressed: bytes  # A class's earlier results come to tens of MB.

    def history(self) -> dict[str, Any]:
        return dict(json.loads(zlib.decompress(self.compressed)))


def claims(entries: Listing) -> list[str]:
    """Without its metadata, an export is a folder for each student."""
    found = [
        name for name in entries if _METADATA.fullmatch(name) and isinstance(entries[name], File)
    ]
    return found and [*found, *filter(FOLDER.fullmatch, entries)]


def read(entries: Listing, context: Context) -> Roster:
    roster = Roster()
    name = next(filter(_METADATA.fullmatch, entries), "")
    if not isinstance(file := entries.get(name), File):
        return roster
    try:
        with file.open() as content:
            known = _entries(content)
    except (InputError, NotText, *ZIP_ERRORS) as error:
        raise InputError(f"{context.path / name}: {error}") from None
    for label, folder in entries.items():
        if not isinstance(folder, Folder):
            if label != name:
                roster.leave_out(label, "a submission's folder")
        elif entry := known.pop(label, None):
            if not entry.students:
                roster.warnings.append(f"{label} has no submitters in submission_metadata.yml.")
            students = entry.students or (Student(label),)
            roster.submissions.append(
                Submission(
                    label, students, folder, entry.submitted, entry.score, history=entry.history
                )
            )
        else:
            roster.warnings.append(
                f"{label} has no entry in submission_metadata.yml, so it is graded with no"
                " student's name and no time."
            )
            roster.submissions.append(Submission(label, (Student(label),), folder))
    for label, entry in known.items():
        owners = ", ".join(map(describe, entry.students)) or "no submitters"
        roster.warnings.append(
            f"{label} is in submission_metadata.yml but has no folder, so it is not graded:"
            f" {owners}."
        )
    return roster


def _entries(file: IO[bytes]) -> dict[str, Record]:
    """By the name of the submission's folder. The InputError names no file."""
    entries: dict[str, Record] = {}
    for label, fields in read_entries(file):
        if not isinstance(fields, dict):
            raise InputError(f"{label[:80]} should have :submitters and :created_at below it.")
        try:
            entry = _entry(fields)
        except InputError as error:
            raise InputError(f"{label}: {error}") from None
        except RecursionError:
            raise InputError(f"{label}: its aliases are nested too deeply.") from None
        if entries.setdefault(label, entry) != entry:
            raise InputError(f"{label} has two different entries. Remove one.")
    if not entries:
        raise InputError("it has no entries. Export the submissions again.")
    return entries


def _entry(fields: dict[str, Any]) -> Record:
    students = tuple(map(read_student, _records(fields, "submitters")))
    submitted = instant(fields.get("created_at"))
    previous = []
    for record in _records(fields, "history"):
        time = instant(record.get("created_at") or record.get("submission_time"))
        # A student can make an older submission the active one; those after it were not previous.
        if not (time and submitted and time >= submitted):
            previous.append(_previous(record, time))
    earlier: dict[str, Any] = {"previous_submissions": previous}
    results = fields.get("results")
    if isinstance(results, dict) and results.get("extra_data"):
        earlier["earlier_extra_data"] = results["extra_data"]
    compressed = zlib.compress(json.dumps(earlier).encode())
    return Record(students, submitted, number(fields.get("score")), compressed)


def _records(fields: dict[str, Any], key: str) -> list[dict[str, Any]]:
    records = fields.get(key) or []
    if not isinstance(records, list) or not all(isinstance(each, dict) for each in records):
        raise InputError(f":{key} should be a list, each item with keys of its own.")
    return records


def _previous(record: dict[str, Any], time: datetime | None) -> dict[str, Any]:
    failed = re.search("fail|error", str(record.get("status")))
    return {
        "submission_time": time and time.isoformat(),
        "score": number(record.get("score")),
        "autograder_error": bool(record.get("autograder_error") or failed),
        "results": record.get("results"),
    }
