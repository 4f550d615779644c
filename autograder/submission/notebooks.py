"""Turns a Jupyter notebook into a Python file. Line magics go when it is parsed."""

import json

from autograder.decoding import CELL_MARK, NotText

PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%writefile", "%%file", "%%prun")


def as_jupyter_reads(cell: str) -> str:
    """The first line's indent comes off every line."""
    code = cell.replace("\r\n", "\n").lstrip("\n")
    indent = code[: len(code) - len(code.lstrip(" \t"))]
    return "\n".join(line.removeprefix(indent) for line in code.split("\n"))


def notebook_source(text: str) -> str:
    try:
        cells = [
            (number, as_jupyter_reads("".join(cell["source"])))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise NotText("it is not a valid notebook.") from None
    return "".join(
        f"{CELL_MARK}{number}\n{'#' if code.startswith('%%') else ''}{code}\n"
        for number, code in cells
        if not code.startswith("%%") or code.startswith(PYTHON_CELL_MAGICS)
    )
