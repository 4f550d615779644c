"""What the visible and the hidden tests share."""

from collections.abc import Callable
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule, tally_spans

Span = tuple[int, int]
Speed = Callable[..., None]

LINEAR = "must take time in step"
LINES = 15


def unmark(marked: str) -> tuple[str, list[Span]]:
    """Turn "a ⟦b⟧" into the text "a b" and the span of its "b"."""
    text, *rest = marked.split("⟦")
    spans = []
    for part in rest:
        inside, after = part.split("⟧")
        spans.append((len(text), len(text) + len(inside)))
        text += inside + after
    return text, spans


def check_marked(function: Any, words: str, *examples: str) -> None:
    """By the rule with those words, the function must find just what stands between ⟦ and ⟧."""
    with rule(words):
        for text, spans in map(unmark, examples):
            expect(function, text).returns(spans, item="span")


def tally_found(function: Any, cases: list[tuple[str, list[Span]]], noun: str) -> Tally:
    texts = [text for text, _ in cases]
    return tally_spans(texts, function.each(texts), [spans for _, spans in cases], noun)


def time_phrases(is_phrase: Any, word: str, speed: Speed) -> None:
    """Time phrases, and texts that fail to be one only near their end."""
    # Many phrases, not one huge one: on that, `regex` is slow even with a good pattern.
    spaced, joined, solid = f"{word} " * 600 + word, f"{word} {word}-" * 300 + word, word * 500
    phrases = [spaced, joined, spaced + ".", solid]
    others = [spaced + " ", f"{joined}!{word}", f"{spaced}7{word}", f"{solid}?{word}"]
    answers = [True] * len(phrases) + [False] * len(others)
    with rule(LINEAR):
        speed(expect_each(is_phrase, (phrases + others) * 45), returns=answers * 45, nearly=0.75)


def time_gaps(trim_lines: Any, word: str, speed: Speed) -> None:
    """Time lines with a long gap inside."""
    line = word + "   \t" * 10_000 + word
    text = f"{line} \t \n" * LINES

    def check(answer: str) -> None:
        assert answer.count(line) == LINES, "The gap inside each line must stay."
        assert len(answer) <= len(text) - LINES, "The end of each line must be trimmed."

    with rule(LINEAR):
        speed(expect(trim_lines, text), check=check)


def time_runs(find_addresses: Any, word: str, speed: Speed) -> None:
    """Time long runs that could start an e-mail address, with a few real ones among them."""
    runs = f"{word * 8_000} {(word + '.') * 8_000}@ {word}@{(word + '-') * 4_000}"
    text, spans = unmark(f"{runs} ⟦{word}@example.org⟧ " * 7)
    # One small bug can add a wrong span for each right one.
    with rule(LINEAR):
        speed(expect(find_addresses, text), returns=spans, nearly=0.5)
