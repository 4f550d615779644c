"""Writes CSV files that spreadsheets open rightly."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from autograder.files import InputError, write_atomically


def write_csv(rows: Iterable[Sequence[str]], path: Path, separator: str = ",") -> None:
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    try:
        # Without a byte order mark, Excel garbles accents.
        write_atomically(path, text.getvalue().encode("utf-8-sig", "replace"))
    except OSError as error:
        raise InputError(
            f"{path}: cannot be written: {error.strerror}. If a spreadsheet has it open, close it."
        ) from None


def format_points(points: float) -> str:
    return f"{round(points, 4) + 0.0:.4f}".rstrip("0").rstrip(".")  # Adding 0.0 turns -0.0 to 0.0.
