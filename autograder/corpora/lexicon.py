"""English word forms, from lemminflect's data. Importing the package itself would load numpy."""

import gzip
import hashlib
import re
from functools import cache

from autograder.corpora.installed import installed_file

Row = tuple[str, str, str]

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
    table = gzip.decompress(installed_file("lemminflect", "lemma_lu.csv.gz")).decode()
    rows = []
    for line in table.splitlines():
        form, tag, lemmas = line.split(",")
        for lemma in lemmas.split("/"):
            if _LOWER_CASE.fullmatch(form + lemma):
                rows.append((form, lemma, tag.upper()))
    return tuple(sorted(dict.fromkeys(rows)))
