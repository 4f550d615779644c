"""Simplified Lesk, and where it abstains, the sense with the most links."""

from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(
    wordnet: Any, documents: list[list[list[str]]], uses: list[tuple[int, int, int, str]]
) -> list[str | None]:
    def links(name: str) -> int:
        return sum(len(wordnet.related(name, relation)) for relation in reference.OPPOSITES)

    return [
        wordnet.lesk(word, " ".join(documents[d][s])) or max(wordnet.senses(word), key=links)
        for d, s, _, word in uses
    ]
