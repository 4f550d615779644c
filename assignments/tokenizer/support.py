"""Checks that the visible and the hidden tests share."""

from collections.abc import Callable, Iterable
from typing import Any

from autograder.checks import Tally, expect, expect_cases, expect_each, rule, spans_of, tally_spans

TIMED_F1 = 0.98
FIT_TOLERANCE = (1e-6, 1e-8)  # relative and absolute
Function = Callable[..., Any]
Calls = Iterable[tuple[Any, ...]]


def expect_value_errors(function: Function, words: str, calls: Calls) -> None:
    with rule(words):
        for arguments in calls:
            expect(function, *arguments).raises(ValueError)


def check_styles(split_clitics: Function, data: dict[str, Any]) -> None:
    expect_cases(split_clitics, {"The default style": data["default"]})
    expect_cases(split_clitics, {"Keep style never splits": data["keep"]}, clitics="keep")
    expect_value_errors(split_clitics, "A style other than", data["unknown styles"])


def check_promises(tokenize: Function, data: dict[str, Any]) -> None:
    def spells(text: str, tokens: list[str]) -> bool:
        return "".join(tokens) == "".join(text.split()) and all(tokens)

    texts = [text for cases in data["parts"].values() for text, _ in cases]
    with rule("the two promises too"):
        expect_each(tokenize, texts).satisfies(
            spells, "the tokens must spell the text without its white space, and none may be empty"
        )


def check_fit(function: Function, cases: dict[str, Any], unfit: Calls) -> None:
    expect_cases(function, cases, tolerance=FIT_TOLERANCE)
    expect_value_errors(function, "Each of the three fits", unfit)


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
