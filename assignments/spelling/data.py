"""Makes counts.txt, and gathers the tests' data from the modules beside it."""

from random import Random
from types import ModuleType
from typing import Any

from spelling_cases import Draw  # type: ignore[import-not-found]
from spelling_text import misspelled_text  # type: ignore[import-not-found]
from spelling_words import Pairs, common_words, divide, usable_pairs  # type: ignore[import-not-found]

from autograder.corpora import Split

TIED_TYPOS = 350  # distance alone settles most others, so they would hide what a channel adds
OTHER_TYPOS = 50
TIMED_TYPOS = 200


def files(public: Split) -> dict[str, str]:
    return {"counts.txt": "".join(f"{word} {n}\n" for word, n in common_words(public).items())}


def cut(split: Split, random: Random, reference: ModuleType, public: Split) -> dict[str, Any]:
    counts = common_words(public)
    training, unseen = divide(usable_pairs(public, counts))
    if split.hidden:
        unseen = usable_pairs(split, counts)
    random.shuffle(unseen)
    index = reference.Index(counts)
    return {
        "pairs": training,
        "typos": sorted(unseen[:OTHER_TYPOS] + tied(unseen[OTHER_TYPOS:], index)),
        "timed": [(typo, index.near(typo)) for typo, _ in unseen[-TIMED_TYPOS:]],
        **misspelled_text(split, counts, unseen, random, reference),
        **Draw(random, reference, list(counts), unseen).everything(),
    }


def tied(pairs: Pairs, index: Any) -> Pairs:
    """The first pairs whose typo has more than one nearest word."""
    found = []
    for typo, word in pairs:
        distances = sorted(index.near(typo).values())
        if len(distances) > 1 and distances[0] == distances[1]:
            found.append((typo, word))
        if len(found) == TIED_TYPOS:
            break
    return found
