"""What both test files need: refused languages, and the scores of Tasks 8 and 9."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule


def expect_refusals(expand_clitics: Any, calls: list[tuple[str, str]]) -> None:
    with rule("any other raises ValueError"):
        for token, language in calls:
            expect(expand_clitics, token, language).raises(ValueError)


def score_lemmas(lemmatize: Any, text: dict[str, Any]) -> Tally:
    """Only changes count, or leaving every token alone would be right most of the time."""
    tokens = text["tokens"]
    answers = lemmatize(tokens, set(text["vocabulary"]), text["exceptions"])
    assert len(answers) == len(tokens), (
        f"lemmatize must give one lemma per token, but gave {len(answers):,} for {len(tokens):,}."
    )
    hits = 0
    false: list[str] = []
    missed: list[str] = []
    for token, folded, gold, answer in zip(
        tokens, text["folded"], text["lemmas"], answers, strict=True
    ):
        if gold is None:
            continue
        if answer == gold:
            hits += gold != folded
            continue
        line = f"{token!r:.40} gave {answer!r:.40}, but its lemma is {gold!r:.40}"
        if answer != folded:
            false.append(line)
        if gold != folded:
            missed.append(line)
    return Tally(hits, hits + len(false), hits + len(missed), _ranked(false), _ranked(missed))


def _ranked(lines: list[str]) -> list[str]:
    return [f"{count} × {line}" for line, count in Counter(lines).most_common()]


def score_morphemes(split: Any, gold: dict[str, list[str]], vocabulary: list[str]) -> Tally:
    """A word's morphemes are compared as a bag: repeats count, and order does not."""
    answers = split(list(gold), set(vocabulary))
    assert len(answers) == len(gold), (
        f"split_morphemes must give one list per word, but gave {len(answers):,} for {len(gold):,}."
    )
    hits, false, missed = 0, [], []
    for (word, parts), answer in zip(gold.items(), answers, strict=True):
        theirs, ours = Counter(answer), Counter(parts)
        hits += (theirs & ours).total()
        line = f"{word} gave {' + '.join(answer)!r:.60}, but is {' + '.join(parts)!r}"
        if theirs - ours:
            false.append(line)
        if ours - theirs:
            missed.append(line)
    return Tally(hits, sum(map(len, answers)), sum(map(len, gold.values())), false, missed)


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule("No function may change its arguments"):
        inputs = [given for own in cases.values() for given, _ in own[:3]]
        expect_each(function, inputs).keeps_arguments()
