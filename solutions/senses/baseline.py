"""Simplified Lesk, and where it abstains, the sense with the highest of the handout's priors."""

from functools import cache
from math import log
from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    @cache
    def guess(word: str) -> str:
        return str(max(wordnet.senses(word), key=lambda name: prior(wordnet, name, word)))

    return [wordnet.lesk(word, " ".join(documents[d][s])) or guess(word) for d, s, _, word in uses]


def prior(wordnet: Any, name: str, word: str) -> float:
    def bag(other: str) -> Any:
        words = reference.content_words(" ".join(wordnet.synsets[other]["word"]))
        return words | wordnet.signature(other)

    neighbours = {other for kind in reference.OPPOSITES for other in wordnet.related(name, kind)}
    mentions = sum(bool(bag(other) & reference.content_words(word)) for other in neighbours)
    return float(log(1 + mentions) + (wordnet.synsets[name]["word"][0].lower() == word))
