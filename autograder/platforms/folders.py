"""A plain folder, with one file, folder or zip for each student, named after them."""

import re
from pathlib import Path

from autograder.model.policy import Student
from autograder.submission.choosing import OTHER_ARCHIVES
from autograder.submission.trees import Folder, Listing

from .roster import Roster, Submission, composed

# Of a file that is one student's whole submission. An archive that is no zip is told so.
SUFFIXES = {".py", ".ipynb", ".zip", *OTHER_ARCHIVES}


def read(entries: Listing, assignment: str) -> Roster:
    roster = Roster()
    for label, entry in entries.items():
        if isinstance(entry, Folder):
            stem, upload = label, entry
        elif entry and SUFFIXES.intersection(Path(label.lower()).suffixes):
            stem = re.sub(rf"(?i)({'|'.join(map(re.escape, SUFFIXES))}|\.txt)+$", "", label)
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
