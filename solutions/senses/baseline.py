"""Lesk's overlap, added to the handout's two priors."""

from functools import cache, partial
from math import log
from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    priors = cache(partial(prior, wordnet))

    def choose(word: str, tokens: list[str]) -> Any:
        context = reference.content_words(" ".join(tokens)) - reference.content_words(word)
        return max(
            wordnet.senses(word),
            key=lambda name: len(wordnet.signature(name) & context) + priors(name, word),
        )

    return [choose(word, documents[d][s]) for d, s, _, word in uses]


def prior(wordnet: Any, name: str, word: str) -> float:
    def bag(other: str) -> Any:
        words = reference.content_words(" ".join(wordnet.synsets[other]["word"]))
        return words | wordnet.signature(other)

    neighbours = {other for kind in reference.OPPOSITES for other in wordnet.related(name, kind)}
    mentions = sum(bool(bag(other) & reference.content_words(word)) for other in neighbours)
    return float(log(1 + mentions) + (wordnet.synsets[name]["word"][0].lower() == word))
