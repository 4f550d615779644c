"""What the visible and the hidden tests share."""

from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from functools import cache
from itertools import accumulate
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule, tally_boundaries

PROCESSES = ("inflection", "derivation", "compounding")
FEW_COUNTS = {"roof": 20_000_000, "top": 500_000_000, "cat": 46_000_000}

Labelled = list[tuple[list[str], list[str]]]  # each word's morphemes and processes


@cache
def word_counts() -> dict[str, int]:
    with open("word_counts.txt", encoding="utf-8") as file:
        return {word: int(count) for word, count in map(str.split, file)}


def one_each(answers: list[Any], words: list[Any]) -> list[Any]:
    assert len(answers) == len(words), (
        f"There are {len(words):,} words, but your list has {len(answers):,} answers."
    )
    return answers


def tally_processes(find: Callable[..., list[set[str]]], gold: Labelled) -> Tally:
    """An item is a word together with one process."""
    words = [morphemes for morphemes, _ in gold]
    answers = one_each(find(words, word_counts()), words)
    hits, false, missed = 0, [], []
    for (morphemes, right), found in zip(gold, answers, strict=True):
        word = " ".join(morphemes)
        hits += len(found & set(right))
        false += [(name, f"false {name}   {word}", 1) for name in sorted(found - set(right))]
        missed += [(name, f"missed {name}   {word}", 1) for name in right if name not in found]
    return Tally(
        hits,
        hits + len(false),
        hits + len(missed),
        [line for _, line, _ in false],
        [line for _, line, _ in missed],
        errors=lambda: (false, missed),
    )


def split_points(parts: list[str]) -> set[int]:
    return set(accumulate(map(len, parts[:-1])))


def tally_cuts(split: Callable[..., list[list[str]]], gold: list[list[str]]) -> Tally:
    """Parts that do not spell their word count as one false cut, at its start."""
    words = ["".join(parts) for parts in gold]
    answers = one_each(split(words, word_counts()), words)
    found = [
        split_points(parts) if "".join(parts) == word else {0}
        for word, parts in zip(words, answers, strict=True)
    ]
    return tally_boundaries(words, found, list(map(split_points, gold)), noun="cut")


def expect_process_names(find: Callable[..., list[set[str]]], gold: Labelled) -> None:
    words = [["cat"], ["roof", "top", "s"], *(morphemes for morphemes, _ in gold[:8]), ["cat"]]
    with rule("returns one set for each word"):
        expect(find, words, FEW_COUNTS).satisfies(
            lambda found: len(found) == len(words) and set().union(*found) <= set(PROCESSES),
            'must be a set for each word, of "inflection", "derivation" and "compounding"',
        )
    with rule("No function may change its arguments"):
        expect(find, words, FEW_COUNTS).keeps_arguments()


def expect_spelling(split: Callable[..., list[list[str]]], gold: list[list[str]]) -> None:
    words = ["a", "rooftop", "cats", *("".join(parts) for parts in gold[:6]), "rooftop"]
    words += ["un", "ness", "top", "rooftops", "catsroof", "topping", "catrooftop"]
    with rule("must spell it, and none may be empty"):
        expect(split, words, FEW_COUNTS).satisfies(
            lambda found: list(map("".join, found)) == words and all(map(all, found)),
            "must be a list of parts for each word, which spell it, with none empty",
        )
    with rule("No function may change its arguments"):
        expect(split, words, FEW_COUNTS).keeps_arguments()


def expect_refusals(function: Callable[..., Any], inputs: list[tuple[Any, ...]]) -> None:
    for arguments in inputs:
        expect(function, *arguments).raises(ValueError)


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    """Ordinary cases, and unknown roots if they raise nothing: that crash breaks another rule."""
    inputs = [given for own in list(cases.values())[:3] for given, _ in own[:2]]
    inputs += [(*rest, last[::-1]) for *rest, last in inputs if last[1:]]  # to show a sort
    for given in [given for own in cases.values() for given, _ in own if given[1] == {}][:1]:
        with suppress(AssertionError):  # inside the rule, it would count all the same
            function(*deepcopy(given))
            inputs.append(given)
    with rule("No function may change its arguments"):
        expect_each(function, inputs).keeps_arguments()
