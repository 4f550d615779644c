"""Turns templates into cases. Each template is used in both splits, with other random parts.

In a template, what should be found stands between ⟦ and ⟧, and ⟦old→new⟧ is rewritten.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from random import Random
from string import digits
from typing import Any

from support import unmark

from autograder.checks import Case

Cases = dict[str, list[Case]]  # by the words of their rule
Templates = dict[str, list[str]]
Reader = Callable[[str], Case]

# The conventions that hold in every task.
SPAN = "A span is a tuple"
ORDER = "Lists run from left to right"
NOTHING = "When nothing is found"
DIGIT = "A digit is one of"
SPACE = "A space is one ordinary space"
LINES = "Lines are separated by"
WORD = "A word character is what"
WHOLE = "A whole word has no"
CASE = "Letter case matters"

WORD_CHARACTERS = "xQ7_éж५"
OTHER_SPACES = ("  ", "\t", "\n", "\u00a0")
WHITE_SPACE = (" ", *OTHER_SPACES, "\r\n", "\f", "\u2003", " \n\t ")
NOT_LINE_BREAKS = "\r\f\u2028"  # `str.splitlines` breaks at these too

FRAMES = ("{item} {word}", "{word} {item}", "{word} {item} {word}s")
MANY = 40  # more than a flag such as re.UNICODE allows, if `sub` takes it for its count
ENOUGH = 20  # cases of one rule, after which its templates are not drawn again


def draw(random: Random, alphabet: Sequence[str], low: int, high: int) -> str:
    return "".join(random.choices(alphabet, k=random.randint(low, high)))


def letters(random: Random, length: int = 4) -> str:
    """Invent a word. It has no vowel and no w, so no rule of the handout names it."""
    return draw(random, "bcdfgklnprsvz", length, length)


def figures(random: Random, length: int) -> str:
    return draw(random, digits, length, length)


def pieces(text: str, size: int) -> list[str]:
    return [text[start : start + size] for start in range(0, len(text), size)]


def with_other_numeral(text: str) -> Iterator[str]:
    """The text with each of its digits in turn in Devanagari."""
    for index, character in enumerate(text):
        if character in digits:
            yield text[:index] + "०१२३४५६७८९"[int(character)] + text[index + 1 :]


def as_spans(marked: str) -> Case:
    return Case(*unmark(marked))


def as_strings(marked: str) -> Case:
    text, spans = unmark(marked)
    return Case(text, [text[start:end] for start, end in spans])


def as_rewritten(marked: str) -> Case:
    return Case(*(re.sub("⟦([^→]*)→([^⟧]*)⟧", side, marked) for side in (r"\1", r"\2")))


def answering(answer: Any, *texts: str) -> list[Case]:
    return [Case(text, answer) for text in texts]


def read_all(read: Reader, templates: Templates) -> Cases:
    return {words: [read(each) for each in own] for words, own in templates.items()}


def repeatedly(make: Callable[[Random], Cases], random: Random) -> Cases:
    """Draw each rule's cases up to three times."""
    cases: Cases = defaultdict(list)
    for _ in FRAMES:
        for words, own in make(random).items():
            if len(cases[words]) < ENOUGH:
                cases[words] += [case for case in own if case not in cases[words]]
    return dict(cases)


def among_words(make: Callable[[Random], Templates], read: Reader, random: Random) -> Cases:
    """Put the templates at the start, at the end and in the middle of a text, in turn."""
    turns = iter(range(len(FRAMES)))

    def framed(random: Random) -> Cases:
        turn = next(turns)
        return {
            words: [
                read(FRAMES[index % len(FRAMES)].format(item=item, word=letters(random, 6)))
                for index, item in enumerate(items, turn)
            ]
            for words, items in make(random).items()
        }

    return repeatedly(framed, random)


def nothing_found(random: Random) -> Cases:
    return {NOTHING: answering([], "", " ", "\n", *(f"({letters(random)})" for _ in range(5)))}
