"""Reads Moodle's offline grading worksheet.

Its headings are in the site's language. English ones are known by name, and others by what their
columns hold and by Moodle's order: identifier, name, other details, grade, maximum, times.
"""

import re

from autograder.files import InputError
from autograder.model.metadata import Student

from ..matching import Enrolled
from ..score_column import ScoreColumn, choose_column, decimal_mark, number_in, points_by_row
from ..spreadsheets import Table, heading_key

ROLES = {
    "identifier": "identifier",
    "fullname": "name",
    "emailaddress": "email",
    "idnumber": "sid",
    "username": "login",
    "group": "group",
    "grade": "grade",
    "maximumgrade": "maximum",
    "scale": "scale",
    "gradecanbechanged": "unlocked",
    "lastmodifiedgrade": "modified",
}
NO = (
    "no nein non não nee nej nei ei nie ne nē nem nu ez hayır không tidak hapana false нет ні не"
    " όχι לא لا خیر नहीं ไม่ ไม่ใช่ いいえ 否 不 아니오 아니요"
).split()

Columns = list[list[str]]  # each column's cells, for the students' rows only

_IDENTIFIER = re.compile(r"([^\W\d_][^\d@]{1,40})(\d{1,18})")
_IN_BRACKETS = re.compile(r"[(（]([^(（]+)[)）]$")
_TIME = re.compile(r"-|.{0,60}\d[:.]\d\d.{0,40}")


def is_header(row: list[str]) -> bool:
    return {"identifier", "grade"} <= set(map(heading_key, row))


def is_translated_header(row: list[str], below: list[str]) -> bool:
    cells = [cell.strip() for cell in below if cell.strip()]
    return len(row) >= len(cells) > 2 and bool(_IDENTIFIER.fullmatch(cells[0]))


def read(table: Table, titles: list[str], column: str | None) -> ScoreColumn:
    header = [title.strip() for title in table.rows[0]]
    keys = [heading_key(title) for title in header]
    english = is_header(header)
    at = {ROLES[key]: i for i, key in reversed(list(enumerate(keys))) if english and key in ROLES}
    if not english:
        at["identifier"] = _identifier_column(table.rows[1])
    numbers = {
        row: found[2]
        for row, cells in enumerate(table.rows)
        if row and (found := _IDENTIFIER.fullmatch(cells[at["identifier"]].strip()))
    }
    if not numbers:
        raise InputError('no row has an identifier such as "Participant 31".')
    columns = [[table.rows[row][i].strip() for row in numbers] for i in range(len(header))]
    if column:
        others = {i: title for i, title in enumerate(header) if title and i != at["identifier"]}
        at["grade"] = choose_column({at["grade"]: "Grade"} if english else others, [], column)
    if "maximum" not in at:
        at |= _grade_columns(header, columns, at.get("grade"))
    if not english:
        at |= _other_columns(header, columns, at["identifier"], at["grade"])
    if "scale" in at:
        raise InputError(
            "this assignment is graded on a scale, which scores cannot fill. Set its grade type to"
            " Point in Moodle, and download the worksheet again."
        )

    def cell(row: int, role: str) -> str:
        return table.rows[row][at[role]].strip() if role in at else ""

    if english:
        groups, locks = ([at[role]] if role in at else [] for role in ("group", "unlocked"))
    else:
        groups = [i for i in range(at["identifier"], at["grade"]) if i not in at.values()]
        locks = list(range(len(header)))[at["grade"] + 2 : at["grade"] + 4]
    enrolled = {}
    for row, number in numbers.items():
        name = cell(row, "name") or cell(row, "identifier")
        student = Student(name, cell(row, "sid"), cell(row, "email"), account=number)
        teams = tuple(table.rows[row][i].strip() for i in groups)
        enrolled[row] = Enrolled(student, cell(row, "login"), cell(row, "identifier"), teams)
    notes = [] if english else [f"Took {header[at['grade']]} for the grade in Moodle's worksheet."]
    if "modified" not in at:
        notes.append("Found no column Last modified (grade). Moodle imports no file without it.")
    return ScoreColumn(
        at["grade"],
        enrolled,
        points_by_row({row: cell(row, "maximum") for row in enrolled}, "Maximum Grade"),
        decimal_mark(cell(row, role) for role in ("maximum", "grade") for row in enrolled),
        import_columns={at[role] for role in ("identifier", "name", "modified") if role in at},
        import_separator=",",  # what Moodle expects unless it is told otherwise
        how_to_give_points="Download the worksheet again, and keep its column Maximum Grade.",
        locked=frozenset(
            row for row in enrolled for i in locks if table.rows[row][i].strip().lower() in NO
        ),
        capped=True,
        notes=notes,
    )


def _identifier_column(row: list[str]) -> int:
    return next((i for i, cell in enumerate(row) if _IDENTIFIER.fullmatch(cell.strip())), 0)


def _grade_columns(header: list[str], columns: Columns, chosen: int | None) -> dict[str, int]:
    """The grade is just before its maximum, or its scale, which is the same in every row."""
    constant = {i: cells[0] for i, cells in enumerate(columns) if i and len(set(cells)) == 1}
    maxima = {i for i, cell in constant.items() if number_in(cell)}
    scales = [i for i, cell in constant.items() if "\n" in cell]
    found = [
        i - 1
        for i in maxima
        if i + 1 not in maxima  # or else everyone has the same grade
        and all(cell in ("", "-") or number_in(cell) is not None for cell in columns[i - 1])
    ]
    if chosen is None and not found and scales:
        chosen = scales[0] - 1
    if chosen is None and len(found) != 1:
        raise InputError(
            "this looks like Moodle's worksheet, but its column of grades is in doubt. It needs"
            " points, not a scale. Choose one with --column:"
            + "".join(f"\n  {header[i]}" for i in sorted(found) or range(1, len(header)))
        )
    grade = found[0] if chosen is None else chosen
    if grade + 1 in maxima or grade + 1 in scales:
        return {"grade": grade, "maximum" if grade + 1 in maxima else "scale": grade + 1}
    return {"grade": grade}


def _other_columns(header: list[str], columns: Columns, first: int, grade: int) -> dict[str, int]:
    at: dict[str, int] = {}
    for i in range(first + 1, grade):
        cells = list(filter(None, columns[i]))
        if cells and all("@" in cell for cell in cells):
            at.setdefault("email", i)
        elif cells and len(set(cells)) == len(cells) and all(map(_is_id, cells)):
            at.setdefault("sid", i)
    # With blind marking the status is in the name's place: it repeats, or has parts.
    names = columns[first + 1] if first + 2 < grade else []
    varied = 2 * len(set(names)) > len(names) and not any(" - " in name for name in names)
    if first + 1 not in at.values() and (varied or "email" in at):
        at["name"] = first + 1

    later = range(len(header) - 1, grade, -1)  # The submission's time comes before the grade's.
    bracketed = {i: found[1] for i in later if (found := _IN_BRACKETS.search(header[i]))}
    times = [
        *(i for i, words in bracketed.items() if heading_key(words) == heading_key(header[grade])),
        *(i for i in bracketed if all(_TIME.fullmatch(cell or "-") for cell in columns[i])),
        *(i for i in later if i > grade + 1 and all(map(_TIME.fullmatch, columns[i]))),
        *bracketed,
    ]
    return at | ({"modified": times[0]} if times else {})


def _is_id(cell: str) -> bool:
    return " " not in cell and any(map(str.isdigit, cell))
