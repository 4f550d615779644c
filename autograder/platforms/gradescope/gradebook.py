"""Reads the grades that Gradescope exports as CSV, for one assignment or for the whole course."""

import re

from autograder.model.metadata import Student

from ..matching import Enrolled
from ..score_column import ScoreColumn, cells_by_heading, choose_column, decimal_mark, points_by_row
from ..spreadsheets import Table, heading_key

NAMES = {"name", "firstname", "lastname"}
IDS = {"sid", "email"}
MAX_POINTS = "maxpoints"

_QUESTION = re.compile(r"(?is)[\d.]+: .*\((\d+(?:\.\d+)?) pts?\)")  # 1: Autograder (100.0 pts)


def is_header(row: list[str]) -> bool:
    keys = set(map(heading_key, row))
    return bool(keys & NAMES and keys & IDS) and any(key.endswith(MAX_POINTS) for key in keys)


def read(table: Table, titles: list[str], column: str | None) -> ScoreColumn:
    header = [title.strip() for title in table.rows[0]]
    keys = [heading_key(title) for title in header]
    maxima = _maxima(keys)
    questions = {
        i: found for i, title in enumerate(header) if (found := _QUESTION.fullmatch(title))
    }
    if not column and [keys[i] for i in maxima] == ["totalscore"]:
        (index,) = maxima
    else:
        index = choose_column({i: header[i] for i in [*maxima, *questions]}, titles, column)
    maximum, enrolled = maxima.get(index, index), {}
    for row, each in enumerate(table.rows):
        cells = dict.fromkeys(NAMES | IDS, "") | cells_by_heading(keys, each)
        if each != table.rows[0] and (cells["sid"] or cells["email"]):
            name = cells["name"] or f"{cells['firstname']} {cells['lastname']}".strip()
            enrolled[row] = Enrolled(Student(name, cells["sid"], cells["email"]))
    points = {row: table.rows[row][maximum] for row in enrolled}
    if index in questions:
        points = dict.fromkeys(enrolled, questions[index][1])
    is_sum = len(questions) > 1 and index not in questions
    return ScoreColumn(
        index,
        enrolled,
        points_by_row(points, header[maximum]),
        decimal_mark(row[i] for row in table.rows for i in (index, maximum)),
        import_columns={maximum, *(i for i, key in enumerate(keys) if key in NAMES | IDS)},
        import_separator=";" if table.separator == ";" else ",",
        how_to_give_points=f"Put them in the column {header[maximum]}.",
        questions=tuple(header[i] for i in questions if is_sum),
    )


def _maxima(keys: list[str]) -> dict[int, int]:
    """For each column of scores, that of its Max Points."""
    places, maxima = {key: index for index, key in enumerate(keys)}, {}
    for index, key in enumerate(keys):
        wanted = MAX_POINTS if key == "totalscore" else key + MAX_POINTS
        renamed = keys[index + 1 : index + 2] == [MAX_POINTS] and "totalscore" not in places
        if keys[index + 1 : index + 2] == [wanted] or (renamed and key not in NAMES | IDS):
            maxima[index] = index + 1  # Two assignments can have one title.
        elif key and wanted in places:
            maxima[index] = places[wanted]
    return maxima
