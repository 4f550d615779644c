"""Finds where statements start and end in code that may not parse."""

import re
from itertools import pairwise

from autograder.decoding import CELL_MARK

TOKEN = "|".join(
    [
        *(rf"{q * 3}[^{q}\\]*(?:(?:\\.|{q}(?!{q}{q}))[^{q}\\]*)*(?:{q * 3}|\\?\Z)" for q in "\"'"),
        *(rf"{q}[^{q}\\\n]*(?:\\.[^{q}\\\n]*)*{q}?" for q in "\"'"),
        r"#[^\n]*|\\\n|[][(){}\n]",
    ]
)
NEVER_IN_BRACKETS = r"\s*(def|class|import|return|while|try|with)\b"
CLAUSE = r"\s*(elif|else|except|finally)\b"  # goes on with the statement above it


def indent_of(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" \t\f"))]


def depth(line: str) -> int:
    return len(indent_of(line).replace("\f", "").expandtabs())


def is_code(line: str) -> bool:
    return line.strip()[:1] not in ("", "#")


def logical_lines(lines: list[str]) -> list[int]:
    """The index of each one's first line. A bracket that is never closed joins no lines."""
    starts, index = [0], 0
    opened: list[int] = []  # for each open bracket, how many had started by then
    for token in re.findall(TOKEN, "\n".join(lines), re.DOTALL):
        index += token.count("\n")
        if token == "\n":
            starts.append(index)
            if opened and re.match(NEVER_IN_BRACKETS, lines[index]):
                opened.clear()
        elif token in ("(", "[", "{"):
            opened.append(len(starts))
        elif token in (")", "]", "}") and opened:
            del starts[opened.pop() :]
    return [start for start in starts if is_code(lines[start])]


def cells(lines: list[str]) -> list[tuple[int, int]]:
    """The start and end of each. A plain file is one cell."""
    marks = [i for i, line in enumerate(lines) if i and line.startswith(CELL_MARK)]
    return list(pairwise([0, *marks, len(lines)]))


def top_level(lines: list[str], start: int, end: int) -> list[tuple[int, int]]:
    """The start and end of each top-level statement in that part, with its decorators."""
    bounds, decorated = [start], False
    for index in logical_lines(lines[start:end]):
        if not depth(line := lines[start + index]):
            if index and not decorated and not re.match(CLAUSE, line):
                bounds.append(start + index)
            decorated = line.startswith("@")
    return list(pairwise([*bounds, end]))


def enclosing(lines: list[str], starts: list[int]) -> list[int]:
    """The last of the logical lines, after those that it is indented under."""
    chain = starts[-1:]
    for start in reversed(starts):
        if depth(lines[start]) < depth(lines[chain[-1]]):
            chain.append(start)
    return chain[::-1]


def end_of(lines: list[str], starts: list[int], first: int) -> int:
    """Where the statement ends, with its blocks and clauses."""
    own = depth(lines[first])
    for start in starts:
        line = lines[start]
        if start > first and depth(line) + bool(re.match(CLAUSE, line)) <= own:
            return start
    return len(lines)
