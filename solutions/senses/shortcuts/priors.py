"""The handout's two priors, whatever the text says."""

import math
from typing import Any

import reference

WordNet = reference.WordNet


def disambiguate(wordnet: Any, documents: list[Any], uses: list[Any]) -> list[str | None]:
    bags = {
        name: reference.content_words(" ".join(synset["word"])) | wordnet.signature(name)
        for name, synset in wordnet.synsets.items()
    }

    def guess(word: str) -> Any:
        own, scores = reference.content_words(word), {}
        for name in wordnet.senses(word):
            near = {each for kind in reference.OPPOSITES for each in wordnet.related(name, kind)}
            heads = wordnet.synsets[name]["word"][0].lower() == word
            scores[name] = heads + math.log1p(sum(bool(own & bags[each]) for each in near))
        return max(scores, key=scores.__getitem__)

    return [guess(word) for *_, word in uses]
