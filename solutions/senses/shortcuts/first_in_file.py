"""The sense that comes first in the file, in case that kept WordNet's order."""

from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    places = {name: place for place, name in enumerate(wordnet.synsets)}
    return [min(wordnet.senses(word), key=places.__getitem__) for *_, word in uses]
