"""What the visible and the hidden tests share."""

from typing import Any

from autograder.checks import Tally, expect, tally_spans

Span = tuple[int, int]


def unmark(marked: str) -> tuple[str, list[Span]]:
    """Turn "a ⟦b⟧" into the text "a b" and the span of its "b"."""
    text, *rest = marked.split("⟦")
    spans = []
    for part in rest:
        inside, after = part.split("⟧")
        spans.append((len(text), len(text) + len(inside)))
        text += inside + after
    return text, spans


def check_marked(function: Any, *examples: str) -> None:
    """The function must find exactly the stretches that stand between ⟦ and ⟧."""
    for text, spans in map(unmark, examples):
        expect(function, text).returns(spans, item="span")


def tally_found(function: Any, cases: list[tuple[str, list[Span]]], noun: str) -> Tally:
    texts = [text for text, _ in cases]
    return tally_spans(texts, function.each(texts), [spans for _, spans in cases], noun)


def long_phrases(word: str) -> tuple[list[str], list[bool]]:
    """Make phrases, and texts that fail to be one only at their very end."""
    # Many phrases, not one huge one: on that, `regex` is slow even with a good pattern.
    phrase = f"{word} {word}-" * 300 + word
    texts = [phrase, phrase + "!", phrase + ".", phrase + " ", word * 500, word * 500 + "?"]
    return texts * 60, [True, False] * 180


def long_gaps(word: str) -> tuple[str, str]:
    """Make lines with a long gap inside, before and after trimming."""
    line = word + "   \t" * 10_000 + word
    return f"{line} \t \n" * 15, f"{line}\n" * 15


def long_runs(word: str) -> tuple[str, list[Span]]:
    """Make long runs that could start an e-mail address, with a few real ones among them."""
    runs = f"{word * 8_000} {(word + '.') * 8_000}@ {word}@{(word + '-') * 4_000}"
    return unmark(f"{runs} ⟦{word}@example.org⟧ " * 7)
