"""What the visible and the hidden tests share."""

from collections.abc import Callable
from itertools import accumulate
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule, spans_of, tally_spans

LEAST_F1 = 0.98  # for a timed answer; greedy matching can reach 0.96


def tally_words(segment: Callable[..., list[str]], gold: list[list[str]], lexicon: Any) -> Tally:
    """Score one call on many sentences, which have a space between them and none inside."""
    text = " ".join(map("".join, gold))
    right = spans_of(text, [word for sentence in gold for word in sentence])
    return tally_spans([text], [spans_of(text, segment(text, lexicon))], [right], noun="word")


def nearly(best: list[str]) -> Callable[[list[str]], None]:
    """Make a check that lets ties and small bugs pass, but no answer that skips the search."""
    text = "".join(best)

    def check(words: list[str]) -> None:
        f1 = tally_spans([text], [spans_of(text, words)], [spans_of(text, best)]).f1
        assert f1 >= LEAST_F1, (
            f"Against the most probable words, yours have an F1 of {f1:.3f}, and need {LEAST_F1}."
        )

    return check


def expect_refusals(function: Callable[..., Any], inputs: list[tuple[Any, ...]]) -> None:
    for arguments in inputs:
        expect(function, *arguments).raises(ValueError)


def expect_any_best(segment: Callable[..., list[str]], ties: list[tuple[Any, Any]]) -> None:
    """Each tie is an input, and a list of all its best segmentations."""
    with rule("In a tie, any of the best"):
        expect_each(segment, [given for given, _ in ties]).satisfies(
            lambda given, words: any(given == other and words in best for other, best in ties),
            "must be one of the most probable segmentations",
        )


def expect_spelling(segment: Callable[..., list[str]], inputs: dict[str, list[Any]]) -> None:
    """`inputs` has the texts and lexicons of each rule. Any cuts will do."""
    for words, own in inputs.items():
        with rule(words):
            expect_each(segment, own).satisfies(
                spells_chunks, "must spell each chunk in turn, with no empty word or white space"
            )


def spells_chunks(given: tuple[str, Any], words: list[str]) -> bool:
    chunks = given[0].split()
    ends, chunk_ends = (set(accumulate(map(len, pieces))) for pieces in (words, chunks))
    return all(words) and "".join(words) == "".join(chunks) and chunk_ends <= ends


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule("No function may change its arguments"):
        inputs = [given for own in cases.values() for given, _ in own[:3]]
        expect_each(function, inputs).keeps_arguments()
