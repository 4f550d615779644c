"""Lays out a pair's code for the report, within a budget that keeps the page small."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from html import escape
from itertools import compress, count
from typing import NamedTuple

from autograder.platforms.roster import Submission

from .code import Code

BUDGET = 3_000_000  # characters of the page: some hundred pairs of a bundled assignment
MARKUP = 20  # characters that the page adds to a line
MOST_LINES, LONGEST_LINE = 500, 300  # of one side
CONTEXT = 3  # lines that are shown around the shared ones, in code that is too long


@dataclass(frozen=True, eq=False)
class Side:
    name: str
    code: Code
    submission: Submission | None = None  # a solution has none


@dataclass(frozen=True, eq=False)
class Pair:
    first: Side
    second: Side
    share: float  # of the shorter one's own tokens
    tokens: tuple[Iterable[object], Iterable[object]]  # whether each token of each is shared
    is_one_of_many: bool  # in a group that is too large to have every pair listed


class ListedLine(NamedTuple):
    number: int
    text: str
    is_shared: bool


class CodeListing(NamedTuple):
    side: Side
    files: dict[str, list[ListedLine]]
    left_out: int  # lines


Shown = tuple[Pair, list[CodeListing]]  # with no listings once the budget is spent


def listings(pairs: list[Pair]) -> Iterator[Shown]:
    """The pairs of large groups come last, so that they do not crowd out the others."""
    left = BUDGET
    for pair in sorted(pairs, key=lambda pair: pair.is_one_of_many):
        both = list(map(listing, (pair.first, pair.second), pair.tokens)) if left > 0 else []
        lines = (line for each in both for file in each.files.values() for line in file)
        left -= sum(len(escape(line.text)) + MARKUP for line in lines)
        yield pair, both


def listing(side: Side, tokens: Iterable[object]) -> CodeListing:
    shared = side.code.lines_of(compress(count(), tokens))
    texts = {name: source.rstrip().split("\n") for name, source in side.code.files.items()}
    total, room, files = sum(map(len, texts.values())), MOST_LINES, {}
    for name, lines in texts.items():
        near = {row + step for row in shared[name] for step in range(-CONTEXT, CONTEXT + 1)}
        rows = [row for row in range(len(lines)) if total <= MOST_LINES or row in near][:room]
        room -= len(rows)
        if rows:
            files[name] = [
                ListedLine(row + 1, cut(lines[row]), row in shared[name]) for row in rows
            ]
    return CodeListing(side, files, total - (MOST_LINES - room))


def cut(line: str) -> str:
    return line[:LONGEST_LINE] + "…" * (len(line) > LONGEST_LINE)
