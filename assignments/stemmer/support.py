"""What both test files need: checks of a few examples, and the score of `conflate`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import Any

from autograder.checks import Tally, expect


def expect_examples(function: Any, **answers: object) -> None:
    """A few calls, of which the first wrong one is shown."""
    for word, answer in answers.items():
        expect(function, word).returns(answer)


def tally_pairs(lemmas: dict[str, str], answers: list[str]) -> Tally:
    """Compare the pairs of words that share a key with the pairs that share a lemma."""
    keys = dict(zip(lemmas, answers, strict=True))
    joined = [
        f"{a} and {b} both give {keys[a]!r:.40}, but their lemmas are {lemmas[a]} and {lemmas[b]}"
        for a, b in _disagreements(keys, lemmas)
    ]
    parted = [
        f"{a} gives {keys[a]!r:.40} and {b} gives {keys[b]!r:.40}, but both are {lemmas[a]}"
        for a, b in _disagreements(lemmas, keys)
    ]
    hits = _count_pairs(zip(answers, lemmas.values(), strict=True))
    return Tally(hits, _count_pairs(answers), _count_pairs(lemmas.values()), joined, parted)


def _count_pairs(labels: Iterable[Hashable]) -> int:
    """Counted, not listed: one key for 10,000 words makes 50 million pairs."""
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())


def _disagreements(same: dict[str, str], different: dict[str, str]) -> Iterator[tuple[str, str]]:
    """One pair of words from each group of `same` that `different` splits."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for word, label in same.items():
        groups[label].setdefault(different[word], word)
    for group in groups.values():
        if len(group) > 1:
            first, second, *_ = group.values()
            yield first, second
