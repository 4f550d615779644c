"""Reads CSV files as spreadsheets save them, and writes ones that they open rightly."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from autograder.files import MAX_TEXT_BYTES, InputError, write_atomically

from .code_pages import read_sheet

MAX_TITLE_ROWS = 50
MAX_ROWS = 100_000
MAX_CELLS = 20_000_000
HEADER_CHARACTERS = 200_000  # enough for the header and the start of the next row
SEPARATORS = ",;\t|"

# A formula can also start after a semicolon, where that is the spreadsheet's separator.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')
_CONTROL = re.compile(r"[\x00-\x1f\x7f]")


class Table(NamedTuple):
    rows: list[list[str]]  # from the header on, all as wide as it, and none empty
    lines: list[int]  # where each row ends in the file
    separator: str


def read_table(path: Path, is_header: Callable[[list[str]], bool]) -> Table | None:
    """None if no row near the top is the header."""
    return find_table(path, lambda row, below: is_header(row))


def find_table(path: Path, is_header: Callable[[list[str], list[str]], bool]) -> Table | None:
    """As `read_table`, for a header that may be known only by the row below it."""
    csv.field_size_limit(MAX_TEXT_BYTES)  # A cell can hold a whole essay.
    lines = read_sheet(path).split("\n", MAX_TITLE_ROWS + 1)
    declared = re.match(r'(?i)"?sep=([^\s"])', lines[0])
    separators = dict.fromkeys(SEPARATORS + (declared[1] if declared else ""))
    top = [line[:HEADER_CHARACTERS] for line in lines]
    for start, line in enumerate(lines[: MAX_TITLE_ROWS + 1]):
        if not heading_key(line[:HEADER_CHARACTERS]):
            continue
        text, widths = "\n".join(top[start:])[:HEADER_CHARACTERS], {}
        for separator in separators:
            rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
            row, below = next(rows), next((each for each in rows if "".join(each).strip()), [])
            # A title has one cell, and may well be a word that the header has too.
            if (width := sum(map(bool, row))) > 1 and is_header(row, below):
                widths[separator] = width
        if widths:
            return _table(
                path, "\n".join(lines[start:]), max(widths, key=widths.__getitem__), start
            )
    return None


def _table(path: Path, text: str, separator: str, skipped: int) -> Table:
    padded = f'{separator} "' in text and f'{separator}"' not in text
    reader = csv.reader(
        io.StringIO(text), delimiter=separator, skipinitialspace=padded, strict=True
    )
    rows, lines, done = list[list[str]](), [], skipped
    try:
        for row in reader:
            width = len(rows[0] if rows else row)
            if "".join(row[width:]).strip():
                raise csv.Error(
                    f"it has more cells than the header. A cell with {separator!r} needs quotes"
                )
            done = skipped + reader.line_num
            if "".join(row).strip():
                rows.append(row[:width] + [""] * (width - len(row)))
                lines.append(done)
            if len(rows) - 1 > MAX_ROWS or len(rows) * width > MAX_CELLS:
                raise InputError(
                    f"{path}: too large: the limit is {MAX_ROWS:,} rows and {MAX_CELLS:,} cells."
                )
    except csv.Error as error:
        raise InputError(
            f"{path}: line {done + 1} cannot be read: {error}. Check its quotation marks, or save"
            " it again as CSV."
        ) from None
    return Table(rows, lines, separator)


def heading_key(heading: str) -> str:
    """The same whatever its case, spaces and punctuation."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", heading).casefold())


def write_csv(rows: Iterable[Sequence[str]], path: Path, separator: str = ",") -> None:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    # Without a byte order mark, Excel garbles accents. With one, Canvas may not know LastName.
    encoding = "utf-8" if text.getvalue().startswith("LastName") else "utf-8-sig"
    try:
        write_atomically(path, text.getvalue().encode(encoding, "replace"))
    except OSError as error:
        raise InputError(
            f"{path}: cannot be written: {error.strerror}. If a spreadsheet has it open, close it."
        ) from None


def text_cell(text: str) -> str:
    """No spreadsheet takes it for a formula."""
    return _FORMULA.sub(r"\1'", _CONTROL.sub(" ", text))


def format_points(points: float) -> str:
    return f"{round(points, 4) + 0.0:.4f}".rstrip("0").rstrip(".")  # Adding 0.0 turns -0.0 to 0.0.
