"""What the visible and the hidden tests share."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from typing import Any

from autograder.checks import Tally, expect, spans_of, tally_boundaries

Error = tuple[str, str, int]  # its kind, its line, and how many errors the line stands for
MARKER = "</w>"
MOST_TOKENS = 1.01  # times those of the right merges; another tie rule adds about 0.1%


def inner_boundaries(marked: str, tokens: list[str]) -> set[int]:
    """Find where tokens end inside words. A word's own end is no achievement."""
    return {end for _, end in spans_of(marked, tokens) if marked[end : end + 1].strip()}


def tally_segmentation(segment: Callable[..., list[str]], sample: dict[str, Any]) -> Tally:
    """Score the boundaries that `segment` puts in a sample."""
    tokens = segment(sample["text"], sample["merges"], MARKER)
    marked = " ".join(word + MARKER for word in sample["text"].split())
    predicted, gold = inner_boundaries(marked, tokens), inner_boundaries(marked, sample["tokens"])
    tally = tally_boundaries([marked], [predicted], [gold])

    def errors() -> tuple[list[Error], list[Error]]:
        assert tally.errors
        false, missed = ([by_marker(*error) for error in side] for side in tally.errors())
        return false, missed

    return replace(tally, errors=errors)


def by_marker(kind: str, line: str, number: int) -> Error:
    """Name a boundary by the marker, since BPE treats punctuation like any other character."""
    if any(f"{MARKER[:at]}|{MARKER[at:]}" in line for at in range(1, len(MARKER))):
        kind = "inside the marker"
    elif f"|{MARKER}" in line:
        kind = "just before the marker"
    elif kind.startswith("after"):
        kind = "beside a punctuation mark or symbol"
    return kind, line, number


def keeps_order(text: str, words: dict[tuple[str, ...], int]) -> bool:
    """For a text whose distinct words start with distinct characters."""
    firsts = dict.fromkeys(word[0] for word in text.split())
    return [symbols[0][:1] for symbols in words if symbols] == list(firsts)


def tokens_left(text: str, merges: list[tuple[str, str]]) -> int:
    """Count the tokens after the merges. For speed, one spare character stands for each symbol."""
    spare = map(chr, count(0xF0000))  # a private-use plane
    codes: dict[str, str] = defaultdict(lambda: next(spare))
    row = " ".join("".join(codes[symbol] for symbol in [*word, MARKER]) for word in text.split())
    for left, right in merges:
        row = row.replace(codes[left] + codes[right], codes[left + right])
    return len(row) - row.count(" ")


def did_the_work(job: dict[str, Any]) -> Callable[[list[tuple[str, str]]], None]:
    """A timed test's check. One tie changes many later merges, but hardly what they achieve."""

    def check(merges: list[tuple[str, str]]) -> None:
        if merges == job["merges"]:
            return
        wanted = len(job["merges"])
        assert abs(len(merges) - wanted) <= 1, f"expected {wanted:,} merges, got {len(merges):,}"
        ours, theirs = (tokens_left(job["text"], each) for each in (job["merges"], merges))
        assert theirs <= MOST_TOKENS * ours, (
            f"Your merges cut the text into {theirs:,} tokens, and the right ones into {ours:,}."
        )

    return check


def learning(learn_bpe: Callable[..., Any], job: dict[str, Any]) -> Any:
    return expect(learn_bpe, job["text"], job["num_merges"], MARKER)
