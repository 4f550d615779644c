"""Finds who handed in what: in Gradescope's export, a Canvas download, or a plain folder."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from autograder.files import InputError
from autograder.sandbox.unpack import is_clutter

from .export_files import ZIP_ERRORS, File, Folder, Listing, open_export, pack
from .gradescope_entries import Entry, read_gradescope_entries
from .model import Roster, Student, Submission
from .students import by_student, describe

MAX_OUTER_FOLDERS = 3
SUFFIXES = {".py", ".ipynb", ".zip"}  # of a file that is one student's whole submission
WINDOWS_CLUTTER = {"thumbs.db", "desktop.ini"}

_METADATA = re.compile(r"submission_metadata\.ya?ml(\.txt)?", re.IGNORECASE)
_GRADESCOPE_FOLDER = re.compile(r"submission_\d+")
_CANVAS_FILE = re.compile(
    r"(?:(?P<student>.*?)_)??(?P<late>(?:LATE|late)_)?(?P<id>\d+)_"
    r"(?:(?P<upload>\d{1,30})_(?P<file>.+)|(?:text|link)\.html)"
)
_RESUBMITTED = re.compile(r"(?<=.)(?:-\d{1,2}|-[0-9a-f]{8}-[-0-9a-f]{27})+(?=\.\w+$|$)")


def read_class(path: Path, name: str) -> Roster:
    """List the submissions to the assignment `name`, reading none of their files yet."""
    export = _Export(path, name)
    try:
        export.read(open_export(path))
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}.") from None
    if not export.submissions:
        raise InputError(
            f"{path}: no submissions found. Give Gradescope's export, a Canvas download, or a"
            " folder with one Python file, folder or zip for each student."
        )
    for student, submissions in by_student(export.submissions):
        if len(submissions) > 1:
            labels = ", ".join(submission.label for submission in submissions)
            export.warnings.append(
                f"{describe(student)} has {len(submissions)} submissions ({labels}):"
                f" {submissions[-1].label} counts."
            )
    return Roster(export.submissions, export.warnings)


class _Export:
    def __init__(self, path: Path, assignment: str) -> None:
        self.path, self.assignment = path, assignment
        self.submissions: list[Submission] = []
        self.warnings: list[str] = []

    def read(self, root: Folder) -> None:
        entries = self.without_outer_folders(_visible(root))
        metadata = next(filter(_METADATA.fullmatch, entries), "")
        if isinstance(file := entries.get(metadata), File):
            del entries[metadata]
            self.read_gradescope(entries, self.read_metadata(metadata, file))
        elif uploads := _canvas_uploads(entries):
            self.read_canvas(entries, uploads)
        else:
            self.read_plain(entries)

    def without_outer_folders(self, entries: Listing) -> Listing:
        for _ in range(MAX_OUTER_FOLDERS):
            if len(entries) != 1:
                break
            ((label, only),) = entries.items()
            if not isinstance(only, Folder) or _GRADESCOPE_FOLDER.fullmatch(label):
                break
            inside = _visible(only)
            files = [name.lower() for name, entry in inside.items() if isinstance(entry, File)]
            one_file = len(files) == len(inside) <= 1 and not _canvas_uploads(inside)
            if one_file or f"{self.assignment}.py" in files:  # a class of one
                break
            entries = inside
        return entries

    def read_metadata(self, name: str, file: File) -> dict[str, Entry]:
        try:
            with file.open() as content:
                return read_gradescope_entries(content)
        except (InputError, *ZIP_ERRORS) as error:
            raise InputError(f"{self.path / name}: {error}") from None

    def read_gradescope(self, entries: Listing, known: dict[str, Entry]) -> None:
        for label, folder in entries.items():
            entry = known.pop(label, None) if isinstance(folder, Folder) else None
            if not isinstance(folder, Folder):
                self.leave_out(label, "a submission's folder")
            elif entry is None:
                self.warnings.append(
                    f"{label} has no entry in submission_metadata.yml, so it is graded with no"
                    " student's name and no time."
                )
                self.add(label, (Student(label),), folder)
            else:
                if not entry.students:
                    self.warnings.append(f"{label} has no submitters in submission_metadata.yml.")
                students = entry.students or (Student(label),)
                self.add(label, students, folder, entry.earlier, entry.submitted, entry.score)
        for label, entry in known.items():
            owners = ", ".join(map(describe, entry.students)) or "no submitters"
            self.warnings.append(
                f"{label} is in submission_metadata.yml but has no folder, so it is not graded:"
                f" {owners}."
            )

    def read_canvas(self, entries: Listing, uploads: dict[str, list[re.Match[str]]]) -> None:
        for canvas_id, matches in uploads.items():
            files: Listing = {}
            # Of two files with one name, the later upload gets it.
            for match in sorted(matches, key=lambda match: -int(match["upload"] or 0)):
                name = _RESUBMITTED.sub("", match["file"] or match.string)
                files[match.string if name in files else name] = entries.pop(match.string)
            student = Student(_composed(matches[0]["student"] or ""), canvas_id=canvas_id)
            late = {"marked_late": True} if any(match["late"] for match in matches) else {}
            label = f"{student.name}_{canvas_id}".lstrip("_")
            self.add(label, (student,), Folder(files.copy), late.copy)
        for name in entries:
            self.leave_out(name, "named as Canvas names a submission")

    def read_plain(self, entries: Listing) -> None:
        if any(map(_GRADESCOPE_FOLDER.fullmatch, entries)):
            self.warnings.append(
                "There is no submission_metadata.yml, so students' names and times are unknown."
            )
        for label, entry in entries.items():
            if isinstance(entry, Folder):
                self.add(label, (self.student_called(label),), entry)
            elif entry and SUFFIXES.intersection(Path(label.lower()).suffixes):
                stem = re.sub(r"(?i)(\.(py|ipynb|zip|txt))+$", "", label)
                self.add(label, (self.student_called(stem),), Folder(Listing({label: entry}).copy))
            else:
                self.leave_out(label, "a Python file, a notebook, a folder or a zip")

    def student_called(self, stem: str) -> Student:
        assignment = re.escape(self.assignment)
        name = _composed(
            re.sub(rf"(?i)^{assignment}[-_ ]+(?=.)|(?<=.)[-_ ]+{assignment}$", "", stem)
        )
        return Student(name, name if name.isdigit() else "", name if "@" in name else "")

    def leave_out(self, name: str, expected: str) -> None:
        self.warnings.append(f"Left out {name}, which is a link or is not {expected}.")

    def add(
        self,
        label: str,
        students: tuple[Student, ...],
        folder: Folder,
        more: Callable[[], dict[str, Any]] = dict,
        submitted: str = "",
        score: float | None = None,
    ) -> None:
        def metadata() -> dict[str, Any]:
            users = [
                {
                    key: value
                    for key, value in asdict(student).items()
                    if value or key != "canvas_id"
                }
                for student in students
            ]
            known = {"created_at": submitted or None, "users": users, "previous_submissions": []}
            return known | more()

        packer = partial(pack, f"{self.path}: {label}", folder)
        self.submissions.append(Submission(label, students, packer, metadata, submitted, score))


def _visible(folder: Folder) -> Listing:
    return {
        name: entry
        for name, entry in sorted(folder.list().items())
        if not is_clutter(name) and name.lower() not in WINDOWS_CLUTTER
    }


def _canvas_uploads(entries: Listing) -> dict[str, list[re.Match[str]]]:
    """The files of each Canvas ID, or nothing if this is not a Canvas download."""
    uploads: dict[str, list[re.Match[str]]] = {}
    for name in entries:
        if match := _CANVAS_FILE.fullmatch(name):
            uploads.setdefault(match["id"], []).append(match)
    most = 2 * sum(map(len, uploads.values())) >= len(entries)
    # In ada_2025_01_bpe.py and bob_2025_01_bpe.py, the number is nobody's ID.
    shared = any(len({match["student"] for match in each}) > 1 for each in uploads.values())
    return uploads if most and not shared else {}


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # macOS keeps accents apart in file names.
