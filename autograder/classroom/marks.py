"""Keeps the staff's marks from run to run. A sheet that anyone has edited is never written to."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from autograder.files import InputError
from autograder.model.manifest import Manifest
from autograder.model.metadata import Student
from autograder.model.tests import points
from autograder.platforms.roster import describe

from .directory import Directory, NotFound
from .graded import Grade, Marks
from .marks_sheet import Row, read_marks, write_marks
from .store import digest, read, write

SHEET = "marks.csv"
MOST_PROBLEMS = 10


class Markbook:
    def __init__(self, out: Path, manifest: Manifest, directory: Directory) -> None:
        self.out, self.manifest, self.directory = out, manifest, directory
        self.path = out / "results" / "marks.json"
        self.saved = read(self.path)
        self.sheets: dict[str, str] = self.saved.get("sheets", {})  # the digest of each, by path
        self.marks: dict[Student, Marks] = {}
        self.uploads: dict[Student, str] = {}  # what each had handed in when they were marked
        self.orphans: dict[Student, dict[str, Any]] = {}  # kept in case they come back
        self.causes: dict[Student, str] = {}  # why each of those matches nobody
        self.warnings: list[str] = []

    def open(self, sheets: list[Path]) -> None:
        """The sheets take the place of all earlier marks. Without any, those still hold."""
        if not sheets:
            self.check_saved()
        for record in self.saved.get("students", []):
            self.recall(record)
        if sheets:
            self.apply(sheets)
        for who in self.orphans:
            self.warnings.append(
                f"The marks of {describe(who)} are kept, but not applied: {self.causes[who]} If"
                " they are here under another name or id, put that in their row."
            )

    @property
    def points(self) -> dict[str, int]:
        tasks = {f"Task {t.number} ({t.title})": t.cents for t in self.manifest.by_hand}
        return {"The assignment": self.manifest.whole_cents, **tasks}

    def check_saved(self) -> None:
        again = f"give --marks again ({', '.join(self.sheets) or 'your sheet'})."
        if self.path.exists() and not self.saved:
            raise InputError(f"{self.path} is damaged. Remove it, and {again}")
        if not self.saved.get("students"):
            return
        for what, cents in self.saved["points"].items():
            if self.points.get(what) != cents:
                raise InputError(
                    f"{what} was worth {points(cents)} when marks were given, and has changed."
                    f" Check the marks, and {again}"
                )

    def recall(self, record: dict[str, Any]) -> None:
        who, marks = Student(**record["student"]), _marks_in(record)
        try:
            student = self.checked(self.directory.recall(who), marks)
            if student in self.marks:
                raise NotFound(f"{describe(student)} has other marks.")
        except NotFound as error:
            if not record["absent"]:
                self.orphans[who], self.causes[who] = record, str(error)
                return
            self.directory.add_absent(student := who)  # an earlier run's gradebook told of them
        self.marks[student], self.uploads[student] = marks, record["upload"]

    def checked(self, student: Student, marks: Marks) -> Student:
        if student in self.directory.absent and marks.override is None:
            raise NotFound(f"{describe(student)} has no submission, so only an override applies.")
        return student

    def apply(self, sheets: list[Path]) -> None:
        gone, orphans = Directory(list(self.orphans)), {}
        rows, problems = dict[Student, Row](), list[str]()
        for found, warnings in (read_marks(sheet, self.manifest) for sheet in sheets):
            self.warnings += warnings
            for row in (row for row in found if len(problems) < MOST_PROBLEMS):
                try:
                    student = self.checked(self.directory.find(row.who), row.marks)
                except NotFound as error:
                    try:
                        student = gone.find(row.who)
                        orphans[student] = self.orphans[student] | {"marks": asdict(row.marks)}
                    except NotFound:
                        problems.append(f"{row.place}: {error}{self.directory.suggestion(row.who)}")
                else:
                    rows[student] = _joined(rows[student], row) if student in rows else row
        if problems:
            raise InputError("\n".join([*problems, "No mark was applied."]))
        marks = {student: row.marks for student, row in rows.items()}
        for student, before in self.marks.items():
            if before != marks.get(student):
                del self.uploads[student]
            self.name_losses(student, before, marks.get(student, Marks()))
        for who, record in self.orphans.items():
            if who not in orphans:
                self.name_losses(who, _marks_in(record), Marks())
        self.marks, self.orphans = marks, orphans
        self.sheets = {self.name_of(sheet): digest(sheet.read_bytes()) for sheet in sheets}

    def name_losses(self, student: Student, before: Marks, now: Marks) -> None:
        kept = _parts(now)
        lost = [f"{n} ({points(cents)})" for n, cents in _parts(before).items() if n not in kept]
        if before.reason and not now.reason:
            lost.append(f"reason ({before.reason[:200]})")
        if lost:
            self.warnings.append(
                f"Dropped, as no sheet given as --marks has it: {describe(student)},"
                f" {', '.join(lost)}."
            )

    def name_of(self, sheet: Path) -> str:
        """Within the output folder it is relative, so that the folder can move."""
        path, out = sheet.resolve(), self.out.resolve()
        return str(path.relative_to(out) if path.is_relative_to(out) else path)

    @property
    def absent(self) -> set[Student]:
        """Those who have an override, but no submission."""
        return self.directory.absent & self.marks.keys()

    def save(self, grades: list[Grade]) -> None:
        """Also writes the sheet to fill in, and warns of marks that may be out of date."""
        records = list(self.orphans.values())
        for grade in (grade for grade in grades if grade.marks):
            upload = self.uploads.get(grade.student, grade.graded.upload)
            if upload != grade.graded.upload:
                self.warnings.append(
                    f"{describe(grade.student)} handed in other files after they were marked. The"
                    " marks still hold: look again, and change them or the reason."
                )
            student, marks = asdict(grade.student), asdict(grade.marks)
            absent = grade.student in self.directory.absent
            records.append({"student": student, "marks": marks, "upload": upload, "absent": absent})
        sheet, written = self.out / SHEET, self.saved.get("written")
        if not sheet.exists() or digest(sheet.read_bytes()) == written:
            rows = [(g.student, g.graded.submission.label, g.marks) for g in grades]
            rows += [(who, "", _marks_in(record)) for who, record in self.orphans.items()]
            write_marks(rows, self.manifest, sheet)
            written = digest(sheet.read_bytes())
        for name, applied in ({SHEET: written} | self.sheets).items():
            path = self.out / name
            if path.is_file() and digest(path.read_bytes()) not in (applied, written):
                self.warnings.append(f"{path} has edits that are not applied. Give it as --marks.")
        facts = {"points": self.points, "sheets": self.sheets, "written": written}
        write(self.path, students=records, **facts)


def _marks_in(record: dict[str, Any]) -> Marks:
    by_hand = {int(task): cents for task, cents in record["marks"]["by_hand"].items()}
    return Marks(**record["marks"] | {"by_hand": by_hand})


def _parts(marks: Marks) -> dict[str, int]:
    parts = {f"Task {task}": cents for task, cents in marks.by_hand.items()}
    changes = {"adjustment": marks.adjustment, "override": marks.override}
    return parts | {name: cents for name, cents in changes.items() if cents is not None}


def _joined(first: Row, second: Row) -> Row:
    """Two markers may each fill in their part of one student's marks."""
    one, other = first.marks, second.marks
    parts = _parts(one) | _parts(other)
    clash = not _parts(one).items() <= parts.items() or {"adjustment", "override"} <= parts.keys()
    if clash or (one.adjustment and other.adjustment and one.reason != other.reason):
        raise InputError(
            f"{first.place} and {second.place} give {describe(first.who)} different marks."
        )
    reason = "\n".join(dict.fromkeys(filter(None, [one.reason, other.reason])))
    by_hand = {**one.by_hand, **other.by_hand}
    return first._replace(
        marks=Marks(by_hand, parts.get("adjustment"), parts.get("override"), reason)
    )
