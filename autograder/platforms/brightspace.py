"""Brightspace's download: a folder for each attempt, named with its student and its time."""

import re
from collections import Counter
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from autograder.model.metadata import Student
from autograder.submission.choosing import some_of
from autograder.submission.trees import File, Folder, Listing

from .names import composed, group_warnings, is_group, shortened, without_copy_marks
from .roster import Context, Roster, Submission, by_student, describe

MONTHS = (
    "january february march april may june july august september october november december"
).split()

_IDS = re.compile(r"(?s)(\d{1,18})-(\d{1,18}) ?- (.*)")
_TIME = (
    r",?[ _t](?:at )?(?P<hour>\d\d??)[ :._h-]?(?P<minute>\d\d)(?:[ :._-]?(?P<second>\d\d))??"
    r" ?(?:(?P<half>[ap])\.? ?m\.?)?"
)
_DATES = [
    re.compile(day + _TIME)
    for day in (
        r"(?P<month>[a-z]{3,9})\.? (?P<day>\d\d?),? (?P<year>\d{4})",
        r"(?P<day>\d\d?)\.?[ -](?P<month>[a-z]{3,9})\.?,?[ -](?P<year>\d{4})",
        r"(?P<year>\d{4})[._-](?P<month>\d\d)[._-](?P<day>\d\d)",
    )
]


class _Attempt(NamedTuple):
    user: str
    folder: str  # the assignment's id
    name: str
    date: str


def claims(entries: Listing) -> list[str]:
    found = {name: parsed for name in entries if (parsed := _parse(name, entries[name]))}
    return list(found) if any(_is_dated(attempt.date) for attempt, _ in found.values()) else []


def read(entries: Listing, context: Context) -> Roster:
    roster = Roster(warnings=context.zone_warnings("Brightspace"))
    attempts, loose = dict[_Attempt, Folder](), dict[_Attempt, Listing]()
    for name, entry in entries.items():
        if not (parsed := _parse(name, entry)):
            if name.lower() != "index.html":
                roster.leave_out(name, "named as Brightspace names a submission")
        elif isinstance(entry, Folder):
            attempts[parsed[0]] = entry
        else:
            loose.setdefault(parsed[0], {})[parsed[1]] = entry
    uploads = [*attempts.items(), *((each, Folder(files.copy)) for each, files in loose.items())]
    taken: Counter[str] = Counter()
    for attempt, upload in uploads:
        clock, name = _clock(attempt.date), composed(attempt.name)
        when = f"{clock:%Y-%m-%d-%H-%M}" if clock else attempt.date
        label = shortened(f"{name}_{attempt.user}_{when}")
        taken[label] += 1
        label += f"_{taken[label]}" * (taken[label] > 1)
        students = (Student(name, account=attempt.user),)
        roster.submissions.append(
            Submission(label, students, upload, clock and context.instant(clock))
        )
    if len(folders := sorted({attempt.folder for attempt, _ in uploads})) > 1:
        roster.warnings.append(f"These are from several Brightspace folders: {some_of(folders)}.")
    _check_students(roster)
    return roster


def _check_students(roster: Roster) -> None:
    groups = []
    for student, own in by_student(roster.submissions):
        names = list(dict.fromkeys(each.students[0].name for each in own))
        # A group's name comes before that of the member who handed in.
        if len({name.partition(" - ")[0] for name in names}) > 1:
            roster.doubt = f"{some_of(names)} have one id, {student.account}"
            roster.warnings.append(f"{roster.doubt}, so they are taken for one student.")
        elif len(names) > 1 or is_group(student.name):
            groups.append(student.name)
        times = [each.submitted for each in own]
        if len(own) > 1 and (None in times or times[-1] == times[-2]):
            cause = "a date cannot be read" if None in times else "two have the same time"
            roster.warnings.append(
                f"The order of the attempts of {describe(student)} is a guess, as {cause}."
                " Keep only the latest."
            )
    roster.warnings += group_warnings(groups, "Brightspace does not name all the members.")


def _parse(name: str, entry: File | Folder | None) -> tuple[_Attempt, str] | None:
    """With the student's name for the file, as older downloads are flat."""
    if not (entry and (ids := _IDS.fullmatch(name))):
        return None
    parts = ids[3].split(" - ")
    at = len(parts) - 1
    if isinstance(entry, File):
        at = next((i for i in range(1, at) if _is_dated(parts[i])), 0)
    attempt = _Attempt(ids[1], ids[2], " - ".join(parts[:at]), parts[at])
    return (attempt, " - ".join(parts[at + 1 :])) if at else None


def _is_dated(text: str) -> bool:
    """In any language, a day, a year and a time."""
    return len(re.findall(r"\d+", text)) >= 3


def _clock(date: str) -> datetime | None:
    """The colon is missing from a time such as "926 PM", since a file's name cannot have one."""
    text = " ".join(without_copy_marks(date).lower().split())
    if not (found := next(filter(None, (each.fullmatch(text) for each in _DATES)), None)):
        return None
    named = (n for n, month in enumerate(MONTHS, 1) if month.startswith(found["month"]))
    hour = int(found["hour"])
    if found["half"]:
        hour = hour % 12 + 12 * (found["half"] == "p")
    with suppress(ValueError):
        day = int(found["year"]), next(named, 0) or int(found["month"]), int(found["day"])
        return datetime(*day, hour, int(found["minute"]), int(found["second"] or 0))
    return None
