"""The sheet of the staff's marks: reads one that is filled in, and writes one to fill in."""

import re
import unicodedata
from decimal import ROUND_HALF_UP, Decimal
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from autograder.files import InputError
from autograder.model.manifest import Manifest
from autograder.model.metadata import Student
from autograder.model.tests import points
from autograder.platforms.spreadsheets import Table, heading_key, read_table, text_cell, write_csv

from .graded import Marks

LONGEST_REASON = 10_000
WHO = {
    "name": ("name", "student", "studentname", "fullname"),
    "sid": ("sid", "studentid", "sisuserid", "idnumber"),
    "email": ("email", "emailaddress"),
    "id": ("id",),
}
DECISIONS = ("adjustment", "override", "reason")
FOR_THE_MARKER = ("submission", "")  # columns that are not read, and need no warning
Column = str | int  # one of WHO or DECISIONS, or a task's number

_FIELDS = {word: field for field, words in WHO.items() for word in words}
_FIELDS |= {word: field for field in DECISIONS for word in (field, f"{field}s")}
_TASK = re.compile(r"(?i)task[\W_]*(\d{1,6})(?![.,]?\d)|(\d{1,6})$")
_OUT_OF = re.compile(r"(?i)[(\[]\s*out[ _]of[ _]([\d.]+)\s*[)\]]$")
_NUMBER = re.compile(
    r"(?i)([-+]?)((?:\d{1,9}(?:[.,]\d*)?|[.,]\d+)(?:e[-+]0\d)?)(?:/(\d+\.?\d*))?(?:points?|pts?)?"
)
_COMMENT = re.compile(r"(?i)(?:comment|note|feedback|remark|reason)s?$")
_SUMMARIES = ("total", "totals", "sum", "average", "mean", "median")


class Row(NamedTuple):
    place: str  # the file and line
    who: Student  # as typed; the column `id` is in `account`
    marks: Marks


def read_marks(path: Path, manifest: Manifest) -> tuple[list[Row], list[str]]:
    """The rows that hold any mark, and warnings."""

    def is_header(cells: list[str]) -> bool:
        found = {_column(cell, manifest) for cell in cells} - {None}
        return bool(found & WHO.keys() and found - WHO.keys())

    table = read_table(path, is_header) or read_table(path, _names_students)
    if not table:
        raise InputError(
            f"{path}: no header with name, sid or email. Start from the marks.csv in --out."
        )
    header, *body = table.rows
    columns, unread = _columns(path, table, manifest)
    known = ", ".join([*(f"Task {task.number}" for task in manifest.by_hand), *DECISIONS])
    for heading in unread:
        if close := get_close_matches(heading_key(heading), DECISIONS, 1, 0.7):
            raise InputError(f"{path}: there is no column {heading}. Did you mean {close[0]}?")
    if not columns.keys() - WHO.keys():
        raise InputError(f"{path}: no column holds marks. They go in: {known}.")
    rows, warnings = [], []
    for cells, line in zip(body, table.lines[1:], strict=True):
        place, values = f"{path}, line {line}", {c: cells[i].strip() for c, i in columns.items()}
        who = heading_key("".join(values.get(field, "") for field in WHO))
        if who in _SUMMARIES:
            warnings.append(f"{place} is taken for the class's {who}, and not for a student.")
        elif cells != header and (row := _row(place, values, manifest)).marks:
            rows.append(row)
    if listed := ", ".join(each for each in unread if heading_key(each) not in FOR_THE_MARKER):
        warnings.append(f"{path}: these columns were not read: {listed}. Marks go in: {known}.")
    return rows, warnings


def _columns(path: Path, table: Table, manifest: Manifest) -> tuple[dict[Column, int], list[str]]:
    """Where each is, and the headings of the others that hold anything."""
    header, *body = table.rows
    columns, unread = dict[Column, int](), []
    for index, heading in enumerate(header):
        if (column := _column(heading, manifest)) is None:
            unread += [heading.strip()] * any(row[index].strip() for row in body)
        elif columns.setdefault(column, index) != index:
            first = header[columns[column]]
            raise InputError(f"{path}: {first} and {heading} are one column. Keep one of them.")
        elif isinstance(column, int):
            _check_heading(path, heading.strip(), column, manifest)
    return columns, unread


def _check_heading(path: Path, heading: str, number: int, manifest: Manifest) -> None:
    """The tasks may have changed since the sheet was written."""
    stated, most = _OUT_OF.search(heading), points(_most(number, manifest))
    title = heading_key(_TASK.sub("", _OUT_OF.sub("", heading), 1))
    named = [task.number for task in manifest.by_hand if title == heading_key(task.title)]
    if named and number not in named:
        change = f"that is now Task {named[0]}"
    elif stated and stated[1] != most:
        change = f"Task {number} is now out of {most}"
    else:
        return
    raise InputError(
        f"{path}: the heading says {heading}, but {change}. Bring the marks and the heading up to"
        " date."
    )


def _names_students(cells: list[str]) -> bool:
    return any(_FIELDS.get(heading_key(cell)) in WHO for cell in cells)


def _column(heading: str, manifest: Manifest) -> Column | None:
    words = _OUT_OF.sub("", unicodedata.normalize("NFKC", heading).strip(" \t\"'")).strip()
    numbered = _TASK.match(words)
    for task in manifest.by_hand:
        is_named = heading_key(words) == heading_key(task.title) and words
        if numbered and int(numbered[1] or numbered[2]) == task.number:
            is_titled = heading_key(words).endswith(heading_key(task.title))
            return None if _COMMENT.search(words) and not is_titled else task.number
        if is_named:
            return _FIELDS.get(heading_key(words), task.number)
    return _FIELDS.get(heading_key(words))


def _most(column: Column, manifest: Manifest) -> int:
    return next((t.cents for t in manifest.by_hand if t.number == column), manifest.whole_cents)


def _row(place: str, cells: dict[Column, str], manifest: Manifest) -> Row:
    numbers = {}
    for column, cell in cells.items():
        if cell and column not in (*WHO, "reason"):
            try:
                numbers[column] = _cents(cell, column, _most(column, manifest))
            except ValueError as error:
                title = f"Task {column}" if isinstance(column, int) else column
                raise InputError(f"{place}: {title} is {cell[:40]!r}. {error}") from None
    if "adjustment" in numbers and "override" in numbers and numbers.pop("adjustment"):
        raise InputError(f"{place}: an override is the final score, so it takes no adjustment.")
    if len(reason := cells.get("reason", "")) > LONGEST_REASON:
        raise InputError(f"{place}: the reason is over {LONGEST_REASON:,} characters.")
    by_hand = {task: cents for task, cents in numbers.items() if isinstance(task, int)}
    reason = re.sub(r"(?m)(^|;)'(?=\s*[-=+@])", r"\1", reason)  # as `text_cell` guards it
    marks = Marks(by_hand, numbers.get("adjustment") or None, numbers.get("override"), reason)
    name, sid, email, account = (cells.get(field, "") for field in WHO)
    return Row(place, Student(name, sid, email, account=account), marks)


def _cents(cell: str, column: Column, most: int) -> int:
    text = re.sub(r"^['=]|\s", "", unicodedata.normalize("NFKC", cell))
    text = re.sub(r"^[−–]|^\((.*)\)$", r"-\1", text)  # accountants put a loss in brackets
    if not (number := _NUMBER.fullmatch(text)):
        raise ValueError("Write points as a plain number, such as 7.5, or leave the cell empty.")
    sign, digits, out_of = number.groups()
    value = Decimal(sign + digits.replace(",", "."))
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits) and abs(value) * 1000 <= 2 * most / 100:
        raise ValueError("That can be read two ways. Write it with no thousands mark, as 1000.")
    cents = int((100 * value).to_integral_value(ROUND_HALF_UP))
    if out_of and (column == "adjustment" or Decimal(out_of) * 100 != most):
        raise ValueError(f"Write just the points, which are out of {points(most)}.")
    if isinstance(column, int) and not 0 <= cents <= most:
        raise ValueError(
            f"It must be from 0 to {points(most)}. Put anything beyond under adjustment."
        )
    if column == "override" and sign:
        raise ValueError("An override is the whole score. Put a change under adjustment.")
    return cents


def write_marks(students: list[tuple[Student, str, Marks]], manifest: Manifest, path: Path) -> None:
    """A row for each student, with their submission's label and the marks that they have."""

    def number(cents: int | None) -> str:
        return "" if cents is None else points(cents)

    tasks = [f"Task {t.number}: {t.title} (out of {points(t.cents)})" for t in manifest.by_hand]
    rows = [[*WHO, "submission", *map(text_cell, tasks), *DECISIONS]]
    for who, label, marks in students:
        words = who.name, who.sid, who.email, who.canvas_id or who.account
        by_hand = [marks.by_hand.get(task.number) for task in manifest.by_hand]
        rows.append(
            [
                *map(text_cell, [*words, label]),
                *map(number, [*by_hand, marks.adjustment, marks.override]),
                "\n".join(map(text_cell, marks.reason.split("\n"))),
            ]
        )
    write_csv(rows, path)
