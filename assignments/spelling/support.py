"""What the visible and the hidden tests share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from autograder.checks import Tally, expect, expect_cases, expect_each, rule

CONTEXT = 25  # characters on each side of an error
LEAST_RIGHT = 0.9  # of the timed answers
KEEPS = "No function may change its arguments"

Line = tuple[str, str]  # an error's kind, and the line that shows it


def read_counts() -> dict[str, int]:
    lines = Path("counts.txt").read_text(encoding="utf-8").splitlines()
    return {word: int(count) for word, count in map(str.split, lines)}


def trained(student: Any, data: dict[str, Any]) -> Any:
    corrector = student.Corrector(read_counts())
    corrector.learn(data["pairs"])
    return corrector


def tally_of(hits: int, false: list[Line], missed: list[Line]) -> Tally:
    def errors() -> Any:
        return tuple([(kind, line, 1) for kind, line in own] for own in (false, missed))

    wrong, lost = ([f"{kind}   {line}" for kind, line in own] for own in (false, missed))
    return Tally(hits, hits + len(false), hits + len(missed), wrong, lost, errors)


def slip_kind(word: str, typo: str) -> str:
    """By what is left of each, without the start and the end that they share."""
    while word and typo and word[0] == typo[0]:
        word, typo = word[1:], typo[1:]
    while word and typo and word[-1] == typo[-1]:
        word, typo = word[:-1], typo[:-1]
    if len(word) == 2 and word == typo[::-1]:
        return "two letters swapped"
    kinds = {(1, 0): "a letter left out", (0, 1): "a letter added", (1, 1): "a letter replaced"}
    return kinds.get((len(word), len(typo)), "several edits")


def tally_words(corrector: Any, pairs: list[tuple[str, str]]) -> Tally:
    """A typo that comes back unchanged is missed, but is no false correction."""
    answers = corrector.correct.each([typo for typo, _ in pairs])
    false, missed = [], []
    for (typo, word), answer in zip(pairs, answers, strict=True):
        if answer == typo:
            missed.append(("no guess", f"{typo} should be {word!r}"))
        elif answer != word:
            kind = slip_kind(word, typo)
            false.append((kind, f"{typo} became {answer[:40]!r}, not {word!r}"))
            missed.append((kind, f"{typo} should be {word!r}"))
    return tally_of(len(pairs) - len(missed), false, missed)


def tally_text(corrector: Any, text: str, errors: list[tuple[int, int, str]]) -> Tally:
    def line(start: int, end: int, word: str, verb: str) -> str:
        start, end = max(start, 0), max(end, 0)
        before = text[max(start - CONTEXT, 0) : start].rpartition("\n")[2]
        after = text[end : end + CONTEXT].partition("\n")[0]
        return " ".join(f"{before}⟦{text[start:end][:40]}⟧{after} ({verb} {word[:40]!r})".split())

    def unmatched(own: set[Any], other: set[Any], kind: str, verb: str) -> list[Line]:
        spans = {(start, end) for start, end, _ in other}
        return [
            ("wrong word" if (start, end) in spans else kind, line(start, end, word, verb))
            for start, end, word in sorted(own - other)
        ]

    theirs, gold = set(corrector.proofread(text)), set(errors)
    false = unmatched(theirs, gold, "no error there", "became")
    missed = unmatched(gold, theirs, "left alone", "should be")
    return tally_of(len(theirs & gold), false, missed)


def expect_of_each(make: Callable[..., Any], method: str, objects: list[tuple[Any, Any]]) -> None:
    """Each object is the argument to make it with, and its method's cases by rule."""
    for argument, cases in objects:
        expect_cases(getattr(make(argument), method), cases)


def expect_attributes(student: Any, counts: dict[str, int]) -> None:
    corrector = student.Corrector(counts)
    with rule("sets two attributes"):
        assert corrector.counts == counts, "self.counts must hold the counts."
        expect_each(corrector.index.near, counts).satisfies(
            lambda word, near: word in near, "self.index must be an Index of the counts' words"
        )


def expect_any_correction(student: Any, data: dict[str, Any]) -> None:
    """Checks what holds for every design, on a corrector with a few words."""
    (counts, cases), *_, (tied, tied_cases) = data["correctors"]
    counts, pairs = counts | tied, data["pairs"][::-100]
    corrector = student.Corrector(counts)
    corrector.learn(pairs)
    with rule("A word of the counts stays as it is"):
        expect_each(corrector.correct, counts).returns(counts)
    with rule("returns a word of the counts, or else the typo"):
        typos = [typo for own in (tied_cases | cases).values() for typo, _ in own]
        expect_each(corrector.correct, typos).satisfies(
            lambda typo, word: word == typo or word in counts,
            "must be a word of the counts, or the typo itself",
        )
    with rule(KEEPS):
        expect_each(student.Corrector(counts).learn, [pairs]).keeps_arguments()


def expect_words_kept(student: Any, data: dict[str, Any]) -> None:
    typos = [typo for typo, _ in data["timed"][:6]]
    with rule(KEEPS):
        expect(student.Index, [*sorted(typos, reverse=True), typos[0]]).keeps_arguments()


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule(KEEPS):
        inputs = [given for own in cases.values() for given, _ in own[:2]]
        expect_each(function, inputs).keeps_arguments()
