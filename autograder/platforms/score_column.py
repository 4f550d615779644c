"""What every kind of gradebook is read into: an assignment's column, and whose each row is."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from autograder.files import InputError

from .matching import Enrolled
from .spreadsheets import heading_key

ASSIGNMENT_ID = re.compile(r"[(（](\d+)[)）]$")  # Canvas puts it after the title
_NUMBER = re.compile(r"[-+]?(\d{1,9}([.,]\d*)?|[.,]\d+)([eE][-+]?0?\d)?")
_DECIMAL = re.compile(r"-?\d+([.,])\d{1,2}")


@dataclass(frozen=True)
class ScoreColumn:
    """Rows and columns are indexes into the table, whose row 0 is the header."""

    index: int
    enrolled: dict[int, Enrolled]  # by row
    points: dict[int, float | None]  # what each student's cell is out of
    decimal_mark: str
    import_columns: set[int]  # those that an import needs beside this one
    import_separator: str
    how_to_give_points: str
    points_row: int | None = None
    loose_numbers: tuple[float, ...] = ()  # in this column, in rows that are nobody's
    questions: tuple[str, ...] = ()  # the headings of those that it is the sum of
    locked: frozenset[int] = frozenset()
    capped: bool = False  # whether the platform refuses a score above the points
    notes: list[str] = field(default_factory=list)  # for the instructor


def choose_column(choices: dict[int, str], titles: list[str], column: str | None) -> int:
    """The one named `column`, or else the one named by any of `titles`."""
    wanted = [column] if column else titles
    keys = set(map(heading_key, wanted))
    found = [index for index, title in choices.items() if column and title == column.strip()] or [
        index
        for index, title in choices.items()
        if keys & {heading_key(name) for name in (title, *ASSIGNMENT_ID.split(title)) if name}
    ]
    if len(found) == 1:
        return found[0]
    listed = "".join(f"\n  {choices[index]}" for index in found or choices)
    raise InputError(
        f"{'several columns are' if found else 'no column is'} named"
        f" {' or '.join(map(repr, dict.fromkeys(wanted)))}. Choose one with --column:"
        + (listed or "\n  (there are none: add the assignment, and export again)")
    )


def cells_by_heading(keys: list[str], row: list[str]) -> dict[str, str]:
    """Of two columns with one heading, the first counts."""
    return dict(zip(reversed(keys), map(str.strip, reversed(row)), strict=True))


def number_in(cell: str) -> float | None:
    text = re.sub(r"\s", "", unicodedata.normalize("NFKC", cell))
    text = text.removeprefix("'").replace("−", "-").replace("٫", ".")
    if re.fullmatch(r"\d{1,3}(,\d{3})+\.\d+|\d{1,3}(\.\d{3})+,\d+", text):
        text = re.sub(r"[.,](?=.*[.,])", "", text)
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def points_in(cell: str, heading: str) -> float | None:
    """None if the cell is empty."""
    points = number_in(cell)
    could_be_thousands = re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", cell.strip())
    if cell.strip() and (points is None or points < 0 or could_be_thousands):
        raise InputError(f"{heading} is {cell!r}. Write it plainly, such as 1000 or 12.5.")
    return points


def points_by_row(cells: dict[int, str], heading: str) -> dict[int, float | None]:
    """From a column that repeats them in every row. An empty cell has the same as the others."""
    points = {row: points_in(cell, heading) for row, cell in cells.items()}
    given = set(points.values()) - {None}
    return dict.fromkeys(points, given.pop()) if len(given) == 1 else points


def decimal_mark(cells: Iterable[str], otherwise: str = ".") -> str:
    numbers = (_DECIMAL.fullmatch(cell.strip()) for cell in cells)
    return next((each[1] for each in numbers if each), otherwise)
