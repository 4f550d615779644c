"""What both test files need: the words of common rules, long words, and checks of `conflate`."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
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
    return Tally(hits, _count_pairs(answers), _count_pairs(lemmas.values()), joined, parted)


def _count_pairs(labels: Iterable[Hashable]) -> int:
    """Counted, not listed: one key for 10,000 words makes 50 million pairs."""
    return sum(size * (size - 1) // 2 for size in Counter(labels).values())


def _disagreements(same: dict[str, str], different: dict[str, str]) -> Iterator[tuple[str, str]]:
    """One pair of words from each group of `same` that `different` splits."""
    groups: dict[str, dict[str, str]] = defaultdict(dict)
    for word, label in same.items():
        groups[label].setdefault(different[word], word)
    for group in groups.values():
        if len(group) > 1:
            first, second, *_ = group.values()
            yield first, second
