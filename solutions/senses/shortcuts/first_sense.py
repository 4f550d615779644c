"""The first sense, which would win if the names kept WordNet's order."""

from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    return [wordnet.senses(word)[0] for *_, word in uses]
