"""Finds the words in text that has no spaces: greedily, and by the most probable path.

Each word is weighed alone. Nothing here looks at the words around it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate
from math import exp, inf, log
from typing import TypeVar
from unicodedata import category

import regex

CHARACTER = regex.compile(r"[A-Za-z0-9]+|.")
HASHTAG_PART = regex.compile(r"[0-9]+|[A-Z]+[a-z]*|[a-z]+")
UNKNOWN_COUNT = 0.5
LONGEST_NEW_WORD = 16
DISCOUNT = 0.5  # what each known word's count gives up to the words not yet seen
CAUTION = 4.0  # how far a character model leans on the simpler one below it

Run = TypeVar("Run", str, tuple[str, ...])
Edge = tuple[int, float]  # where a word ends, and its log probability


def split_characters(text: str) -> list[str]:
    return [token for chunk in text.split() for token in CHARACTER.findall(chunk)]


def word_spans(words: list[str]) -> list[tuple[int, int]]:
    ends = accumulate(map(len, words))
    return [(end - len(word), end) for word, end in zip(words, ends, strict=True)]


def score_words(predicted: list[str], gold: list[str]) -> tuple[float, float, float]:
    if "".join(predicted) != "".join(gold):
        raise ValueError("the two lists spell different texts")
    hits = len(set(word_spans(predicted)) & set(word_spans(gold)))
    if not hits:
        return 0.0, 0.0, 0.0
    precision, recall = hits / len(predicted), hits / len(gold)
    return precision, recall, 2 * precision * recall / (precision + recall)


def max_match(text: str, lexicon: Collection[str]) -> list[str]:
    return list(_greedy(text.split(), set(lexicon)))


def backward_match(text: str, lexicon: Collection[str]) -> list[str]:
    mirrored = max_match(text[::-1], {word[::-1] for word in lexicon})
    return [word[::-1] for word in reversed(mirrored)]


def join_phrases(tokens: list[str], phrases: list[str]) -> list[str]:
    entries = {tuple(phrase.split()) for phrase in phrases}
    return [" ".join(match) for match in _greedy([tuple(tokens)], entries)]


def _greedy(runs: Iterable[Run], entries: set[Run]) -> Iterator[Run]:
    """Take the longest entry again and again, from runs of characters or of tokens."""
    sizes = _sizes(entries)
    for run in runs:
        start = 0
        while start < len(run):
            size = next((size for size in sizes if run[start : start + size] in entries), 1)
            yield run[start : start + size]
            start += size


def _sizes(entries: Iterable[Sequence[str]]) -> list[int]:
    """The lengths worth trying, longest first. One item alone is always a way forward."""
    return sorted({1, *map(len, entries)} - {0}, reverse=True)


def log_probability(words: list[str], counts: dict[str, int]) -> float:
    total = sum(counts.values()) or 1
    if any(len(word) > 1 and word not in counts for word in words):
        raise ValueError("an unknown word of several characters is impossible")
    return sum((log(counts.get(word, UNKNOWN_COUNT) / total) for word in words), 0.0)


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    total, sizes = sum(counts.values()) or 1, _sizes(counts)

    def edges(chunk: str, start: int) -> Iterator[Edge]:
        for size in sizes:
            word = chunk[start : start + size]
            if (size == 1 or word in counts) and len(word) == size:
                yield start + size, log(counts.get(word, UNKNOWN_COUNT) / total)

    return [word for chunk in text.split() for word in _best_path(chunk, edges)]


def _best_path(chunk: str, edges: Callable[[str, int], Iterable[Edge]]) -> list[str]:
    """`best[end]` scores the best path to `end`, whose last word starts at `back[end]`."""
    best, back = [0.0] + [-inf] * len(chunk), [0] * (len(chunk) + 1)
    for start in range(len(chunk)):
        for end, score in edges(chunk, start):
            if best[start] + score > best[end]:
                best[end], back[end] = best[start] + score, start
    words, end = [], len(chunk)
    while end:
        words.append(chunk[back[end] : end])
        end = back[end]
    return words[::-1]


def split_hashtag(tag: str, counts: dict[str, int]) -> list[str]:
    if not regex.fullmatch(r"#[A-Za-z0-9_]*", tag):
        raise ValueError(f"{tag!r} is not a hashtag")
    words = []
    for part in HASHTAG_PART.findall(tag):
        found = [part] if part.isdigit() else viterbi(part.lower(), counts)
        words += [part[start:end] for start, end in word_spans(found)]
    return words


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Viterbi again, but any short string may be a word if it is spelled like the known ones."""
    if not counts:
        return split_characters(text)
    total, sizes = sum(counts.values()), _sizes(counts)
    length, letter = _spelling_model(counts)
    novelty = DISCOUNT * len(counts) / total

    def edges(chunk: str, start: int) -> Iterator[Edge]:
        first = chunk[start]
        lengths = length(category(first))
        yield start + 1, weigh(first, lengths[1] + letter("", first, True))
        opening = letter("", first, False)
        for end in range(start + 2, min(start + LONGEST_NEW_WORD, len(chunk)) + 1):
            before, last = chunk[end - 2], chunk[end - 1]
            spelling = lengths[end - start] + opening + letter(before, last, True)
            yield end, weigh(chunk[start:end], spelling)
            opening += letter(before, last, False)
        for size in sizes:
            if size <= LONGEST_NEW_WORD:
                break
            if start + size <= len(chunk) and chunk[start : start + size] in counts:
                yield start + size, weigh(chunk[start : start + size], -inf)

    def weigh(word: str, spelling: float) -> float:
        if word in counts:
            return log((counts[word] - DISCOUNT) / total + novelty * exp(spelling))
        return log(novelty) + spelling

    return [word for chunk in text.split() for word in _best_path(chunk, edges)]


def _spelling_model(
    words: Collection[str],
) -> tuple[Callable[[str], list[float]], Callable[[str, str, bool], float]]:
    """Learn log probabilities for a word's length and for each of its characters.

    Each word counts once, since new words resemble rare ones. A character's kind is its Unicode
    category, which tells Han characters, digits, Latin letters and punctuation apart.
    """
    seen: dict[tuple[object, ...], Counter[object]] = defaultdict(Counter)
    for word in filter(None, words):
        seen["kind", ""][category(word[0])] += 1
        seen["length", category(word[0])][len(word)] += 1
        for index, character in enumerate(word):
            before, last = word[index - 1] if index else "", index == len(word) - 1
            if before:
                seen["kind", category(before)][category(character)] += 1
            for context in _contexts(before, character, last):
                seen[context][character] += 1
    totals = {context: found.total() for context, found in seen.items()}

    def smooth(context: tuple[object, ...], outcome: object, simpler: float) -> float:
        """Witten-Bell: trust a context less, the more different outcomes it has had."""
        if context not in seen:
            return simpler
        weight = CAUTION * len(seen[context])
        return (seen[context][outcome] + weight * simpler) / (totals[context] + weight)

    @cache
    def length(kind: str) -> list[float]:
        sizes = range(LONGEST_NEW_WORD + 1)
        return [log(smooth(("length", kind), size, 0.5**size)) for size in sizes]

    @cache
    def letter(before: str, character: str, last: bool) -> float:
        kind, previous = category(character), before and category(before)
        probability = 1 / (2 * len(seen.get(("any", kind), ())) + 1)
        for context in _contexts(before, character, last):
            probability = smooth(context, character, probability)
        # With no evidence, a word keeps to one kind.
        guess = 0.9 if kind == previous else 0.01
        return log(probability * smooth(("kind", previous), kind, guess))

    return length, letter


def _contexts(before: str, character: str, last: bool) -> list[tuple[object, ...]]:
    """What a character is predicted from, simplest first: kind, place in the word, neighbour."""
    kind = category(character)
    contexts: list[tuple[object, ...]] = [("any", kind), ("place", kind, not before, last)]
    return [*contexts, ("after", kind, before, last)] if before else contexts
