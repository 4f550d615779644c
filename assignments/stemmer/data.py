"""Invented words for each rule and real ones, with NLTK's answers, and the gold for `conflate`."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from itertools import permutations, product
from pathlib import Path
from random import Random
from string import ascii_lowercase
from types import ModuleType
from typing import Any

from nltk.stem import PorterStemmer
from support import (
    ALL_STEPS,
    ANY_STRING,
    AT_END,
    LETTERS,
    LONGEST,
    NO_RULE,
    NO_SECOND_TRY,
    ONE_RULE,
    WHOLE_WORD,
)

from autograder.checks import Case
from autograder.corpora import Split, full_lexicon, is_crude

PORTER = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM)
VOWELS, CONSONANTS, MARKS = "aeiou", "bcdfghjklmnpqrstvwxz", "07'-._ éüñ"
# In a shape, C, V and # stand for a random consonant, vowel and mark. Each split has its own
# consonants, so that short words differ too. No rule of the algorithm singles out any of them.
WILDCARDS = {"V": VOWELS, "#": "0123456789'-."}
PUBLIC_CONSONANTS, HIDDEN_CONSONANTS = "bdkmpv", "fhjnqr"
# The shapes of stems, by their measure.
M0, M1, M2, M3 = ["C", "CCV", "CVV"], ["VC", "CCVVCC", "CVCV"], ["VCVC", "CVCCVCV"], ["VCVCVC"]
# Stems whose measure, or ending, turns on one vowel, a y or a mark.
TRICKY = [f"{start}{vowel}C" for vowel in VOWELS for start in ("C", "VC")]
TRICKY += "y yC yVC yCVC Cy CyC VCyC Vy VyC VyVC VCVy yy yyC Cyy Vyy VCyy VyyC".split()
TRICKY += "C#C V# CV# #VC #y# V#V# CéC VCéC".split()
ODD = ["", "C", "V", "##"]
# What later versions of the algorithm, or a slip, would take for a suffix.
NOT_RULES = "bli ibli logi fulli lessli li ally ency ity ise or less".split()
# Forms that `conflate` may treat apart from the rest, and so before it lower-cases them.
SPECIAL_FORMS = "ran took mice firemen shelves larvae analyses happier biggest ox cafés".split()
REAL_WORDS = 200
GOLD_WORDS = 4500
COMPARED_ONE_IN = 20  # of the adjectives has its forms in -er and -est in the gold
REGULAR = ("s", "ed", "ing", "er", "est")
PREFIXES = "be for fore mis out over re un under up with".split()
SPEED_WORDS = 12_000
Words = dict[str, list[str]]  # by the handout's words for their rule


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    lemmas = _sole_lemmas(split)
    shown = _shown_to_students() if split.hidden else set()
    real = [word for word in lemmas if word not in shown]
    random.shuffle(real)
    long = [word for word in real[:200] if len(word) > 5]
    invent = Inventor(random, HIDDEN_CONSONANTS if split.hidden else PUBLIC_CONSONANTS)
    steps = _step_words(invent, reference)
    data: dict[str, Any] = {
        f"step_{name}": _cases(getattr(PORTER, f"_step{name}"), words)
        for name, words in steps.items()
    }
    data |= _letter_cases(invent)
    data["clean_up"] = _cases(PORTER._step1b, _clean_up_words(invent))
    data["short"] = _cases(_stem, _short_words(invent))
    if split.hidden:
        data = {name: _only_new(cases) for name, cases in data.items()}
    data |= {
        "longest_suffix": _suffix_cases(long[:12], random),
        "pipeline": _cases(_stem, _pipeline_words(invent, reference)),
        "untidy": _cases(_stem, _untidy_words(invent, long[12:24])),
        "real": _cases(_stem, {ALL_STEPS: real[:REAL_WORDS]}),
        "workload": {word: _stem(word) for word in real[-SPEED_WORDS:]},
        "start": invent(["CVCVCVCVC"])[0],
        "unrelated": list({lemmas[word]: word for word in long[24:44]}.values()) + SPECIAL_FORMS,
        "lemmas": _sample_gold(lemmas, random),
        "verbs": _verb_gold(lemmas),
    }
    for name, cases in _rare_cases(invent).items():
        for words, own in cases.items():
            data[name].setdefault(words, []).extend(own)
    return data


class Inventor:
    """Real words leave many rules untried. Both splits have the same shapes, with other letters."""

    def __init__(self, random: Random, consonants: str) -> None:
        self.random, self.wildcards = random, WILDCARDS | {"C": consonants}

    def __call__(self, shapes: Iterable[str], endings: Iterable[str] = ("",)) -> list[str]:
        return [self.word(shape + ending) for shape, ending in product(shapes, endings)]

    def word(self, shape: str) -> str:
        """A wildcard never doubles the letter before it."""
        word = ""
        for mark in shape:
            others = [
                letter for letter in self.wildcards.get(mark, "") if not word.endswith(letter)
            ]
            word += self.random.choice(others or [mark])
        return word

    def suffixed(
        self, table: Collection[str], shapes: Iterable[str], suffixes: Iterable[str]
    ) -> list[str]:
        """Words of which that suffix is the table's longest, for each shape that allows it."""
        words = []
        for shape, suffix in product(shapes, suffixes):
            draws = (self.word(shape) + suffix for _ in range(30))
            fitting = (word for word in draws if _longest(word, table) == suffix)
            words += [word] if (word := next(fitting, "")) else []
        return words

    def conventions(self, table: Collection[str], twice: list[str], misses: list[str]) -> Words:
        """For the rules of every step. A second rule would fit the endings in `twice`."""
        inside = [
            word
            for suffix in table
            for word in self.suffixed(table, [f"VCVC{suffix}C", f"VCVC{suffix[-1]}"], [suffix])
        ]
        unfit = [f"VCVC{ending}" for ending in (*misses, *(f"{suffix}C" for suffix in table))]
        last = list(table)[-1:]
        return {
            AT_END: inside,
            WHOLE_WORD: list(table),
            ONE_RULE: self(["VCVC", "CVCVC", "VCVCVC"], twice),
            NO_RULE: self.suffixed(table, unfit, [""]),
            LETTERS: self.suffixed(table, TRICKY, last),
            ANY_STRING: self(ODD),
        }


def _letter_cases(invent: Inventor) -> dict[str, dict[str, list[Case]]]:
    """For Tasks 1 and 2."""
    every = ascii_lowercase.replace("y", "")
    any_stem = {LETTERS: invent(TRICKY), ANY_STRING: invent(ODD)}
    short = {"A stem too short": invent(["", "C", "C", "V", "y", "#"])}
    triples = ["".join(marks) for marks in product("CV", repeat=3)]
    pattern = {
        "and u are vowels": invent(["", "C", "V", "CVCC"], VOWELS) + invent(VOWELS, ["C"]),
        "y is a vowel right after": invent(["C", "VC", "CC", "#", "Vé"], ["y", "yC", "yV"]),
        "A y at the start": invent(["", *VOWELS, "CV"], ["y", "yC", "yV"]),
        "a y after a y": invent(["", "C", "V", "VC"], ["yy", "yyy", "yyC", "yyyyV"]),
        "Any character but": invent(["V"], CONSONANTS) + invent(["", "CV"], MARKS),
        ANY_STRING: invent(ODD),
    }
    measure = {
        "counts the places": invent([*M0, *M1, *M2, *M3, "VC" * 5, "CCVV" * 7], ["", "V", "C"])
    }
    vowel = {"The stem has a vowel": invent(["", "C", "CCC"], VOWELS) + invent(VOWELS, ["CC"])}
    vowel["The stem has a vowel"] += invent(["C"], CONSONANTS)
    doubles = invent(["CV"], [letter * 2 for letter in every])
    doubles += invent(["", "C", "CV"], ["tt", "st", "ttV", "ttC", "tVt", "ttt"])
    cvc = invent(["", "C", "CVC"], triples) + invent(["CV"], CONSONANTS)
    cvc += invent(["CV", "CCV", "VCV"], "wxy") + invent("wxy", ["VC"])
    odd_doubles = invent(["", "C", "V", "VC", "CV"], ["yy", "yyy", "77", "--", "éé"])
    return {
        "letter_pattern": _cases(_pattern, pattern),
        "measure": _cases(PORTER._measure, measure | any_stem),
        "has_vowel": _cases(PORTER._contains_vowel, vowel | any_stem),
        "ends_double_consonant": _cases(
            PORTER._ends_double_consonant,
            {"The last two characters": doubles, LETTERS: odd_doubles} | short,
        ),
        "ends_cvc": _cases(
            PORTER._ends_cvc,
            {
                "It ends consonant, vowel, consonant": cvc,
                LETTERS: invent(TRICKY),
                "A stem too short": invent(["", "C", "V", "VC", "VC", "CV", "CC"]),
            },
        ),
    }


def _suffix_cases(words: list[str], random: Random) -> dict[str, list[Case]]:
    def case(word: str, offered: Collection[str]) -> Case:
        return Case((word, offered), _longest(word, offered))

    def misses(word: str) -> list[str]:
        pieces = (word[:3], word[-4:-1], "q" + word, "q" + word[-2:])
        return [piece for piece in pieces if not word.endswith(piece)]

    def ends(word: str) -> list[str]:
        return [word[-length:] for length in sorted(random.sample(range(1, len(word)), 3))]

    return {
        "returns the longest": [case(word, ends(word) + misses(word)) for word in words],
        "ends with none": [case(word, misses(word)[:n]) for word in words[:4] for n in (0, 1, 4)],
        "come in any order": [
            case(word, list(order)) for word in words[:3] for order in permutations(ends(word))
        ],
        "pass it a whole table": [
            case(word, table)
            for word in words[:4]
            for table in (dict.fromkeys(ends(word), "e"), tuple(ends(word)))
        ],
        WHOLE_WORD: [case(word, [word[-2:], word, "q" + word]) for word in words[:8]],
        ANY_STRING: [case("", ["s", "ed"]), case("", []), case("4-2", ["2", "-2"])],
    }


def _step_words(invent: Inventor, reference: ModuleType) -> dict[str, Words]:
    """Each row of each table, on both sides of its condition."""
    step_1a, step_2, step_3 = reference.STEP_1A, reference.STEP_2, reference.STEP_3
    step_1b, step_4 = ("eed", "ed", "ing"), reference.STEP_4
    suffixed, conventions = invent.suffixed, invent.conventions
    any_measure = [*M0, *M1, *M2, *M3]
    edge_0, edge_1 = [*M0[:2], *M1[::2], M2[0]], [M0[0], *M1[1:], *M2, *M3]
    tidy = ["C", "CC", "CCC", "V", "CV", "VC", "CVCC", "CVVC", "VCVC", "CVCV"]  # need no clean-up
    plurals = conventions(step_1a, ["sses", "sss", "sies"], ["ie", "sse", "e", "i"])
    del plurals[LETTERS]  # it has no condition
    return {
        "1a": {
            "grasses → grass": suffixed(step_1a, any_measure, ["sses"]),
            "ponies → poni": suffixed(step_1a, any_measure, ["ies"]),
            "caress → caress": suffixed(step_1a, any_measure, ["ss"]),
            "cats → cat": suffixed(
                step_1a, [*M1, *M2, *invent(["CVC"], [*VOWELS, "se", "y"])], "s"
            ),
            "have no condition": suffixed(step_1a, ["C", "CC", "V", "y", "##"], step_1a),
        }
        | plurals,
        "1b": {
            "agreed → agree": suffixed(step_1b, any_measure, ["eed"]),
            "jumped → jump": suffixed(step_1b, [*tidy, "CVCi"], ["ed"]),
            "motoring → motor": suffixed(step_1b, [*tidy, "CVCe", "Cee"], ["ing"]),
            NO_SECOND_TRY: suffixed(step_1b, ["C", "CC", "CCC", "Ca", "CCo"], ["eed"]),
        }
        | conventions(step_1b, ["eding", "inged", "eeding"], ["d", "ng", "in", "ee"]),
        "1c": {"A final y becomes i": suffixed("y", [*any_measure, "CC", "CCC", "V", "CV"], "y")}
        | conventions("y", ["yy"], ["i", "ie"]),
        "2": {
            "Step 2 replaces a suffix": suffixed(step_2, edge_0, step_2),
            LONGEST: suffixed(step_2, [*M1, *M2], ["ational", "ization"]),
            NO_SECOND_TRY: suffixed(step_2, [*M0, "V", "CC"], ["ization", "ational"]),
        }
        | conventions(step_2, ["ationalli", "tionalism", "ationaliti"], [*NOT_RULES, "ical"]),
        "3": {"Step 3 replaces a suffix": suffixed(step_3, edge_0, step_3)}
        | conventions(step_3, ["fulness", "icalful", "nessful", "ativeness"], ["ive", "less"]),
        "4": {
            "Step 4 removes a suffix": suffixed(step_4, edge_1, sorted({*step_4} - {"ion"})),
            "For ion": invent(["VCV"], [f"{letter}ion" for letter in ascii_lowercase])
            + invent(["", "V", "CVC", "CVCV", "VCVC"], ["sion", "tion", "stVion"]),
            LONGEST: suffixed(step_4, [*M2, *M3], ["ement", "ment"]),
            NO_SECOND_TRY: suffixed(step_4, [*M1, "CVC"], ["ement"])
            + suffixed(step_4, ["VCV", "CVCV"], ["ment"]),
        }
        | conventions(step_4, ["alize", "erer", "ical", "mental"], NOT_RULES),
        "5a": {
            "removes a final e": invent([*any_measure, "CVC", "CCVC", "CVVC", "CVCC", "CVCVC"], "e")
            + invent(["CV"], [f"{letter}e" for letter in CONSONANTS + "y"])
        }
        | conventions("e", ["ee"], ["es", "a", "i"]),
        "5b": {"turns a final ll": invent([*any_measure, "V", "CV", "VCV", "CVCCV"], ["ll"])}
        | conventions(["ll"], ["lll"], ["Vl", "Vlle", *(f"V{c}{c}" for c in CONSONANTS + "e")]),
    }


def _clean_up_words(invent: Inventor) -> Words:
    def with_suffix(shapes: list[str]) -> list[str]:
        return invent.suffixed(("eed", "ed", "ing"), shapes, ["ed", "ing"])

    untidy = ["VCat", "VCbl", "VCiz", "CVpp", "CVC"]
    return {
        "rated → rate": with_suffix(
            invent(["V", "CVC", "VCVC"], ["at", "bl", "iz"])
            + ["at", "iz", "VCit", "VCpl", "VCaz", "VCis", "VCatC"]
        ),
        "hopping → hop": with_suffix(
            invent(["CV"], [letter * 2 for letter in CONSONANTS + "ao7"])
            + ["Vdd", "VCVll", "VCVss", "VCVzz", "VCVtt", "CVCC", "CVppp"]
        ),
        "filing → file": with_suffix(
            invent(["Co"], [*CONSONANTS, "y"]) + ["CVC", "CCVC", "VC", "CVVC", "VCVC", "CVCVC"]
        ),
        "and only then, clean up": invent(untidy, ["", "eed"]) + with_suffix(["bl", "Cbl", "Cpp"]),
    }


def _pipeline_words(invent: Inventor, reference: ModuleType) -> Words:
    """Each suffix at the edge of its condition, and endings that take several steps."""
    words = invent(["C", "CVC"], [*reference.STEP_2, *reference.STEP_3])
    words += invent(["CVC", "VCVC"], [*reference.STEP_4, "sion", "tion"])
    words += invent(
        ["CC", "CVC", "VCVC"], [*reference.STEP_1A, "eed", "ed", "ing", "y", "e", "ell"]
    )
    words += invent(["CV", "VCV"], ["pping", "lled", "ssing", "zzed", "wing", "xed", "ying", "we"])
    words += invent(["CyC", "yC", "Cyy"], ["ing", "ness"]) + invent(["VCVC"], NOT_RULES[:4])
    stacked = "ated bling izing ings ies ency ality ility ally fulness icals izers elle eeds"
    words += invent(["VCVC"], stacked.split()) + invent(["Cization", "VCement", "VCVCfulCful"])
    return {ALL_STEPS: words}


def _short_words(invent: Inventor) -> Words:
    return {
        "two characters or fewer": invent(["", "C", "V", "#", "A", "U"], ["s", "S", "y"])
        + invent(["CV", "VC", "CC"], "sy"),
        "however short it gets": invent(["V", "V"], ["ys", "yed", "ying", "ing"]) + ["ies", "aed"],
        ANY_STRING: invent(ODD),
    }


def _untidy_words(invent: Inventor, real: list[str]) -> Words:
    capitals = [spell(word) for word in real for spell in (str.upper, str.title)]
    forms = ["{}'s", "{}.", " {}", "{} ", "{}\n", "'{}'", "4{}", "{0}-{0}", "{0} {0}"]
    return {
        "lower-cases the word": capitals + invent(["ÉCVC", "ßVC", "CAC", "CYC"], ["S", "ING"]),
        "Nothing is stripped": [form.format(word) for form in forms for word in real[:3]],
        "that are not letters are consonants": invent(
            ["###", "V#", "CV#", "V#V#"], ["s", "ing", "y", "ness", "er"]
        ),
    }


def _rare_cases(invent: Inventor) -> dict[str, dict[str, list[Case]]]:
    """Drawn after the gold, so that adding to them does not move the thresholds."""
    endings = {"1a": "s", "1b": "ed", "1c": "y", "2": "ator", "3": "ful", "4": "al"}
    cases = {
        f"step_{name}": _cases(
            getattr(PORTER, f"_step{name}"), {NO_RULE: invent([f"VCVC{ending}"], " \n")}
        )
        for name, ending in (endings | {"5a": "e", "5b": "ell"}).items()
    }
    cases["step_1b"] |= _cases(PORTER._step1b, {LETTERS: invent(TRICKY, ["eed", "ed"])})
    doubles = invent(["CV"], [f"{vowel}{vowel}ing" for vowel in VOWELS])
    short = ["İs", "İS", *invent([" C", "C ", "#C"], "s")]  # İ is two characters in lower case
    return cases | {
        "letter_pattern": _cases(_pattern, {"Any character but": invent(["CV"], "\t\n")}),
        "ends_cvc": _cases(PORTER._ends_cvc, {LETTERS: invent(["CyVC", "CyyC", "VCyVC"])}),
        "clean_up": _cases(PORTER._step1b, {"hopping → hop": doubles}),
        "short": _cases(_stem, {"two characters or fewer": short}),
    }


def _stem(word: str) -> str:
    return word.lower() if len(word.lower()) <= 2 else PORTER.stem(word)


def _pattern(word: str) -> str:
    return "".join("vc"[PORTER._is_consonant(word, place)] for place in range(len(word)))


def _longest(word: str, suffixes: Iterable[str]) -> str:
    return max(filter(word.endswith, suffixes), key=len, default="")


def _cases(oracle: Callable[[str], Any], words: Words) -> dict[str, list[Case]]:
    """One case for each distinct word of a rule."""
    return {
        rule: [Case(word, oracle(word)) for word in dict.fromkeys(own)]
        for rule, own in words.items()
    }


def _only_new(cases: dict[str, list[Case]]) -> dict[str, list[Case]]:
    """A word with none of the hidden split's consonants is likely to be a visible case too."""
    new = {
        rule: [case for case in own if set(case.input) & set(HIDDEN_CONSONANTS)]
        for rule, own in cases.items()
    }
    return {rule: own for rule, own in new.items() if own}


def _shown_to_students() -> set[str]:
    files = [Path(__file__).with_name(name) for name in ("README.md", "test_public.py")]
    return {word for file in files for word in re.findall("[a-z]+", file.read_text("utf-8"))}


def _sole_lemmas(split: Split) -> dict[str, str]:
    """Each form that has one lemma. A second lemma could be in either split."""
    counts = Counter(form for form, _ in {row[:2] for row in full_lexicon()})
    return {form: lemma for form, lemma, _ in split.lexicon if counts[form] == 1}


def _look_alikes(lemmas: Iterable[str]) -> set[str]:
    """Those such as hop, hope and hopper."""
    alike = defaultdict(set)
    for lemma in lemmas:
        alike[re.sub(r"(.)\1?(er|e|y)?$", r"\1", lemma, count=1)].add(lemma)
    return set().union(*(group for group in alike.values() if len(group) > 1))


def _sample_gold(lemmas: dict[str, str], random: Random) -> dict[str, str]:
    """Mostly hard lemmas, since on a plain sample Porter's steps leave little to gain.

    Few keep their comparatives, or one line for -ier and -est would earn most of the points.
    """
    inflected = {form: lemma for form, lemma in lemmas.items() if form != lemma}
    degrees = {form for form in inflected if form.endswith(("er", "est"))}
    # Sorted by ending, so that each draw has as many in -y.
    adjectives = sorted({lemmas[form] for form in degrees}, key=lambda lemma: lemma[::-1])
    compared = set(adjectives[random.randrange(COMPARED_ONE_IN) :: COMPARED_ONE_IN])
    irregular = {lemma for form, lemma in inflected.items() if not form.endswith(REGULAR)}
    hard = irregular | compared | _look_alikes(lemmas.values())
    forms = defaultdict(list)
    for form, lemma in lemmas.items():
        if form not in degrees or lemma in compared:
            forms[lemma].append(form)
    sample = {form: lemma for lemma in sorted(hard) for form in forms[lemma]}
    for lemma in random.sample(list(forms), len(forms)):
        if len(sample) < GOLD_WORDS:
            sample |= dict.fromkeys(forms[lemma], lemma)
    return sample


def _common_irregular_verbs() -> set[str]:
    """Those that have a prefix or take one: a lexicon has no counts, and rare verbs take none."""
    verbs = {
        lemma
        for form, lemma, tag in full_lexicon()
        if tag == "VERB" and form != lemma and not form.endswith(REGULAR)
    }
    pairs = [(verb, prefix + verb) for verb in verbs for prefix in PREFIXES]
    return {verb for pair in pairs if pair[1] in verbs for verb in pair}


def _verb_gold(lemmas: dict[str, str]) -> dict[str, str]:
    """No rule for endings gains here, as participles such as `taken` are left out.

    Other lemmas with the same consonants keep a key without vowels from gaining.
    """

    def consonants(word: str) -> str:
        return re.sub(f"[{VOWELS}]", "", word)

    verbs = _common_irregular_verbs().intersection(lemmas.values())
    frames = set(map(consonants, verbs))
    forms = {
        form: lemma
        for form, lemma in lemmas.items()
        if lemma in verbs and not re.fullmatch(f"{lemma.removesuffix('e')}.?e?n", form)
    }
    others = [word for word in lemmas if lemmas[word] == word and consonants(word) in frames]
    return forms | {word: word for word in others if not is_crude(word)}
