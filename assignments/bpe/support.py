"""What the visible and the hidden tests share."""

from collections.abc import Callable
from typing import Any

from autograder.checks import Tally, spans_of, tally_boundaries

MARKER = "</w>"


def inner_boundaries(marked: str, tokens: list[str]) -> set[int]:
    """Find where tokens end inside words. A word's own end is no achievement."""
    return {end for _, end in spans_of(marked, tokens) if marked[end : end + 1].strip()}


def tally_segmentation(segment: Callable[..., list[str]], sample: dict[str, Any]) -> Tally:
    """Score the boundaries that `segment` puts in a sample."""
    tokens = segment(sample["text"], sample["merges"], MARKER)
    marked = " ".join(word + MARKER for word in sample["text"].split())
    predicted, gold = inner_boundaries(marked, tokens), inner_boundaries(marked, sample["tokens"])
    return tally_boundaries([marked], [predicted], [gold])
