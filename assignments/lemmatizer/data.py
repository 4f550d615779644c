"""Gold lemmas and morphemes. The exact cases come from lemmatizer_cases.py."""

import re
from collections import defaultdict
from functools import cache
from random import Random
from types import ModuleType
from typing import Any

from lemmatizer_cases import draw_cases  # type: ignore[import-not-found]

from autograder.corpora import InputError, Split, full_lexicon

Labelled = list[tuple[str, str | None]]  # a token, and its lemma if that is known
MOST_TOKENS = 26_000
MORPHEME_WORDS = 2_000
# Both leave gaps for `lemmatize` to fill: with more to go on, Task 6 alone is hard to beat.
WITHHELD = 1 / 2  # of the vocabulary
TRAINING_PAIRS = 2_000
BLOCK = 200  # tokens; the public text is dealt out in blocks, so both halves have every genre


def cut(split: Split, random: Random, reference: ModuleType, public: Split) -> dict[str, Any]:
    vocabulary = sorted({lemma for _, lemma, _ in full_lexicon()})
    morphemes = random.sample(split.morphemes, min(MORPHEME_WORDS, len(split.morphemes)))
    data: dict[str, Any] = {
        "text": _text(split, public, vocabulary, random, reference),
        "morphemes": {word: list(parts) for word, parts in morphemes},
        "vocabulary": vocabulary,
    }
    data |= draw_cases(split, random, reference)
    return data


def _text(
    split: Split, public: Split, vocabulary: list[str], random: Random, reference: ModuleType
) -> dict[str, Any]:
    """The exceptions are learned from public text, and never from the text that is scored."""
    training = _labelled(public)[:MOST_TOKENS]
    if split.hidden:
        scored = _labelled(split)[:MOST_TOKENS]
    else:
        training, scored = (
            [pair for place, pair in enumerate(training) if place // BLOCK % 2 == half]
            for half in (0, 1)
        )
    fold = reference.fold
    known = [word for word in vocabulary if random.random() >= WITHHELD]
    pairs = [(fold(token), fold(lemma)) for token, lemma in training if lemma]
    pairs = random.sample(pairs, min(TRAINING_PAIRS, len(pairs)))
    return {
        "tokens": [token for token, _ in scored],
        "folded": [fold(token) for token, _ in scored],
        "lemmas": [fold(lemma) if lemma else None for _, lemma in scored],
        "vocabulary": known,
        "exceptions": reference.learn_exceptions(pairs, set(known)),
    }


def _labelled(split: Split) -> Labelled:
    """The corpus's own lemmas, or else the lexicon's, for the forms that have only one."""
    pairs: Labelled
    try:
        pairs = [(s.text[w.start : w.end], w.lemma) for s in split.sentences for w in s.words]
    except InputError:  # a corpus of plain text
        pairs = [(token, None) for token in re.findall(r"\w+(?:['’]\w+)*|\S", split.prose)]
    if any(lemma for _, lemma in pairs):
        return pairs
    return [(token, _sole_lemmas().get(token.lower())) for token, _ in pairs]


@cache
def _sole_lemmas() -> dict[str, str]:
    lemmas = defaultdict(set)
    for form, lemma, _ in full_lexicon():
        lemmas[form].add(lemma)
    return {form: min(found) for form, found in lemmas.items() if len(found) == 1}
