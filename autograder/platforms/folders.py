"""A plain folder, with one file, folder or zip for each student, named after them."""

import re

from autograder.model.metadata import Student
from autograder.submission.choosing import some_of
from autograder.submission.trees import Folder, Listing

from .gradescope import export as gradescope
from .names import SUFFIXES, composed, is_code, without_copy_marks
from .roster import Context, Roster, Submission

_ENDING = re.compile(rf"(?i)({'|'.join(map(re.escape, SUFFIXES))}|\.txt){{1,8}}$")
_NUMBER = re.compile(r"(?:[ _-]v?|(?<=\D)v)\d{1,2}$")


def claims(entries: Listing) -> list[str]:
    return [
        name
        for name, entry in entries.items()
        if isinstance(entry, Folder) or (entry and is_code(name))
    ]


def read(entries: Listing, context: Context) -> Roster:
    roster, students = Roster(), set(claims(entries))
    if any(map(gradescope.FOLDER.fullmatch, entries)):
        roster.warnings.append(gradescope.NO_METADATA)
    for label, entry in entries.items():
        if label not in students:
            roster.leave_out(label, "a Python file, a notebook, a folder or a zip")
            continue
        if isinstance(entry, Folder):
            stem, upload = label, entry
        else:  # a hidden file would not be graded
            stem, upload = _ENDING.sub("", label), Folder(Listing({label.lstrip("."): entry}).copy)
        roster.submissions.append(Submission(label, (_student(stem, context.assignment),), upload))
    roster.warnings += _look_alikes(roster.submissions, context.assignment)
    return roster


def _student(stem: str, assignment: str) -> Student:
    word = re.escape(assignment)
    name = composed(re.sub(rf"(?i)^{word}[-_ ]+(?=.)|(?<=.)(?<!.[-_ ])[-_ ]+{word}$", "", stem))
    return Student(name, name if name.isdigit() else "", name if "@" in name else "")


def _look_alikes(submissions: list[Submission], assignment: str) -> list[str]:
    """A folder called "ada (1)" may be Ada again or another Ada, so each keeps its own grade."""

    def plain(name: str) -> str:
        return _student(without_copy_marks(name), assignment).name.casefold()

    labels = {each.students[0].name: each.label for each in submissions}
    known, alike = set(map(plain, labels)), dict[str, list[str]]()
    for name, label in labels.items():
        unnumbered = plain(_NUMBER.sub("", plain(name)))
        alike.setdefault(unnumbered if unnumbered in known else plain(name), []).append(label)
    return [
        f"These are graded as {len(each)} students, but may be one: {some_of(each)}."
        " If so, keep only the one that counts."
        for each in alike.values()
        if len(each) > 1
    ]
