"""Words from the lexicon and invented ones, with NLTK's answers, and the gold for `conflate`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import product
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from nltk.stem import PorterStemmer

from autograder.checks import Case
from autograder.corpora import Split, full_lexicon

PORTER = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM)
STEPS = {
    f"step_{name}": getattr(PORTER, f"_step{name}")
    for name in ("1a", "1b", "1c", "2", "3", "4", "5a", "5b")
}
CONSONANTS = "bcdfghjklmnpqrstvwxz"
# In the shape of an invented stem, these stand for a random character and others for themselves.
WILDCARDS = {"C": "bcdfghjkmnpqrtv", "V": "aeiou", "#": "0123456789'-.éüñ"}
BY_MEASURE = [
    ["C", "CCV", "CVV", "CCCVV", "Cy"],
    ["VC", "CVC", "CCVVCC", "CyC", "Vy"],
    ["VCVC", "CVCCVC", "CyCVC", "VyVC"],
    ["VCVCVC", "CVCVVCCVC"],
]
SHAPES = ["", "V", "y", "yC", "yVC", "CVCV", "CV#", "#VC", *sum(BY_MEASURE, [])]
# What later versions of the algorithm, or a slip, would take for a rule.
NOT_RULES = ["bli", "ibli", "logi", "fulli", "lessli", "li", "ally", "ency", "ity", "ise", "or"]
GOLD_WORDS = 10_000
SPEED_WORDS = 12_000


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    lemmas = _sole_lemmas(split)
    shown = _shown_to_students() if split.hidden else set()
    words = [word for word in lemmas if word not in shown]
    random.shuffle(words)
    stems = {word: _stem(word) for word in words[-SPEED_WORDS:]}
    data: dict[str, Any] = {
        "real": _real_cases(words[:5000]) | {"stem": _cases(_stem, words[:2000])},
        "lemmas": _sample_neighbours(lemmas, random),
        "workload": stems | _long_words(4000, random),
    }
    if split.hidden:
        data["invented"] = _invented_cases(random, reference, shown)
        data["suffixes"] = [_suffix_case(word, random) for word in words[:24]]
        data["long"] = [_long_words(length, random) for length in (12_500, 100_000)]
        data["untidy"] = _cases(_stem, _untidy_words(words[:70], random))
    return data


def _stem(word: str) -> str:
    return word.lower() if len(word.lower()) <= 2 else PORTER.stem(word)


def _pattern(word: str) -> str:
    return "".join("vc"[PORTER._is_consonant(word, place)] for place in range(len(word)))


def _cases(oracle: Callable[[str], Any], words: Iterable[str]) -> list[Case]:
    """One case for each distinct word."""
    return [Case(word, oracle(word)) for word in dict.fromkeys(words)]


def _shown_to_students() -> set[str]:
    files = [Path(__file__).with_name(name) for name in ("README.md", "test_public.py")]
    return {word for file in files for word in re.findall("[a-z]+", file.read_text("utf-8"))}


def _sole_lemmas(split: Split) -> dict[str, str]:
    """Each form that has one lemma. A second lemma could be in either split."""
    counts = Counter(form for form, _ in {row[:2] for row in full_lexicon()})
    return {form: lemma for form, lemma, _ in split.lexicon if counts[form] == 1}


def _sample_neighbours(lemmas: dict[str, str], random: Random) -> dict[str, str]:
    """Lemmas that start alike are taken together, or few words would be left to confuse."""
    neighbours = defaultdict(list)
    for form, lemma in lemmas.items():
        neighbours[lemma[:3]].append(form)
    sample: dict[str, str] = {}
    for forms in random.sample(list(neighbours.values()), len(neighbours)):
        if len(sample) < GOLD_WORDS:
            sample |= {form: lemmas[form] for form in forms}
    return sample


def _real_cases(words: list[str]) -> dict[str, list[Case]]:
    """For each step, words as they reach it: some that it changes and some that it leaves."""
    cases = {}
    for name, step in STEPS.items():
        every = _cases(step, words)
        changed = [case for case in every if case.answer != case.input][:60]
        endings = {case.input[-2:] for case in changed}
        left = [case for case in every if case.answer == case.input and case.input[-2:] in endings]
        cases[name] = changed + left[:25]
        words = [case.answer for case in every]
    return cases


def _invented_cases(random: Random, reference: ModuleType, shown: set[str]) -> dict[str, Any]:
    """Every rule on stems of every shape, since real words leave many of those untried."""

    def invent(shapes: Sequence[str], endings: Sequence[str] = ("",)) -> list[str]:
        return [
            "".join(random.choice(WILDCARDS.get(mark, mark)) for mark in shape + ending)
            for shape, ending in product(shapes, endings)
        ]

    def for_each_measure(suffixes: Iterable[str]) -> list[str]:
        return [
            word
            for suffix in suffixes
            for word in invent([*map(random.choice, BY_MEASURE)], [suffix]) + [suffix]
        ]

    stems = invent(SHAPES, ["", "y", "V", "yy"]) + invent(["C"], [*"aeiouwxz#", "#y", "yyy"])
    doubles = invent(["CV"], [letter * 2 for letter in CONSONANTS + "aeiouy7"])
    doubles += invent(["", "C", "V"], ["yy", "tt", "y", "ttV", "CVC"])
    finals = invent(["CV"], [*CONSONANTS, "y", "#"])
    left_by_1b = doubles + finals + invent(SHAPES) + invent(["", "C", "CVCVC"], ["at", "bl", "iz"])
    left_by_1b += invent(["CVCVC"], ["it", "pl", "az", "ed", "ing", "e", "i"])
    suffixes = [*reference.STEP_2, *reference.STEP_3, *reference.STEP_4, *NOT_RULES]
    inputs = {
        "step_1a": invent(
            ["", "C", "CV", "CVCVC"],
            ["sses", "ies", "ss", "s", "ses", "es", "sss", "us", "is", "ie", "sV"],
        ),
        "step_1b": invent(left_by_1b, ["ed", "ing"]) + invent(SHAPES, ["eed", "", "edC", "ng"]),
        "step_1c": invent(SHAPES, ["y", "yC", "yy"]),
        "step_2": for_each_measure(
            [*reference.STEP_2, *NOT_RULES, "ationalli", "alization", "atorC", "ical"]
        ),
        "step_3": for_each_measure(
            [*reference.STEP_3, "fulness", "icalful", "fulC", "ive", "ize", "less"]
        ),
        "step_4": for_each_measure(
            [*reference.STEP_4, *NOT_RULES, "sion", "tion", "xion", "stVion", "alize", "erC"]
        )
        + invent(["VC", "CVC", "CVCV"], ["ement", "ment", "Vsion", "Vtion", "sion", "tion"]),
        "step_5a": invent(SHAPES + ["CVw", "CVx", "CVy", "CVl"], ["e", "ee", "eC"]),
        "step_5b": invent(SHAPES, ["ll", "Vll", "Vl"]) + invent(["VCVCV"], ["ss", "tt", "llV"]),
    }
    cases = {name: _cases(STEPS[name], words) for name, words in inputs.items()}
    cases |= {
        "letter_pattern": _cases(_pattern, stems),
        "measure": _cases(PORTER._measure, stems + invent(["VC" * 5, "CCVV" * 7])),
        "has_vowel": _cases(PORTER._contains_vowel, stems + invent(["CCC", "yCC", "C#"])),
        "ends_double_consonant": _cases(PORTER._ends_double_consonant, doubles + invent(SHAPES)),
        "ends_cvc": _cases(PORTER._ends_cvc, finals + stems),
        "stem": _cases(
            _stem, invent(for_each_measure(suffixes), ["", "s", "ed", "ing", "ly", "ness"])
        ),
    }
    return {name: [case for case in cases[name] if case.input not in shown] for name in cases}


def _suffix_case(word: str, random: Random) -> Case:
    """A word, some of its endings mixed with near misses, and the longest of those endings."""
    endings = [word[start:] for start in range(len(word))]
    chosen = sorted(random.sample(endings, min(len(word), random.randrange(4))), key=len)
    misses = [piece for piece in (word[:3], word[-4:-1], "q" + word) if not word.endswith(piece)]
    offered = chosen + misses
    return Case((word, random.sample(offered, len(offered))), chosen[-1] if chosen else "")


def _untidy_words(words: list[str], random: Random) -> list[str]:
    """Capitals, characters that are not letters, and words near the shortest that is stemmed."""
    forms = ["{}'s", "{}-ing", "{}és", "{}.", "4{}", " {}", "{} ", "ß{}"]
    untidy = [random.choice([str.upper, str.title])(word) for word in words[:22]]
    untidy += [form.format(word) for form, word in zip(forms * 6, words[22:], strict=True)]
    short = ["{}s", "{}S", "{}", "{}as", "a{}s", "U{}"]
    untidy += [form.format(letter) for form in short for letter in random.sample(CONSONANTS, 2)]
    return [*untidy, "ey", "Oy", "ays", "aed", "uing", "ies", "S", ""]


def _long_words(length: int, random: Random) -> dict[str, str]:
    """Their stems are known by construction; some versions of NLTK overflow the stack on them."""
    run = "yy" * (length // 2 + random.randrange(20))
    letters = random.choice(["ba", "ko", "du"]) * (length // 2) + "b"
    return {
        run + "ing": run[:-1] + "i",
        run + "fulness": run,
        letters + "ations": letters,
    }
