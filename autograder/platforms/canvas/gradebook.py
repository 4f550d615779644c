"""Reads a gradebook exported from Canvas, or a class list laid out like one."""

import re

from autograder.files import InputError
from autograder.model.metadata import Student

from ..matching import Enrolled
from ..score_column import (
    ASSIGNMENT_ID,
    ScoreColumn,
    cells_by_heading,
    choose_column,
    decimal_mark,
    number_in,
    points_in,
)
from ..spreadsheets import Table, heading_key

NAMES = {"student", "studentname", "lastname", "firstname"}
IDS = {"id", "sisuserid", "sisloginid", "email", "emailaddress"}
IDENTIFYING = NAMES | IDS | {"section", "integrationid", "rootaccount"}
TEST_STUDENT = "Student, Test"  # Canvas's own

_IN_BRACKETS = re.compile(r"\s*[(（]\D+[)）]\s*")  # as "(read only)" is in any language


def is_header(row: list[str]) -> bool:
    keys = set(map(heading_key, row))
    return bool(keys & NAMES and keys & IDS)


def read(table: Table, titles: list[str], column: str | None) -> ScoreColumn:
    rows, header = table.rows, table.rows[0]
    keys = [heading_key(title) for title in header]
    assignments = [index for index, key in enumerate(keys) if key and key not in IDENTIFYING]
    people = {index: _person(keys, row) for index, row in enumerate(rows) if row != header}
    points_row, notes = _points_row(table, people, assignments)
    points = rows[points_row] if points_row else [""] * len(header)
    choices = {i: header[i].strip() for i in assignments if not _read_only(header[i], points[i])}
    index = choose_column(choices, titles, column)

    named = {row: it for row, it in people.items() if row != points_row and it.student.name}
    # Canvas gives every student an id, so a row such as "Total" is nobody.
    enrolled = {row: it for row, it in people.items() if row != points_row and _has_id(it)} or named
    loose = (number_in(rows[row][index]) for row in people if row not in enrolled)
    semicolons = table.separator == ";"
    scores = (row[i] for row in rows[1:] for i in assignments)
    return ScoreColumn(
        index,
        enrolled,
        dict.fromkeys(enrolled, points_in(points[index], "Points Possible")),
        decimal_mark(scores, "," if semicolons else "."),
        import_columns={i for i, key in enumerate(keys) if key in IDENTIFYING},
        import_separator=";" if semicolons else ",",  # Canvas takes only these.
        how_to_give_points="Put them in a row named Points Possible, below the header.",
        points_row=points_row,
        loose_numbers=tuple(filter(None, loose)),
        notes=notes,
    )


def _person(keys: list[str], row: list[str]) -> Enrolled:
    cells = dict.fromkeys(NAMES | IDS, "") | cells_by_heading(keys, row)
    parts = ", ".join(filter(None, (cells["lastname"], cells["firstname"])))
    name = cells["student"] or cells["studentname"] or parts
    email = cells["email"] or cells["emailaddress"]
    return Enrolled(Student(name, cells["sisuserid"], email, cells["id"]), cells["sisloginid"])


def _has_id(person: Enrolled) -> bool:
    return bool(person.login) or person.student != Student(person.student.name)


def _points_row(
    table: Table, people: dict[int, Enrolled], assignments: list[int]
) -> tuple[int | None, list[str]]:
    """The row, and a note if it is a guess. It has numbers and no id, and is above the students."""
    rows = table.rows
    for row in people:
        if any(heading_key(cell) == "pointspossible" for cell in rows[row]):
            return row, []
    nobody = [
        row
        for row, person in people.items()
        if not _has_id(person) and any(number_in(rows[row][i]) is not None for i in assignments)
    ]
    for row in nobody:
        if any(_IN_BRACKETS.fullmatch(rows[row][i]) for i in assignments):
            return row, []
    first = next((row for row, it in people.items() if _has_id(it) or "," in it.student.name), 0)
    above = [row for row in nobody if row < first]
    if len(above) > 1:
        lines = " and ".join(str(table.lines[row]) for row in above[:2])
        raise InputError(
            f"lines {lines} may each hold the points. Name the right one Points Possible."
        )
    if not above:
        return None, []
    label = people[above[0]].student.name or "which has no label"
    return above[0], [
        f"Took the gradebook's line {table.lines[above[0]]} ({label}) for its points."
    ]


def _read_only(title: str, points: str) -> bool:
    """Such a column has words for its points. An assignment's own column with words is an error."""
    words = re.fullmatch(r"\D+", points.strip())
    return bool(_IN_BRACKETS.fullmatch(points) or words and not ASSIGNMENT_ID.search(title.strip()))
