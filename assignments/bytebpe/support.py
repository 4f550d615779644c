"""What the visible and the hidden tests share."""

from collections.abc import Callable
from typing import Any

from autograder.checks import Case, Tally, expect, expect_each, rule, spans_of, tally_spans


def tally_pretokens(pretokenize: Callable[[str], list[str]], gold: list[list[str]]) -> Tally:
    """Score the spans of the pre-tokens in some texts, each given as its exact pre-tokens."""
    texts = ["".join(pieces) for pieces in gold]
    predicted = [spans_of(text, pretokenize(text)) for text in texts]
    return tally_spans(texts, predicted, list(map(spans_of, texts, gold)), noun="pre-token")


def encoding_arguments(sample: dict[str, Any]) -> tuple[Any, ...]:
    return sample["text"], sample["merges"], sample["vocabulary"]


def expect_errors(function: Callable[..., Any], calls: list[tuple[Any, ...]]) -> None:
    for arguments in calls:
        expect(function, *arguments).raises(ValueError)


def language_cases(data: dict[str, Any]) -> list[Case]:
    """Each language's text, with merges from English and from all three."""
    return [
        Case((text, data["merges"][source]), data["rates"][language][source])
        for language, text in data["texts"].items()
        for source in ("english", "mixed")
    ]


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule("returns a copy of the vocabulary"):
        inputs = [given for own in cases.values() for given, _ in own[:3]]
        expect_each(function, inputs).keeps_arguments()
