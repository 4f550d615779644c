"""Chooses the lexicon, and the misspellings of its words."""

from random import Random

from autograder.corpora import Split

WORDS = 5_000  # each scored or timed run makes an index of them anew
TRAINING_PAIRS = 1_500

Pairs = list[tuple[str, str]]


def common_words(split: Split) -> dict[str, int]:
    words = [word for word in split.counts if word.isalpha()]
    return {word: split.counts[word] for word in words[:WORDS]}


def usable_pairs(split: Split, counts: dict[str, int]) -> Pairs:
    return [
        (typo, word)
        for typo, word in split.misspellings
        if word in counts and typo.isascii() and typo.isalpha() and typo.islower()
    ]


def divide(pairs: Pairs) -> tuple[Pairs, Pairs]:
    """Pairs to learn from, the same for both splits, and the pairs of other words."""
    random = Random("training pairs")
    words = sorted({word for _, word in pairs})
    taught = set(random.sample(words, len(words) // 3))
    training = random.sample([pair for pair in pairs if pair[1] in taught], TRAINING_PAIRS)
    return sorted(training), [pair for pair in pairs if pair[1] not in taught]
