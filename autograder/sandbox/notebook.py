"""Turns a Jupyter notebook into a Python file. Line magics go when it is parsed."""

import json

from autograder.files import InputError

from .places import CELL_MARK

PYTHON_CELL_MAGICS = ("%%time", "%%capture", "%%writefile", "%%file", "%%prun")


def notebook_source(text: str) -> str:
    try:
        cells = [
            (number, "".join(cell["source"]).replace("\r\n", "\n").lstrip("\n"))
            for number, cell in enumerate(json.loads(text)["cells"], 1)
            if cell["cell_type"] == "code"
        ]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise InputError("it is not a valid notebook.") from None
    return "".join(
        f"{CELL_MARK}{number}\n{'#' if code.startswith('%%') else ''}{code}\n"
        for number, code in cells
        if not code.startswith("%%") or code.startswith(PYTHON_CELL_MAGICS)
    )
