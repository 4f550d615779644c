"""Hints that need no known mistake: a slip in a line, or what all wrong answers have in common."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from autograder.checks.differences import SEQUENCES
from autograder.model.errors import StudentError
from autograder.sandbox.protocol.messages import Request, Slip
from autograder.sandbox.protocol.values import decode

from .evidence import LEAST_AGREEING, Behaviour
from .reading import Reading

EMPTY: tuple[Any, ...] = ([], (), "")
SLIP_HINTS = {
    Slip.RESULT_LOST: "a call makes a new value, and nothing keeps it. Should it be assigned?",
    Slip.NONE_KEPT: "a method that changes a list gives `None`, and that is what you keep."
    " Did you want the list?",
    Slip.ALWAYS_TRUE: "a string stands alone after `or`, so the test is always true."
    " Should it be compared too?",
    Slip.BACKSPACE: r"`\b` is a backspace, not a word boundary. Is the `r` before the quote there?",
    Slip.GROUP_NOT_RAW: "a backslash and a digit make a control character, not a group's number."
    " Is the `r` before the quote there?",
    Slip.COUNT_IN_F_STRING: "an f-string fills in a count such as `{4}`, so the pattern loses its"
    " braces. Should they be doubled?",
    Slip.FLAGS_MISPLACED: "a flag is passed where a count or a position belongs."
    " Where does that call take its flags?",
    Slip.ONE_ROUND: "the loop always returns in its first round. Should a `return` come after it?",
}


def with_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, SEQUENCES):
        return [with_text(item, change) for item in value]
    return change(value) if isinstance(value, str) else value


def but_for(change: Callable[[str], str]) -> Callable[[Any, Any], bool]:
    return lambda right, got: bool(with_text(right, change) == with_text(got, change))


def of_lists(test: Callable[[list[str], list[str]], bool]) -> Callable[[Any, Any], bool]:
    def holds(right: Any, got: Any) -> bool:
        are_lists = isinstance(right, SEQUENCES) and isinstance(got, SEQUENCES)
        return are_lists and test(*([repr(with_text(i, str)) for i in x] for x in (right, got)))

    return holds


def off_by(step: int) -> Callable[[Any, Any], bool]:
    return lambda right, got: type(right) is type(got) is int and got == right + step


def is_rounded(right: Any, got: Any) -> bool:
    return type(right) is float and got in [round(right, digits) for digits in range(1, 6)]


def is_no_bool(right: Any, got: Any) -> bool:
    return type(right) is bool and not isinstance(got, bool | StudentError)


# How each wrong answer relates to the right one. The first that fits them all is given.
# None is about where in a list an item is lost or added, as the probes alone may settle that.
DIFFERENCES: dict[str, Callable[[Any, Any], bool]] = {
    "is right but for letter case. Where should case be kept, and where changed?": but_for(
        str.casefold
    ),
    "is right but for white space. Where should it be kept, and where dropped?": but_for(
        lambda text: "".join(text.split())
    ),
    "has the right items in another order. What settles the order?": of_lists(
        lambda right, got: Counter(right) == Counter(got)
    ),
    "is right but for empty strings in it. Where do they come from?": of_lists(
        lambda right, got: right == [item for item in got if item != "''"]
    ),
    "lacks only the repeats. Does a set or a dict drop them?": of_lists(
        lambda right, got: got == list(dict.fromkeys(right))
    ),
    "is one too high. What is counted that should not be?": off_by(1),
    "is one too low. What is left out of the count?": off_by(-1),
    "is the right number, rounded. Does the handout ask for that?": is_rounded,
    "is neither `True` nor `False`. Is a `return` missing, or a `bool(...)`?": is_no_bool,
}


def hint_from_answers(function: str, behaviour: Behaviour) -> str:
    if not all(probe.answer for probe in behaviour.wrong):
        return ""
    pairs = [(decode(probe.answer.encode()), got) for probe, got in behaviour.wrong_answers]
    # An empty answer fits too many of them to count as evidence.
    if sum(right not in EMPTY and got not in EMPTY for right, got in pairs) < LEAST_AGREEING:
        return ""
    for text, fits in DIFFERENCES.items():
        if all(fits(right, got) for right, got in pairs):
            return f"In a sample of small inputs, each wrong answer of `{function}` {text}"
    return ""


def hint_from_source(reading: Reading, function: str, failed: list[Request], alone: bool) -> str:
    """`alone` leaves out shared helpers. An unused parameter matters only to calls that pass it."""
    slip, unused = reading.slips(function, alone)
    if slip:
        return f"In {slip[1]}, {SLIP_HINTS[slip[0]]}"
    for index, name in unused.items():
        if any(name in each.keywords or index < max(map(len, each.calls)) for each in failed):
            return f"`{function}` never uses its parameter `{name}`. What should it change?"
    return ""
