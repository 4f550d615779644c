"""What the visible and the hidden tests share."""

from typing import Any

from autograder.checks import Tally, expect, rule, spans_of, tally_boundaries

PARAGRAPH_SENTENCES = 500
GROWTH = 8
# The share of sentences that must be right for speed to count. The timed text is all hard cases:
# with one rule left out about 3/4 are right, and with a single regex under half.
NEARLY = 2 / 3


def expect_not_found(student: Any, calls: list[tuple[str, list[str]]]) -> None:
    with rule("If any sentence is not found"):
        for paragraph, sentences in calls:
            expect(student.boundaries, paragraph, sentences).raises(ValueError)


def score(student: Any, paragraphs: list[tuple[str, set[int]]]) -> Tally:
    """Compare the boundaries inside each paragraph with the gold ones."""
    texts = [text for text, _ in paragraphs]
    answers = student.split_sentences.each(texts)
    predicted = [
        {end for _, end in spans_of(text, sentences)[:-1]}
        for text, sentences in zip(texts, answers, strict=True)
    ]
    return tally_boundaries(texts, predicted, [gold for _, gold in paragraphs])


def in_paragraphs(student: Any, sentences: list[str]) -> Any:
    """Give the call that splits these sentences, set as a few long paragraphs."""
    starts = range(0, len(sentences), PARAGRAPH_SENTENCES)
    paragraphs = [" ".join(sentences[start : start + PARAGRAPH_SENTENCES]) for start in starts]
    return expect(student.split_sentences, "\n\n".join(paragraphs))


def short_and_long(student: Any, sentences: list[str]) -> tuple[Any, Any]:
    """Give the calls that split one paragraph, and one that is GROWTH times as long."""
    short = " ".join(sentences[: len(sentences) // GROWTH])
    return (
        expect(student.split_sentences, short),
        expect(student.split_sentences, " ".join(sentences)),
    )
