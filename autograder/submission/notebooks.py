"""Turns a Jupyter notebook into a Python file. Line magics go when it is parsed."""

import ast
import json
import re
from collections.abc import Collection
from typing import NamedTuple

from autograder.decoding import CELL_MARK, MAGICS, NotText
from autograder.files import Files

CELL_MAGIC = re.compile(r"(?:[ \t]*(?:#.*)?\n)*[ \t]*%%(\w+)(.*)\n?")
PYTHON_MAGICS = ("time", "capture", "prun")
PROGRAM_MAGIC = "program"  # ours: the cell is a whole program, and the other cells are not
WRITING_MAGICS = ("writefile", "file")


class Cell(NamedTuple):
    number: int
    code: str  # with a cell magic as a comment
    magic: str = ""
    file: str = ""  # that it writes
    content: str = ""
    appends: bool = False


def as_jupyter_reads(cell: str) -> str:
    """The first line's indent comes off every line."""
    code = cell.replace("\r\n", "\n").lstrip("\n")
    indent = code[: len(code) - len(code.lstrip(" \t"))]
    return "\n".join(line.removeprefix(indent) for line in code.split("\n"))


def read_cell(number: int, code: str) -> Cell:
    if not (magic := CELL_MAGIC.match(code)):
        return Cell(number, code)
    body, commented = code[magic.end() :], code[: magic.start(1) - 2] + "#" + code[magic.start(1) :]
    if magic[1] not in WRITING_MAGICS:
        return Cell(number, commented, magic[1])
    path, appends = re.subn(r"\s(-a|--append)(?!\S)", "", magic[2])
    # Colab's own folder is /content. No path may lead out of the upload.
    parts = re.split(r"[/\\]", path.strip().strip("\"'").removeprefix("/content/"))
    file = "/".join(part for part in parts if part.strip(". ") and not set(part) & set(":\0"))
    return Cell(number, commented, magic[1], file, body.removesuffix("\n") + "\n", bool(appends))


def read_notebook(text: str, name: str, functions: Collection[str]) -> tuple[str, Files]:
    """Its code, and the files that it writes. One that holds the assignment's work is code too."""
    try:
        cells = [
            read_cell(number, as_jupyter_reads("".join(cell["source"])))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NotText("it is not a valid notebook.") from None
    python = "\n".join(cell.code for cell in cells if cell.magic in ("", *PYTHON_MAGICS))
    elsewhere = set(functions) - defined_in(python)
    work = {f"{name}.py"}
    work |= {c.file for c in cells if c.file.endswith(".py") and elsewhere & defined_in(c.content)}
    contents: dict[str, list[str]] = {}
    for cell in cells:
        if cell.file:
            contents[cell.file] = contents.get(cell.file, []) if cell.appends else []
            contents[cell.file].append(cell.content)
    graded = [cell for cell in cells if cell.magic == PROGRAM_MAGIC][-1:] or [
        cell for cell in cells if cell.magic in ("", *PYTHON_MAGICS) or cell.file in work
    ]
    source = "".join(f"{CELL_MARK}{cell.number}\n{cell.code}\n" for cell in graded)
    return source, {file: "".join(c).encode("utf-8", "replace") for file, c in contents.items()}


def defined_in(code: str) -> set[str]:
    return set(re.findall(r"(?m)^(?:def|class) +(\w+)", code))


def without_magics(code: str) -> str:
    """Line for line. It stops at a syntax error that is no magic."""
    lines = code.split("\n")
    while True:
        try:
            ast.parse("\n".join(lines))
        except SyntaxError as error:
            at = min(error.lineno or 1, len(lines)) - 1
            found = (
                (re.fullmatch(magic, lines[at].rstrip()), new) for magic, new in MAGICS.items()
            )
            if python := next((match.expand(new) for match, new in found if match), ""):
                lines[at] = python
                continue
        return "\n".join(lines)
