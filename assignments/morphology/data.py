"""Draws the scored words, and makes the file of counts. Small cases are in morphology_cases.py."""

from itertools import islice
from random import Random
from types import ModuleType
from typing import Any

from morphology_cases import Draw  # type: ignore[import-not-found]

from autograder.corpora import Split

COMMONEST_WORDS = 50_000  # rarer words add little, and much to the zips
MOST_OF_A_KIND = 150
PROCESSES = ("inflection", "derivation", "compounding")  # in the order of a kind's digits


def files(public: Split) -> dict[str, str]:
    words = (word for word in public.counts if word.isascii() and word.isalpha())
    lines = (f"{word} {public.counts[word]}\n" for word in islice(words, COMMONEST_WORDS))
    return {"word_counts.txt": "".join(lines)}


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    scored = {"processes": each_kind(split, random), "compounds": among_others(split, random)}
    return {**scored, **Draw(random).everything()}


def each_kind(split: Split, random: Random) -> list[tuple[list[str], list[str]]]:
    """Morphemes and processes. The kinds are evened out, or compounds would hardly count."""
    rows = []
    for kind in sorted({kind for _, _, kind in split.formations}):
        names = [name for name, digit in zip(PROCESSES, kind, strict=True) if digit == "1"]
        own = [(list(parts), names) for _, parts, other in split.formations if other == kind]
        rows += random.sample(own, min(len(own), MOST_OF_A_KIND))
    random.shuffle(rows)
    return rows


def among_others(split: Split, random: Random) -> list[list[str]]:
    """The parts of each plain compound, and as many other words, whole."""
    rows = split.formations
    found = [list(parts) for word, parts, kind in rows if kind == "001" and "".join(parts) == word]
    others = [[word] for word, _, kind in rows if kind.endswith("0")]
    found += random.sample(others, min(len(found), len(others)))
    random.shuffle(found)
    return found
