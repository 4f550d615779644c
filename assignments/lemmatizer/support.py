"""What both test files need: refused languages, and the scores of Tasks 8 and 9."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from autograder.checks import Tally, expect, expect_each, rule

Error = tuple[str, str, int]  # its kind, its line, and how many errors the line stands for
Errors = tuple[list[Error], list[Error]]
NEIGHBOURS = 4  # tokens of context on each side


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
    counts = hits, hits + len(false), hits + len(missed)
    return Tally(*counts, _ranked(false), _ranked(missed), lambda: _lemma_errors(text, answers))


def _ranked(lines: list[str]) -> list[str]:
    return [f"{count} × {line}" for line, count in Counter(lines).most_common()]


def _lemma_errors(text: dict[str, Any], answers: list[str]) -> Errors:
    """The tokens of one word stand together, and the commonest word comes first."""
    tokens, folded, lemmas = text["tokens"], text["folded"], text["lemmas"]
    wrong = [at for at, gold in enumerate(lemmas) if gold not in (None, answers[at])]
    counts = Counter(folded[at] for at in wrong)
    false, missed = [], []
    for at in sorted(wrong, key=lambda at: (-counts[folded[at]], folded[at])):
        word, answer, gold = folded[at], answers[at], lemmas[at]
        before, after = tokens[max(at - NEIGHBOURS, 0) : at], tokens[at + 1 : at + 1 + NEIGHBOURS]
        context = " ".join([*before, f"⟦{tokens[at]}⟧", *after])
        line = f"{context}   yours: {answer!r:.40}   gold: {gold!r:.40}"
        error = _lemma_kind(tokens[at], word, answer, gold), line, 1
        if answer != word:
            false.append(error)
        if gold != word:
            missed.append(error)
    return false, missed


def _lemma_kind(token: str, word: str, answer: str, gold: str) -> str:
    """The data has no parts of speech, so the ending stands for one."""
    forms = {
        "a word in -ing": word.endswith("ing"),
        "a word in -ed": word.endswith("ed"),
        "a word in -er or -est": word.endswith(("er", "est")),
        "a word in -s": word.endswith("s"),
    }
    form = next((name for name, fits in forms.items() if fits), "another word")
    if not word.isalpha():
        form = "a token that is not all letters"
    elif gold == word and token[0].isupper():
        form = "a word with a capital"
    elif gold != word and not (any(forms.values()) and word.startswith(gold[:-1])):
        form = "an irregular form"
    if gold == word:
        return f"changed, but is its own lemma: {form}"
    if answer == word:
        return f"left unchanged: {form}"
    if gold == answer + "e":
        return "wrong lemma: a final e is missing"
    if answer == gold + "e":
        return "wrong lemma: a final e too many"
    if answer == gold + gold[-1:] or gold == answer + answer[-1:]:
        return "wrong lemma: a doubled letter"
    return f"wrong lemma: {form}"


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
    counts = hits, sum(map(len, answers)), sum(map(len, gold.values()))
    return Tally(*counts, false, missed, lambda: _morpheme_errors(gold, answers))


def _morpheme_errors(gold: dict[str, list[str]], answers: list[list[str]]) -> Errors:
    def errors(word: str, own: list[str], other: list[str], label: str, kind: str) -> list[Error]:
        """A line for each of `own` that `other` lacks."""
        unmatched, found = Counter(other), []
        for at, part in enumerate(own):
            unmatched[part] -= 1
            if unmatched[part] < 0:
                marked = " + ".join([*own[:at][-8:], f"⟦{part:.40}⟧", *own[at + 1 : at + 9]])
                found.append((kind, f"{word}: {marked}   {label}: {' + '.join(other):.80}", 1))
        return found

    false, missed = [], []
    for (word, parts), answer in zip(gold.items(), answers, strict=True):
        kind = _morpheme_kind(answer, parts)
        false += errors(word, answer, parts, "gold", kind)
        missed += errors(word, parts, answer, "yours", kind)
    return false, missed


def _morpheme_kind(answer: list[str], parts: list[str]) -> str:
    if len(answer) > len(parts):
        return "a word of one morpheme is cut" if len(parts) == 1 else "too many cuts"
    if len(answer) < len(parts):
        if len(answer) <= 1:
            return "the word is left whole"
        if answer[-1] != parts[-1]:
            return "too few cuts, and the last morpheme is not found"
        return "too few cuts, before the last morpheme"
    # A cut that moves spoils the morphemes on both sides of it.
    if sum(theirs != ours for theirs, ours in zip(answer, parts, strict=True)) > 1:
        return "cut in the wrong place"
    return "the right cuts, with a wrong spelling"


def expect_arguments_kept(function: Callable[..., Any], cases: dict[str, list[Any]]) -> None:
    with rule("No function may change its arguments"):
        inputs = [given for own in cases.values() for given, _ in own[:3]]
        expect_each(function, inputs).keeps_arguments()
