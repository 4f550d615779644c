"""What both test files need: the words of common rules, long words, and checks of `conflate`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from itertools import combinations
from os.path import commonprefix
from typing import Any

from autograder.checks import Tally, expect_each, rule

# The handout's words for the rules that hold in several functions.
AT_END = "replaces its suffix at the very end"
LONGEST = "The longest suffix that the word has picks the rule"
WHOLE_WORD = "A suffix may be the whole word"
NO_SECOND_TRY = "the step is over. It does not try a shorter suffix"
ONE_RULE = "A step applies one rule at most"
NO_RULE = "If no rule applies"
LETTERS = "are always those of Task 1"
ANY_STRING = "may be given the empty string"
ALL_STEPS = "goes once through steps"
LINEAR = "time in proportion to the word's length"

Error = tuple[str, str, int]  # its kind, its line, and the number of pairs
MOST_SHOWN = 8  # of the words in a group


def long_words(start: str, length: int) -> dict[str, str]:
    """Words and their stems. `start` has m > 1 and ends in a consonant, and `length` is even.

    Each takes another step, and only the first needs every y to be judged rightly.
    """
    run, syllables = start + "y" * length, start + "ba" * (length // 2) + "b"
    return {
        run + "ing": run[:-2] + "i",
        run + "ness": run,
        run + "ment": run,
        syllables + "ations": syllables,
    }


def time_many_words(student: Any, data: dict[str, Any], speed: Any) -> None:
    ordinary, long = data["workload"], long_words(data["start"], 4000)
    words = [*ordinary, *long]

    def is_nearly_right(answers: list[str]) -> None:
        got = dict(zip(words, answers, strict=True))
        for stems, least, kind in ((ordinary, 0.9, "ordinary"), (long, 0.5, "very long")):
            right = sum(got[word] == stem for word, stem in stems.items())
            assert right >= least * len(stems), (
                f"{right:,} of the {len(stems):,} {kind} words are right, and {least:.0%} must be."
            )

    with rule("thousands of different words"):
        speed(expect_each(student.stem, words), check=is_nearly_right)


def time_long_words(student: Any, data: dict[str, Any], growth: Any) -> None:
    small, large = (long_words(data["start"], length) for length in (12_500, 100_000))
    jobs = [expect_each(student.stem, list(words)) for words in (small, large)]
    with rule(LINEAR):
        growth(*jobs, times=8, returns=list(large.values()), nearly=0.5)


def expect_any_case(student: Any, words: list[str]) -> None:
    """The words have different lemmas. A few may still share a key."""
    keys: dict[str, str] = {}
    spellings = [spell(word) for word in words for spell in (str.upper, str.title)]
    spellings += [word[:-1] + word[-1].upper() for word in words]
    with rule("Letter case must not matter"):
        keys |= zip(words, student.conflate.each(words), strict=True)
        expect_each(student.conflate, spellings).satisfies(
            lambda word, key: key == keys[word.lower()], "must equal its key in lower case"
        )
    with rule("other words get different ones"):
        count = len(set(keys.values()))
        assert 2 * count > len(words), (
            f"Among {len(words)} unrelated words, the keys number {count}."
        )
    with rule(ANY_STRING):
        expect_each(student.conflate, ["", "s", "42", "-"]).satisfies(
            lambda _, key: isinstance(key, str), "must be a string"
        )


def score_keys(student: Any, lemmas: dict[str, str], quality: Any) -> None:
    with rule("forms of the same lemma get the same key"):
        quality(tally_pairs(lemmas, student.conflate.each(list(lemmas))))


def tally_pairs(lemmas: dict[str, str], answers: list[str]) -> Tally:
    """Compare the pairs of words that share a key with the pairs that share a lemma."""
    keys = dict(zip(lemmas, answers, strict=True))
    joined = [
        f"{a} and {b} both give {keys[a]!r:.40}, but their lemmas are {lemmas[a]} and {lemmas[b]}"
        for a, b in _disagreements(keys, lemmas)
    ]
    parted = [
        f"{a} gives {keys[a]!r:.40} and {b} gives {keys[b]!r:.40}, but both are {lemmas[a]}"
        for a, b in _disagreements(lemmas, keys)
    ]
    hits = _count_pairs(zip(answers, lemmas.values(), strict=True))
    counts = hits, _count_pairs(answers), _count_pairs(lemmas.values())
    return Tally(*counts, joined, parted, lambda: (_joined(keys, lemmas), _parted(keys, lemmas)))


def _joined(keys: dict[str, str], lemmas: dict[str, str]) -> Iterator[Error]:
    """A line for each key that words of several lemmas share."""
    for key, groups in _split_groups(keys, lemmas):
        shortest = min(groups, key=len)
        if len(key) <= 3:
            kind = "a key of three letters or fewer"
        elif all(lemma.startswith(shortest) for lemma in groups):
            kind = "a lemma is joined with longer ones that start with it"
        else:
            kind = "lemmas with different endings are joined"
        pairs = _count_pairs(key for words in groups.values() for _ in words)
        pairs -= _count_pairs(lemma for lemma, words in groups.items() for _ in words)
        shown = _some([f"{_some(words)} (lemma {lemma})" for lemma, words in groups.items()], "; ")
        yield kind, f"pair with the key {key!r:.40}: {shown}", pairs


def _parted(keys: dict[str, str], lemmas: dict[str, str]) -> Iterator[Error]:
    """A line for each two keys of one lemma, which has only a few forms."""
    for lemma, groups in _split_groups(lemmas, keys):
        for a, b in combinations(sorted(groups, key=len), 2):
            shown = " but ".join(f"{key!r:.40} for {_some(groups[key])}" for key in (a, b))
            yield (
                _difference(a, b),
                f"pair with the lemma {lemma}: {shown}",
                len(groups[a]) * len(groups[b]),
            )


def _difference(short: str, long: str) -> str:
    shared = commonprefix([short, long])
    rest, more = short[len(shared) :], long[len(shared) :]
    if not rest and more == shared[-1:]:
        return "one key ends in a doubled letter"
    if not rest and more == "e":
        return "one key has a final e"
    for ending in ("ing", "est", "ed", "er", "s") if len(shared) > 1 and len(rest) < 2 else ():
        if any(key.endswith(ending) for key in {short, long} - {shared}):
            return f"a key keeps -{ending}"
    if {rest[:1], more[:1]} == {"i", "y"}:
        return "one key has y, and the other i"
    return "the keys differ inside, as for an irregular form" if rest else "one key is cut shorter"


def _some(items: list[str], separator: str = ", ") -> str:
    more = len(items) - MOST_SHOWN
    return separator.join(items[:MOST_SHOWN]) + f" and {more:,} more" * (more > 0)


def _count_pairs(labels: Iterable[Hashable]) -> int:
    """Counted, not listed: one key for 4,500 words makes 10 million pairs."""
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())


def _disagreements(same: dict[str, str], different: dict[str, str]) -> Iterator[tuple[str, str]]:
    """One pair of words from each group of `same` that `different` splits."""
    for _, groups in _split_groups(same, different):
        first, second = list(groups.values())[:2]
        yield first[0], second[0]


def _split_groups(
    same: dict[str, str], different: dict[str, str]
) -> list[tuple[str, dict[str, list[str]]]]:
    """Each label of `same` that `different` splits, with its words by their label there."""
    groups: dict[str, dict[str, list[str]]] = defaultdict(dict)
    for word, label in same.items():
        groups[label].setdefault(different[word], []).append(word)
    return [(label, group) for label, group in groups.items() if len(group) > 1]
