"""Scoring that the visible and the hidden tests share."""

from autograder.checks import Tally, spans_of, tally_spans

TIMED_F1 = 0.98


def tally_tokens(
    texts: list[str], answers: list[list[str]], gold: list[list[tuple[int, int]]]
) -> Tally:
    predicted = [spans_of(text, tokens) for text, tokens in zip(texts, answers, strict=True)]
    return tally_spans(texts, predicted, gold)


def check_nearly_right(text: str, expected: list[str], answer: list[str]) -> None:
    """One rare slip should not cost the speed points too."""
    if answer == expected:
        return
    f1 = tally_tokens([text], [answer], [list(spans_of(text, expected))]).f1
    assert f1 >= TIMED_F1, (
        f"Speed counts once the tokens are right: F1 is {f1:.3f} on the timed text, and "
        f"{TIMED_F1} is needed. Mend Tasks 1 to 4 first."
    )
