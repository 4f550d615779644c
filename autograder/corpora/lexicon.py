"""English word forms, from lemminflect's data. Importing the package itself would load numpy."""

import gzip
import hashlib
import re
from functools import cache
from importlib import metadata

from autograder.files import InputError

Row = tuple[str, str, str]

LEXICON_CREDIT = (
    "Word lists come from [LemmInflect](https://github.com/bjascob/LemmInflect) "
    "by Brad Jascob (MIT licence)."
)
_LOWER_CASE = re.compile("[a-z]+")


@cache
def lexicon_share(hidden: bool) -> tuple[Row, ...]:
    """The (form, lemma, tag) rows whose lemma falls to one split."""
    return tuple(
        row for row in all_rows() if hashlib.sha256(row[1].encode()).digest()[0] % 2 == hidden
    )


@cache
def all_rows() -> tuple[Row, ...]:
    """Every row, sorted. A form with two lemmas, such as "saw", has a row for each."""
    table = gzip.decompress(_installed_file("lemma_lu.csv.gz")).decode()
    rows = []
    for line in table.splitlines():
        form, tag, lemmas = line.split(",")
        for lemma in lemmas.split("/"):
            if _LOWER_CASE.fullmatch(form + lemma):
                rows.append((form, lemma, tag.upper()))
    return tuple(sorted(dict.fromkeys(rows)))


def lexicon_licence() -> dict[str, bytes]:
    return {"LemmInflect-LICENSE.txt": _installed_file("LICENSE")}


def _installed_file(name: str) -> bytes:
    try:
        files = metadata.files("lemminflect") or []
        return next(file for file in files if file.name == name).read_binary()
    except (metadata.PackageNotFoundError, StopIteration, OSError):
        raise InputError(
            f"The word lists need {name} from lemminflect. Run: pip install lemminflect==0.2.3"
        ) from None
