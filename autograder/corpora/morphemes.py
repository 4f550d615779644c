"""Reads words with their morphemes, in SIGMORPHON's format."""

from pathlib import Path

from autograder.corpora.crude import CRUDE_STEMS, is_crude
from autograder.files import read_text

Morphemes = tuple[str, tuple[str, ...]]  # ("unhappiness", ("un", "happy", "ness"))
# The digits say whether it has inflection, derivation and compounding.
Formation = tuple[str, tuple[str, ...], str]  # ("teapots", ("tea", "pot", "s"), "101")


def read_morphemes(path: Path) -> list[Morphemes]:
    # With the longer list of `is_crude`, a course would draw other words and score otherwise.
    return [(word, parts) for word, parts, _ in _rows(path) if not CRUDE_STEMS.search(word)]


def read_formations(path: Path) -> list[Formation]:
    return [row for row in _rows(path) if not is_crude(" ".join([row[0], *row[1]]))]


def _rows(path: Path) -> list[Formation]:
    """Only words of plain lower-case letters."""
    rows = [line.split("\t") for line in read_text(path).split("\n") if line]
    analyses = {word: (tuple(parts.split(" @@")), "".join(kind)) for word, parts, *kind in rows}
    return [
        (word, parts, kind)
        for word, (parts, kind) in sorted(analyses.items())
        if all(text.isascii() and text.isalpha() and text.islower() for text in (word, *parts))
    ]
