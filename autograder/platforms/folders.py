"""A plain folder, with one file, folder or zip for each student, named after them."""

import re
from pathlib import Path

from autograder.model.policy import Student
from autograder.submission.trees import Folder, Listing

from .roster import Roster, Submission, composed

SUFFIXES = {".py", ".ipynb", ".zip"}  # of a file that is one student's whole submission


def read(entries: Listing, assignment: str) -> Roster:
    roster = Roster()
    for label, entry in entries.items():
        if isinstance(entry, Folder):
            stem, upload = label, entry
        elif entry and SUFFIXES.intersection(Path(label.lower()).suffixes):
            stem = re.sub(r"(?i)(\.(py|ipynb|zip|txt))+$", "", label)
            upload = Folder(Listing({label: entry}).copy)
        else:
            roster.leave_out(label, "a Python file, a notebook, a folder or a zip")
            continue
        roster.submissions.append(Submission(label, (_student(stem, assignment),), upload))
    return roster


def _student(stem: str, assignment: str) -> Student:
    word = re.escape(assignment)
    name = composed(re.sub(rf"(?i)^{word}[-_ ]+(?=.)|(?<=.)[-_ ]+{word}$", "", stem))
    return Student(name, name if name.isdigit() else "", name if "@" in name else "")
