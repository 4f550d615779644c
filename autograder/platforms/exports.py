"""Opens a class's export, and finds which platform it is from."""

import zipfile
from pathlib import Path

from autograder.files import InputError
from autograder.submission.trees import ZIP_ERRORS, File, Folder, Listing, in_zip, on_disk

from . import folders
from .canvas import download as canvas
from .gradescope import export as gradescope
from .roster import Roster, by_student, describe, entries_of

MAX_OUTER_FOLDERS = 3


def read_class(path: Path, assignment: str) -> Roster:
    """List the submissions, reading none of their files yet."""
    try:
        entries = _without_outer_folders(entries_of(_open(path)), assignment)
        roster = gradescope.read(entries, path) or canvas.read(entries)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if not roster:
        roster = folders.read(entries, assignment)
        if any(map(gradescope.FOLDER.fullmatch, entries)):
            roster.warnings.insert(0, gradescope.NO_METADATA)
    if not roster.submissions:
        raise InputError(
            f"{path}: no submissions found. Give Gradescope's export, a Canvas download, or a"
            " folder with one Python file, folder or zip for each student."
        )
    for student, submissions in by_student(roster.submissions):
        if len(submissions) > 1:
            labels = ", ".join(submission.label for submission in submissions)
            roster.warnings.append(
                f"{describe(student)} has {len(submissions)} submissions ({labels}):"
                f" {submissions[-1].label} counts."
            )
    return roster


def _open(path: Path) -> Folder:
    if path.is_dir():
        return on_disk(path)
    if path.exists() and not path.is_file():
        raise InputError(f"{path}: this is neither a folder nor a zip.")
    try:
        return in_zip(zipfile.ZipFile(path))
    except ZIP_ERRORS:
        raise InputError(
            f"{path}: this is neither a folder nor a whole zip. Unpack any other kind of"
            " archive, or download the class's export again."
        ) from None


def _without_outer_folders(entries: Listing, assignment: str) -> Listing:
    for _ in range(MAX_OUTER_FOLDERS):
        if len(entries) != 1:
            break
        ((label, only),) = entries.items()
        if not isinstance(only, Folder) or gradescope.FOLDER.fullmatch(label):
            break
        inside = entries_of(only)
        files = [name.lower() for name, entry in inside.items() if isinstance(entry, File)]
        one_file = len(files) == len(inside) <= 1 and not canvas.read(inside)
        if one_file or f"{assignment}.py" in files:  # a class of one
            break
        entries = inside
    return entries
