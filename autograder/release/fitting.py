"""Fits a handout's code and tables to a narrow screen, by estimating their widths."""

import html
import math
import re
import unicodedata
from collections.abc import Sequence

from markdown_it.token import Token

from .contents import markup, plain_text, without_links
from .languages import Languages

WHOLE_COLUMNS = 24  # of code: so much fits a line at 320 px, even in a list within a list
# Widths are in em, and suit a wide font such as DejaVu.
CODE_COLUMN, CODE_EDGES = 0.53, 0.7
TEXT_COLUMN, CELL_EDGES = 0.62, 1.1
SENTENCE = 8  # a narrower column would have one word on each line
NARROWEST = 17  # what a screen of 320 px leaves, within a list
STEP = 2  # tables of like width share their rules in the style sheet
NAME = re.compile(r"\b[A-Za-z]{1,10}-\d{1,4}\b")
ROLES = {"thead": "rowgroup", "tbody": "rowgroup", "tr": "row", "th": "columnheader", "td": "cell"}


def columns(text: str) -> int:
    """As in a terminal: two for a wide character, and none for a combining mark."""
    shown = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(char) in "WF" else 1 for char in shown)


def unbroken_columns(code: str) -> int:
    """Short code stays whole, and long code may break at its spaces."""
    return max(map(columns, [code] if columns(code) <= WHOLE_COLUMNS else code.split(" ")))


def code_span(code: str, languages: Languages) -> str:
    def with_gaps(text: str) -> str:
        return re.sub(" +", r'<span class="gap">\g<0></span>', html.escape(text))

    escape = with_gaps if columns(code) > WHOLE_COLUMNS else html.escape
    scrolls = ' class="wide"' if unbroken_columns(code) > WHOLE_COLUMNS else ""
    return f"<code{scrolls}>{languages.mark(code, escape)}</code>"


def keep_names(text: str) -> str:
    """Escapes prose, and keeps a name such as UTF-8 from breaking at its hyphen."""
    return NAME.sub(r'<span class="name">\g<0></span>', html.escape(text))


def least_width(cell: Token) -> float:
    widths = [min(TEXT_COLUMN * columns(plain_text(cell)) / 3, SENTENCE)]
    for child in cell.children or ():
        if child.type == "code_inline":
            widths.append(CODE_COLUMN * unbroken_columns(child.content) + CODE_EDGES)
        else:
            words = re.split("[ 、。，]", plain_text(child))
            widths.append(TEXT_COLUMN * max(map(columns, words)))
    return max(widths) + CELL_EDGES


def fit_tables(tokens: Sequence[Token]) -> list[int]:
    """Gives the widths below which tables are stacked, as one block for each row."""
    starts = [index for index, token in enumerate(tokens) if token.type == "table_open"]
    ends = [index for index, token in enumerate(tokens) if token.type == "table_close"]
    return sorted({fit_table(tokens[a : b + 1]) for a, b in zip(starts, ends, strict=True)} - {0})


def fit_table(table: Sequence[Token]) -> int:
    """Gives the width that the table needs, or 0 if it fits any screen."""
    size = sum(token.type == "th_open" for token in table)
    cells = [token for token in table if token.type == "inline"]
    least = sum(max(map(least_width, cells[column::size])) for column in range(size))
    if least <= NARROWEST or len(cells) == size:
        return 0
    width = STEP * math.ceil(least / STEP)
    # Some browsers drop the roles of a table that is not laid out as one.
    table[0].attrs |= {"class": f"needs-{width}", "role": "table"}
    for token in table[1:]:
        if token.nesting == 1:
            token.attrs["role"] = ROLES[token.tag]
    for index, cell in enumerate(cells[size:]):
        if cell.children and (header := without_links(cells[index % size])):
            label = [markup('<span class="label" aria-hidden="true">'), *header, markup(" </span>")]
            cell.children = label + cell.children
    return width
