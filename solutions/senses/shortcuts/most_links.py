"""The sense with the most links, whatever the text says."""

from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    def links(name: str) -> int:
        return sum(len(wordnet.related(name, kind)) for kind in reference.OPPOSITES)

    return [max(wordnet.senses(word), key=links) for *_, word in uses]
