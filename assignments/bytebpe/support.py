"""What the visible and the hidden tests share."""

from collections.abc import Callable
from typing import Any

from autograder.checks import Tally, spans_of, tally_spans


def tally_pretokens(pretokenize: Callable[[str], list[str]], gold: list[list[str]]) -> Tally:
    """Score the spans of the pre-tokens in some texts, each given as its exact pre-tokens."""
    texts = ["".join(pieces) for pieces in gold]
    predicted = [spans_of(text, pretokenize(text)) for text in texts]
    return tally_spans(texts, predicted, list(map(spans_of, texts, gold)), noun="pre-token")


def encoding_arguments(sample: dict[str, Any]) -> tuple[Any, ...]:
    return sample["text"], sample["merges"], sample["vocabulary"]
