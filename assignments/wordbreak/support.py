"""What the visible and the hidden tests share."""

from collections.abc import Callable
from math import inf, isclose, log
from typing import Any

from autograder.checks import Tally, spans_of, tally_spans


def tally_words(segment: Callable[..., list[str]], gold: list[list[str]], lexicon: Any) -> Tally:
    """Score one call on many sentences, which have a space between them and none inside."""
    text = " ".join(map("".join, gold))
    right = spans_of(text, [word for sentence in gold for word in sentence])
    return tally_spans([text], [spans_of(text, segment(text, lexicon))], [right], noun="word")


def as_probable_as(best: list[str], counts: dict[str, int]) -> Callable[[list[str]], None]:
    """Make a check that accepts `best`, and any segmentation that ties with it."""
    total = sum(counts.values())

    def score(words: list[str]) -> float:
        found = [counts.get(word, 0.5 if len(word) == 1 else 0) for word in words]
        return sum(log(count / total) if count else -inf for count in found)

    def check(words: list[str]) -> None:
        assert "".join(words) == "".join(best), "The words do not spell the text."
        assert isclose(score(words), score(best), rel_tol=1e-9), (
            f"Your words have the log probability {score(words):.4f}, "
            f"and the best have {score(best):.4f}."
        )

    return check
