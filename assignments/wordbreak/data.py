"""Cuts sentences and word counts from the corpus. The small cases are in wordbreak_cases.py."""

import re
from collections import Counter
from itertools import accumulate
from random import Random
from types import ModuleType
from typing import Any

from wordbreak_cases import Draw  # type: ignore[import-not-found]

from autograder.corpora import InputError, Split

LONGEST_WORD = 16
LONGEST_SENTENCE = 25
LEAST_ENGLISH_WORDS = 1_000

Sentences = list[list[str]]


def cut(split: Split, random: Random, reference: ModuleType, public: Split) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for language, read, most, coverage in (
        ("chinese", chinese, 6_000, 0.72),
        ("english", english, 3_000, 0.85),
    ):
        known = read(public)
        random.shuffle(known)
        if split.hidden:
            # No more than the visible test has, so that code which is in time there is so here.
            most = min(most, sum(map(len, known)) // 3)
            unseen = read(split)
            random.shuffle(unseen)
        else:
            unseen, known = known[: len(known) // 3], known[len(known) // 3 :]
        gold = first_words(unseen, most)
        data[language] = {"gold": gold, "counts": count_until(known, gold, coverage)}

    words = english_words(split.workload(60_000, random))
    text, counts = "".join(words), Counter(words)
    data["counts"] = dict(sorted(counts.items()))
    for name, size in (("workload", 20_000), ("short", 4_000), ("long", 32_000)):
        piece = (text * (size // len(text) + 1))[:size]
        data[name] = reference.viterbi(piece, data["counts"])
    data.update(Draw(random).everything())
    return data


def chinese(split: Split) -> Sentences:
    return [
        [part for word in sentence.words for part in sentence.text[word.start : word.end].split()]
        for sentence in split.treebank("zh")
    ]


def english(split: Split) -> Sentences:
    sentences = [
        words[start : start + LONGEST_SENTENCE]
        for words in map(english_words, re.split(r"[.!?;:]\s|\n\n", split.prose[:400_000]))
        for start in range(0, len(words), LONGEST_SENTENCE)
    ]
    if sum(map(len, sentences)) < LEAST_ENGLISH_WORDS:
        raise InputError(
            f"wordbreak needs {LEAST_ENGLISH_WORDS:,} words of English in each split of the "
            "corpus. Use a larger one."
        )
    return sentences


def english_words(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", re.sub("['’]", "", text.lower()))
    return [word for word in words if word.isascii() and len(word) <= LONGEST_WORD]


def first_words(sentences: Sentences, most: int) -> Sentences:
    totals = accumulate(map(len, sentences))
    return [sentence for sentence, total in zip(sentences, totals, strict=True) if total <= most]


def count_until(known: Sentences, gold: Sentences, coverage: float) -> dict[str, int]:
    """Stop counting once that share of the gold is known, so any corpus leaves words to guess."""
    unknown = Counter(word for sentence in gold for word in sentence)
    wanted = coverage * unknown.total()
    counts: Counter[str] = Counter()
    for sentence in first_words(known, 20_000):
        counts.update(sentence)
        wanted -= sum(unknown.pop(word, 0) for word in sentence)
        if wanted <= 0:
            break
    return dict(sorted(counts.items()))
