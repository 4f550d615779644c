"""What the visible and the hidden tests share."""

import re
from collections.abc import Callable
from operator import contains
from pathlib import Path
from textwrap import shorten
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule

CONTEXT = 6  # tokens shown on each side of a use
EXAMPLES = 5
DEFINITION = re.compile(r"^synset (.*)\n(?:word .*\n)*definition (.+)", re.MULTILINE)
LEAST_RIGHT = 0.9  # of the timed answers


def written(data: dict[str, Any], folder: Path, name: str) -> str:
    """Write the hidden counterpart of a visible file, and give its path."""
    path = folder / f"other_{name}"
    path.write_text(data["texts"][name], encoding="utf-8")
    return str(path)


def expect_refusals(parse: Callable[[str], Any], texts: dict[str, list[str]]) -> None:
    for words, own in texts.items():
        with rule(words):
            for text in own:
                expect(parse, text).raises(ValueError)


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule("No function may change its arguments"):
        expect_each(function, [own[0][0] for own in cases.values()]).keeps_arguments()


def two_wordnets(student: Any, folder: Path, word: str) -> list[Any]:
    """Both have the synsets `a` and `b`. Only in the first does `a` have `word`, and a parent."""
    (folder / "first.txt").write_text(f"synset b\nword b\nsynset a\nhypernym b\nword {word}")
    (folder / "second.txt").write_text("synset b\nword b\nsynset a\nword a")
    return [student.WordNet("first.txt"), student.WordNet("second.txt")]


def expect_own_tables(student: Any, folder: Path, word: str) -> None:
    with rule("reads a UTF-8 file, and fills four attributes"):
        first, second = two_wordnets(student, folder, word)
        expect(first.senses, word).returns(["a"])
        expect(second.senses, word).returns([])
        expect(second.related, "a", "hypernym").returns([])


def expect_own_depths(student: Any, folder: Path, word: str) -> None:
    with rule("on its longest path"):
        first, second = two_wordnets(student, folder, word)
        expect(first.depth, "a").returns(1)
        expect(second.depth, "a").returns(0)


def nearly(cases: list[tuple[Any, list[str]]]) -> Callable[[list[list[str]]], None]:
    """Make a check that forgives a slip with ties, but no answer that skips the search."""

    def check(answers: list[list[str]]) -> None:
        pairs = zip(answers, cases, strict=True)
        share = sum(bool(got) and set(got) <= set(right) for got, (_, right) in pairs) / len(cases)
        assert share >= LEAST_RIGHT, (
            f"{share:.0%} of your answers hold lowest common hypernyms and nothing else, and "
            f"{LEAST_RIGHT:.0%} must."
        )

    return check


def expect_senses(student: Any, path: str, sample: dict[str, Any]) -> None:
    allowed = [[*senses, None] for senses in sample["senses"]]
    job = expect(student.disambiguate, student.WordNet(path), sample["documents"], sample["uses"])
    job.satisfies(
        lambda answers: len(answers) == len(allowed) and all(map(contains, allowed, answers)),
        "must give each use, in order, a sense of its word or None",
    )
    with rule("No function may change its arguments"):
        job.keeps_arguments()


def expect_bare_senses(student: Any, folder: Path, word: str) -> None:
    """`word` is a stop word, so its first sense has no content word at all."""
    (folder / "bare.txt").write_text(f"synset a\nword {word}\nsynset b\nword {word}\nword tin\n")
    sample = {"documents": [[["one", word]]], "uses": [(0, 0, 1, word)], "senses": [["a", "b"]]}
    expect_senses(student, "bare.txt", sample)


def tally_senses(student: Any, path: str, data: dict[str, Any]) -> Tally:
    documents, uses, gold = data["documents"], data["uses"], data["gold"]
    answers = student.disambiguate(student.WordNet(path), documents, uses)
    assert len(answers) == len(uses), (
        f"disambiguate gave {len(answers):,} answers for {len(uses):,} uses. To abstain, give None."
    )
    definitions = dict(DEFINITION.findall(Path(path).read_text(encoding="utf-8")))

    def show(name: str) -> str:
        if name not in definitions:
            return repr(name[:40])
        return f"{name} ({shorten(definitions[name], 45, placeholder='...')})"

    false, missed = [], []
    for (document, sentence, at, word), answer, right in zip(uses, answers, gold, strict=True):
        if answer != right:
            tokens = documents[document][sentence]
            before, after = tokens[max(at - CONTEXT, 0) : at], tokens[at + 1 : at + 1 + CONTEXT]
            place = " ".join([*before, f"⟦{tokens[at]}⟧", *after])
            if answer is None:
                missed.append(("no answer", f"{place}   expected {show(right)}, got None", 1))
            else:
                false.append((word, f"{place}   expected {show(right)}, got {show(answer)}", 1))
    hits = len(uses) - len(false) - len(missed)
    wrong = [("a wrong answer", "each false positive is a missed sense too", len(false))]
    shown = [[line for _, line, _ in own[:: len(own) // EXAMPLES + 1]] for own in (false, missed)]
    errors = false, missed + wrong * bool(false)
    return Tally(hits, hits + len(false), len(uses), shown[0], shown[1], lambda: errors)
