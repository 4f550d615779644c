"""Fills in one column of a gradebook exported from Canvas, ready to be imported again."""

import csv
import io
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from autograder.files import InputError, read_text
from autograder.model.policy import Student

from ..matching import Enrolled, match
from ..roster import describe
from ..spreadsheets import format_points, write_csv

MAX_TITLE_ROWS = 50
MAX_ROWS = 100_000
SEPARATORS = ",;\t|"
NAMES = {"student", "studentname", "lastname", "firstname"}
IDS = {"id", "sisuserid", "sisloginid", "email", "emailaddress"}
NOT_ASSIGNMENTS = NAMES | IDS | {"section", "integrationid", "rootaccount", ""}

_ASSIGNMENT_ID = re.compile(r"[(（](\d+)[)）]$")
_DECIMAL = re.compile(r"-?\d+([.,])\d{1,2}")


@dataclass(frozen=True)
class Gradebook:
    rows: list[list[str]]  # the header first
    separator: str
    column: int
    points: float | None
    enrolled: dict[int, Enrolled]  # by row

    @classmethod
    def read(cls, path: Path, titles: list[str], column: str | None) -> "Gradebook":
        """Find the column named `column`, or else the one named by any of `titles`."""
        text = read_text(path)
        try:
            rows, separator = _table(text)
            points = next(filter(_is_points_row, rows), [""] * len(rows[0]))
            index = _find_column(rows[0], points, titles, column)
            return cls(rows, separator, index, _points(points[index]), _enrolled(rows))
        except InputError as error:
            raise InputError(f"{path}: {error}") from None

    def fill(
        self, grades: list[tuple[Student, str, float | None]], total: float, out: Path
    ) -> list[str]:
        """Write the filled copy, and return what the instructor should know about it.

        `grades` has each student, their submission's label, and their score if they have one.
        """
        rows, lines = [row.copy() for row in self.rows], []
        scale = self.points / total if self.points and total else 1
        if self.points is not None and self.points != total:
            lines.append(
                f"{rows[0][self.column].strip()} is out of {format_points(self.points)} and the"
                f" assignment out of {format_points(total)}, so the scores are"
                f" {'not scaled' if scale == 1 else 'scaled'}."
            )
        mark, replaced = self._decimal_mark(), 0
        matches = match([student for student, _, _ in grades], self.enrolled)
        for (student, label, earned), row in zip(grades, matches, strict=True):
            if isinstance(row, str):
                lines.append(f"Not matched: {describe(student)}, {label}: {row}.")
            elif earned is None:
                lines.append(f"Left as it was, since the grader failed: {describe(student)}.")
            elif (before := rows[row][self.column].strip()).upper() == "EX":
                lines.append(f"Left as excused: {describe(student)}.")
            else:
                score = format_points(earned * scale)
                number = before.replace(",", ".")
                unpadded = number.rstrip("0").rstrip(".") if "." in number else number
                replaced += unpadded not in ("", score)
                rows[row][self.column] = score.replace(".", mark)
        if replaced:
            lines.append(f"Scores already in the column that were changed: {replaced}.")
        for row in sorted(self.enrolled.keys() - set(matches)):
            if (student := self.enrolled[row].student).name != "Student, Test":  # Canvas's own
                lines.append(f"No submission matched: {describe(student)}.")
        write_csv(rows, out, ";" if self.separator == ";" else ",")  # Canvas takes only these.
        return lines

    def _decimal_mark(self) -> str:
        columns = [i for i, title in enumerate(self.rows[0]) if _key(title) not in NOT_ASSIGNMENTS]
        numbers = (_DECIMAL.fullmatch(row[i].strip()) for row in self.rows[1:] for i in columns)
        return next((each[1] for each in numbers if each), "," if self.separator == ";" else ".")


def _key(title: str) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", title).casefold())


def _is_points_row(row: list[str]) -> bool:
    return any(_key(cell) == "pointspossible" for cell in row)


def _table(text: str) -> tuple[list[list[str]], str]:
    """The rows from the header on, without empty ones, and their separator."""
    lines = text.split("\n", MAX_TITLE_ROWS + 1)
    for start, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        for separator in SEPARATORS:
            keys = {_key(cell) for cell in line.split(separator)}
            if keys & NAMES and keys & IDS:
                return _rows("\n".join(lines[start:]), separator, start), separator
    raise InputError(
        "no header with the columns Student and ID. Export the gradebook from Canvas as CSV."
    )


def _rows(text: str, separator: str, skipped: int) -> list[list[str]]:
    padded = f'{separator} "' in text and f'{separator}"' not in text
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=padded, strict=True
    )
    rows: list[list[str]] = []
    try:
        for row in reader:
            width = len(rows[0] if rows else row)
            if "".join(row[width:]).strip():
                raise csv.Error("it has more cells than the header")
            if len(rows) > MAX_ROWS:
                raise csv.Error(f"the limit is {MAX_ROWS:,} rows")
            if "".join(row).strip():
                rows.append(row[:width] + [""] * (width - len(row)))
    except csv.Error as error:
        raise InputError(
            f"line {skipped + reader.line_num} cannot be read: {error}. Check its quotation marks,"
            " or export the gradebook again."
        ) from None
    return rows


def _find_column(
    header: list[str], points: list[str], titles: list[str], column: str | None
) -> int:
    choices = {
        index: title.strip()
        for index, title in enumerate(header)
        if _key(title) not in NOT_ASSIGNMENTS and _key(points[index]) != "readonly"
    }
    wanted = [column] if column else titles
    keys = set(map(_key, wanted))
    found = [index for index, title in choices.items() if column and title == column.strip()] or [
        index
        for index, title in choices.items()
        if keys & {_key(name) for name in (title, *_ASSIGNMENT_ID.split(title)) if name}
    ]
    if len(found) == 1:
        return found[0]
    listed = "".join(f"\n  {choices[index]}" for index in found or choices)
    raise InputError(
        f"{'several columns are' if found else 'no column is'} named"
        f" {' or '.join(map(repr, dict.fromkeys(wanted)))}. Choose one with --column:"
        + (listed or "\n  (there are none: add the assignment in Canvas, and export again)")
    )


def _points(cell: str) -> float | None:
    text = re.sub(r"\s", "", cell)
    if not text:
        return None
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+|\d{1,3}(\.\d{3})+,\d+", text):
        text = re.sub(r"[.,](?=.*[.,])", "", text)
    could_be_thousands = re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", text)
    if could_be_thousands or not re.fullmatch(r"\d{1,9}([.,]\d+)?", text):
        raise InputError(f"Points Possible is {cell!r}. Write it plainly, such as 1000 or 12.5.")
    return float(text.replace(",", "."))


def _enrolled(rows: list[list[str]]) -> dict[int, Enrolled]:
    keys, enrolled = [_key(title) for title in rows[0]], {}
    for index, row in enumerate(rows):
        cells = dict.fromkeys(NAMES | IDS, "")
        cells.update(zip(reversed(keys), map(str.strip, reversed(row)), strict=True))
        if row == rows[0] or _is_points_row(row) or not any(cells[key] for key in NAMES | IDS):
            continue  # The posting row has no name and no id.
        parts = ", ".join(filter(None, (cells["lastname"], cells["firstname"])))
        name = cells["student"] or cells["studentname"] or parts
        student = Student(
            name, cells["sisuserid"], cells["email"] or cells["emailaddress"], cells["id"]
        )
        enrolled[index] = Enrolled(student, cells["sisloginid"])
    if not enrolled:
        raise InputError("there are no students below the header.")
    # Canvas gives every student an id, so a row such as "Total" is nobody.
    with_ids = {
        index: each
        for index, each in enrolled.items()
        if each.login or each.student != Student(each.student.name)
    }
    return with_ids or enrolled
