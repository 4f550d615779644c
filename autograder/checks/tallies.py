"""Counts for precision and recall, with the errors in their context."""

import re
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from .display import MARKS, escape

Span = tuple[int, int]
Error = tuple[str, str, int]  # its kind, a line that shows it, and how many the line stands for
Errors = tuple[Iterable[Error], Iterable[Error]]  # the false positives and the false negatives
CONTEXT = 30
EXAMPLES = 8
LOOK_AHEAD = 40  # how much of the text a piece may leave out before itself
SPACE = re.compile(r"\s*")


def harmonic_mean(precision: float, recall: float) -> float:
    return 2 * precision * recall / (precision + recall) if precision + recall else 0.0


@dataclass(frozen=True)
class Tally:
    hits: int
    predicted: int
    gold: int
    false_positives: Sequence[str] = ()
    false_negatives: Sequence[str] = ()
    # Called only when a student asks for every error.
    errors: Callable[[], Errors] | None = field(default=None, compare=False, repr=False)

    @property
    def precision(self) -> float:
        return self.hits / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return self.hits / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        return harmonic_mean(self.precision, self.recall)


class Absent(tuple[int, int]):
    """The span of a piece that is not in the text."""

    piece: str


def spans_of(text: str, pieces: Iterable[str]) -> list[Span]:
    """Where each piece stands in the text. One that is not there gets a span that no gold has.

    A rewritten or dropped piece costs only itself: the next is looked for a little further on.
    """
    pieces = list(pieces)
    spans, position, lost = list[Span](), 0, 0
    for index, piece in enumerate(pieces):
        start = position
        if not text.startswith(piece, start):
            space = SPACE.match(text, position)
            after = space.end() if space else position
            start = text.find(piece, after, after + len(piece) + LOOK_AHEAD + lost)
            if start > after and resumes_before(
                text, position, start, pieces[index + 1 : index + 3]
            ):
                start = -1
        if start < 0 or not piece:
            spans.append(absent := Absent((position, -1 - index)))
            absent.piece = piece
            lost = min(lost + len(piece), 1000)
        else:
            position, lost = start + len(piece), 0
            spans.append((start, position))
    return spans


def resumes_before(text: str, position: int, end: int, following: list[str]) -> bool:
    """Whether the next pieces come before `end`, which makes a match there a coincidence."""
    for piece in following:
        if (found := text.find(piece, position, end)) < 0:
            return False
        position = found + len(piece)
    return len(following) == 2


def tally_spans(
    texts: Sequence[str],
    predicted: Sequence[Collection[Span]],
    gold: Sequence[Collection[Span]],
    noun: str = "token",
) -> Tally:
    def as_tuples(collections: Sequence[Collection[Span]]) -> list[set[Span]]:
        return [{(start, end) for start, end in spans} for spans in collections]

    def errors() -> Errors:
        from .error_kinds import span_errors

        absent = [{span for span in spans if type(span) is Absent} for spans in predicted]
        return span_errors(texts, list(map(set.union, absent, theirs)), ours)

    theirs, ours = as_tuples(predicted), as_tuples(gold)
    return tally(texts, theirs, ours, noun, mark_span, errors)


def tally_boundaries(
    texts: Sequence[str],
    predicted: Sequence[Collection[int]],
    gold: Sequence[Collection[int]],
    noun: str = "boundary",
) -> Tally:
    def errors() -> Errors:
        from .error_kinds import boundary_errors

        return boundary_errors(texts, predicted, gold)

    return tally(texts, map(set, predicted), map(set, gold), noun, mark_boundary, errors)


def tally(
    texts: Sequence[str],
    predicted: Iterable[set[Any]],
    gold: Iterable[set[Any]],
    noun: str,
    mark: Callable[[str, Any], str],
    all_errors: Callable[[], Errors],
) -> Tally:
    hits, false, missed = 0, [], []
    for text, theirs, ours in zip(texts, predicted, gold, strict=True):
        extra, lacking = sorted(theirs - ours), sorted(ours - theirs)
        hits += len(theirs) - len(extra)
        false += [(text, item) for item in extra]
        missed += [(text, item) for item in lacking]

    def examples(label: str, errors: list[tuple[str, Any]]) -> list[str]:
        spread_out = errors[:: max(len(errors) // EXAMPLES, 1)][:EXAMPLES]
        return [f"{label} {noun}   {mark(text, item)}" for text, item in spread_out]

    counts = hits, hits + len(false), hits + len(missed)
    return Tally(*counts, examples("false", false), examples("missed", missed), all_errors)


def mark_span(text: str, span: Span) -> str:
    start, end = span
    inside = text[start:end][:80] if end >= start else "not in the text"
    return in_context(text, start, max(start, end), f"⟦{inside}⟧")


def mark_boundary(text: str, at: int) -> str:
    return in_context(text, at, at, "|")


def in_context(text: str, start: int, end: int, middle: str) -> str:
    start, end = max(start, 0), max(end, 0)
    before = ("..." if start > CONTEXT else "") + text[max(start - CONTEXT, 0) : start]
    after = text[end : end + CONTEXT] + ("..." if end + CONTEXT < len(text) else "")
    return MARKS.sub(escape, re.sub(r"[^\S ]", escape, before + middle + after))
