"""Exact cases for each rule of the handout. Both splits fill in every template."""

import re
from collections.abc import Callable
from functools import partial
from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split

Templates = list[tuple[Any, Any]]  # an input and its answer, with the blanks of `_blanks`
Rules = dict[str, Templates]  # by the words of a rule in the handout
CASES_PER_RULE = 10  # or more, since each template is used equally often
MANY = 40  # more than re.UNICODE, which is 32 where it is passed as `count` by mistake
# No rule fits such a word, and none of its letters can join a stretch of LETTERS.
PLAIN_WORD = re.compile(r"(?!.*(.)\1)[bcdfghr][a-z]{2,4}[kmpt](?<!est)")
LETTERS = "aeijlnoqsuvwyz"  # dealt out between the splits, so that short tokens differ too


def draw_cases(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    words = sorted({lemma for _, lemma, _ in split.lexicon if PLAIN_WORD.fullmatch(lemma)})
    blanks = partial(_blanks, words, LETTERS[split.hidden :: 2], random)
    data: dict[str, Any] = {}
    for name, rules in _templates(reference).items():
        data[name] = {rule: _draw(templates, blanks) for rule, templates in rules.items()}
    data["refused"] = [
        (_fill(token, blanks()), language)
        for token, language in [
            ("{w}'s", "de"), ("{w}", "es"), ("l'{w}", "french"), ("{w}'ll", "EN"), ("{w}", "eng"),
            ("{w}n't", "e"), ("{w}", ""), ("", "it"),
        ]
    ]  # fmt: skip
    return data


def _draw(templates: Templates, blanks: Callable[[], dict[str, str]]) -> list[Case]:
    rounds = -(-CASES_PER_RULE // len(templates))
    cases: list[Case] = []
    for template in templates * rounds:
        if (case := Case(*_fill(template, blanks()))) not in cases:
            cases.append(case)
    return cases


def _blanks(words: list[str], letters: str, random: Random) -> dict[str, str]:
    """w < x < y < z are words, a < b < c letters, and n a made-up root. {W} is {w} in capitals."""
    drawn = [*sorted(random.sample(words, 4)), *sorted(random.sample(letters, 3))]
    parts = "b d f g k p t z", "l r w", "a i o u", "b d g k m p v z", "a o u", "mp nd nt lt"
    blanks = dict(zip("wxyzabc", drawn, strict=True))
    blanks["n"] = "".join(random.choice(part.split()) for part in parts)
    return blanks | {name.upper(): text.upper() for name, text in blanks.items()}


def _fill(template: Any, blanks: dict[str, str]) -> Any:
    if isinstance(template, str):
        return template.format_map(blanks)
    if isinstance(template, dict):
        return dict(_fill(item, blanks) for item in template.items())
    if isinstance(template, list | tuple | set):
        return type(template)(_fill(item, blanks) for item in template)
    return template


def _templates(reference: ModuleType) -> dict[str, Rules]:
    return {
        "fold": _fold(),
        "strip_accents": _strip_accents(),
        "undot": _undot(),
        "english": _english(reference),
        "hosts": _hosts(reference),
        "french": _french(reference),
        "stretches": _stretches(),
        "rivals": _rivals(),
        "find_stop_words": _find_stop_words(),
        "remove_stop_words": _remove_stop_words(),
        "candidates": _candidates(reference),
        "look_up": _look_up(reference),
        "learn_exceptions": _learn_exceptions(reference),
        "lemmatize": _lemmatize(),
        "split_morphemes": _split_morphemes(),
    }


def _around(changes: dict[str, str]) -> Templates:
    return [(old + "{w}" + old, new + "{w}" + new) for old, new in changes.items()]


def _kept(*pieces: str) -> Templates:
    return _around({piece: piece for piece in pieces})


# fmt: off
def _fold() -> Rules:
    composed = "\u01f0\u0390\u03b0\u1e96\u1e97\u1e98"  # casefold() takes each of them apart
    return {
        "First apply NFKC": _around({
            "ﬂ": "fl", "ｑ": "q", "³": "3", "…": "...", "\u00a0": " ", "ｶ": "カ", "n\u0303": "ñ",
            "ê": "ê", "글": "글", "™": "tm", "℡": "tel", "№": "no", "℃": "°c", "ℝ": "r",
        }),
        "Fold the case with": [("{W}", "{w}"), ("{A}{w} {X}", "{a}{w} {x}"), *_around({
            "ß": "ss", "ẞ": "ss", "ς": "σ", "ᾳ": "αι", "Σ": "σ", "Ж": "ж", "Ö": "ö", "I": "i",
        })],
        "Apply NFKC again": _kept(*composed) + _around({"J\u030c": "\u01f0"}),
        "Replace the curly apostrophe": [
            ("{w}’s", "{w}'s"), ("{a}’" * MANY, "{a}'" * MANY), *_around({"’": "'", "'": "'"}),
        ],
        "Other quotation marks stay": _kept("‘", "“", "”", '"', "`", "\u02bc", *"«»‹›‚‛„"),
        "does not trim or squeeze": _kept(" ", "\t", "\n") + [("{w}  {x}", "{w}  {x}")],
        "may be empty": [("", "")],
    }


def _strip_accents() -> Rules:
    return {
        "removes the combining accents": _around({
            "é": "e", "ç": "c", "ñ": "n", "ğ": "g", "ệ": "e", "Å": "A", "ά": "α", "й": "и",
            "o\u0308": "o", "e\u0323\u0302": "e", "x\u0300": "x", "è": "e", "x\u034f": "x",
            "x\u036f": "x", "\u036f": "", "o\u036f\u0301": "o", "é" * MANY: "e" * MANY,
        }),
        "Everything but those accents stays": _kept(
            "Q", "Ł", "ø", "ß", "æ", "ж", "語", "ﬂ", "³", "™", "’", "´", " ", "\u02ff", "\u0370",
            "कु", "हिं", "क्", "\u05d1\u05b8", "\u0628\u064e", "v\u20d7", "x\u1dc4",
        ),
        "Without the final NFC": _kept("글", "말", "가", "국어", "が")
        + _around({"\u1100\u1161": "가"}),
        "may be empty": [("", "")],
    }


def _undot() -> Rules:
    def dotted(tokens: str) -> Templates:
        return [(token, token.replace(".", "")) for token in tokens.split()]

    def others(tokens: str) -> Templates:
        return [(token, token) for token in tokens.split(" ")]

    return {
        "two or more groups": dotted(
            "{A}.{B}. {C}.{A}.{B}. {A}.{B}.{C}.{A}.{B}. {A}{B}.{C}. {A}.{B}{C}. {A}{B}.{C}{A}."
        ) + dotted("{A}.{A}. " + "{A}.{B}." * 6),
        "keep their case": dotted("{a}.{b}. {a}.{c}.{b}. {A}{b}.{C}. {a}.{B}. {A}.{B}{c}."),
        "The last dot may be missing": dotted("{A}.{B} {a}.{b} {A}.{B}.{C} {c}.{a}.{b}.{a}")
        + others("{A}{b}.{C} {a}.{b}{c} {a}{b}.{c}{a} {A}.{B}{c}.{A} {A}.{B}.{C}{a}"),
        "A letter is whatever": dotted("É.{A}. {a}.ñ. Ж.Д.{A}. {A}ö.{B}. 語.{A}. {A}.Ω")
        + others("{A}.4. 7.{a}. {a}2.{b}. 3.{a} {A}._. {A}.². {A}.½. {A}.{B}\u0301."),
        "Only one group": others("{A}. {a}. {A}{b}. {A}{B}. {w}. {A}"),
        "A group of three": others(
            "{A}{b}{c}.{A}. {A}.{B}{c}{a}. {A}{b}{c}.{C}{b}{a}. {w}.{x}. {A}.{B}.{A}{b}{c}."
        ),
        "besides the groups and their dots": others(
            "{a}..{b}. {a}..{b} .{A}.{B}. .{A}.{B} {A}.{B}.. {A}.{B}.'s {A}.{B}., {A}.{B}.-{w} "
            "({A}.{B}.) {A}.-{B}. {A}.{B}.\n {A}.{B}\n \t{A}.{B}. 7.5. 0.5 . ..."
        ) + [("{A}. {B}.", "{A}. {B}.")],
        "may be empty": [("", "")],
    }


def _english(reference: ModuleType) -> Rules:
    table = reference.ENGLISH
    pairs = zip(table, [*list(table)[1:], "n't"], strict=True)
    return {
        "clitics follow the host": [
            (host + clitic, [host, word])
            for clitic, word in table.items()
            for host in ("{w}", "{w}" + clitic[-1])  # the second trips str.rstrip
        ] + [(host + "'ll", [host, "will"]) for host in ("{a}", "{w}é", "{w}-{x}", "{w}2")],
        "as long as the token ends in one": [
            *(("{w}" + a + b, ["{w}", table[a], table[b]]) for a, b in pairs),
            ("{w}'dn't've", ["{w}", "would", "not", "have"]),
            ("{w}'ll've", ["{w}", "will", "have"]),
            ("{w}'d'd", ["{w}", "would", "would"]), ("'d've", ["would", "have"]),
            ("{w}" + "'d've" * 6, ["{w}", *["would", "have"] * 6]),
        ],
        "stays in one piece": [
            (token, [token])
            for token in "{w} {w}s' o'{w} '{w} {w}'red {w}'dy {w}n'ts {w}'ll's {w}'t {w}ll".split()
        ] + [("o'{w}'ll", ["o'{w}", "will"])],
        "the default": [
            (("{w}n't", "en"), ["{w}", "not"]), (("{w}'re", "en"), ["{w}", "are"]),
            ("{w}'ve", ["{w}", "have"]),
        ],
        "only its own rules": [(token, [token]) for token in ("l'{w}", "qu'{w}", "d'{w}", "s'il")],
        "an empty host is left out": [
            *((clitic, [word]) for clitic, word in table.items()),
            ("", []), (("", "en"), []),
        ],
    }


def _hosts(reference: ModuleType) -> Rules:
    before_not: Templates = []
    for host, full in reference.BEFORE_NOT.items():
        before_not += [
            (host + "n't", [full, "not"]), (host + "n't've", [full, "not", "have"]),
            (host + "'ll", [host, "will"]), (host + "'dn't", [host, "would", "not"]),
            (host, [host]), ("{w}" + host + "n't", ["{w}" + host, "not"]),
        ]
    whole = "{w}'s {w}s's {w}he's {w}it's {w}let's it{w}'s who{w}'s let'st it'sy its".split()
    whole += "'s hat's ere's when's why's".split()
    return {
        "Directly before n't": before_not,
        "it gives let us": [
            ("let's", ["let", "us"]), ("let's'll", ["let", "us", "will"]),
            ("let'sn't", ["let", "us", "not"]), ("let'd", ["let", "would"]),
        ],
        "gives that word and is": [
            *((host + "'s", [host, "is"]) for host in reference.BEFORE_IS),
            *((host + "'sn't", [host, "is", "not"]) for host in reference.BEFORE_IS[:3]),
        ],
        "stays in one piece": [(token, [token]) for token in whole]
        + [("{w}'s'll", ["{w}'s", "will"])],
    }


def _french(reference: ModuleType) -> Rules:
    table = reference.FRENCH
    pairs = zip(table, [*list(table)[1:], "l'"], strict=True)
    rules = {
        "clitics come before the host": [
            *((clitic + "{w}", word + " {w}") for clitic, word in table.items()),
            *((c + c[0] + "{w}", f"{table[c]} {c[0]}{{w}}") for c in ("l'", "d'", "m'", "qu'")),
            ("l'é{w}", "le é{w}"), ("d'{w}-{x}", "de {w}-{x}"), ("l'{a}", "le {a}"),
        ],
        "as long as the token starts with one": [
            *((a + b + "{w}", f"{table[a]} {table[b]} {{w}}") for a, b in pairs),
            ("qu'j't'{w}", "que je te {w}"), ("l'l'{w}", "le le {w}"), ("qu'l'", "que le"),
            ("qu'j'" * 6 + "{w}", "que je " * 6 + "{w}"),
        ],
        "Directly before the host": [
            ("s'il", "si il"), ("s'ils", "si ils"), ("qu's'il", "que si il"),
            ("d's'ils", "de si ils"), ("s'il{w}", "se il{w}"), ("s'ils{w}", "se ils{w}"),
            ("s'ill{w}", "se ill{w}"), ("s'{w}il", "se {w}il"), ("s'i", "se i"),
            ("s'qu'il", "se que il"), ("qu'il", "que il"), ("lorsqu'ils", "lorsque ils"),
            ("s's'il", "se si il"), ("s'il-{w}", "se il-{w}"), ("s'elle", "se elle"),
        ],
        "Other apostrophes stay": [
            ("{w}d'hui", "{w}d'hui"), ("d'{w}d'hui", "de {w}d'hui"), ("{w}qu'un", "{w}qu'un"),
            ("p'{w}", "p'{w}"), ("l'{w}'", "le {w}'"), ("{w}", "{w}"),
        ],
        "only its own rules": [(t, t) for t in ("{w}'ll", "{w}n't", "{w}'re", "it's", "let's")],
        "an empty host is left out": [*table.items(), ("", "")],
    }
    return {
        rule: [((token, "fr"), words.split()) for token, words in templates]
        for rule, templates in rules.items()
    }


def _spellings(*rows: str) -> Templates:
    """A row is a word, its vocabulary and the answer. A, B and C are letters, in sorted order."""
    blanks = str.maketrans({"A": "{a}", "B": "{b}", "C": "{c}", "W": "{w}", "X": "{x}"})
    split = (row.translate(blanks).split() for row in rows)
    return [((word, set(known)), answer) for word, *known, answer in split]


def _stretches() -> Rules:
    return {
        "three or more": _spellings(
            "WAAA WA WA", "AAAW AW AW", "WAAAX WAAX WAAX", "WAAAAX WAX WAX", "WAAAAAAAA WAA WAA",
            "AAA A A", "W" + "A" * MANY + " WA WA",
        ),
        "If the word is in the vocabulary": _spellings(
            "WAAA WAAA WAAA", "WAAA WAAA WAA WA WAAA", "AAAAWBBB AAAAWBBB AWB AAAAWBBB"
        ),
        "try every way": _spellings(
            "AAAWBBB AAWB AAWB", "AAAWBBB AWBB AWBB", "AAAWAAA AWAA AWAA", "WAAABBB WAB WAB",
            "WAAABBBBCCC WABBC WABBC",
        ),
        "If no spelling is in the vocabulary": _spellings(
            "WAAA WAA", "WAAAAAX X WAAX", "AAAWBBBB W AAWBB", "WAAAA WAAA WAA", "W X W"
        ),
        "A double letter is not a stretch": _spellings(
            "WAA WA WAA", "AAWBBB AWB AAWBB", "AAWBBB AAWB AAWB", "AAWAAA AWA AAWAA", "AAWBB AAWBB"
        ),
        "Only letters stretch": _spellings(
            "W000 W0 W000", "1111W 1111W", "W777AAA W777A W777A", "W___ W_ W___", "W!!! W! W!!!",
            "W....AAA W....A W....A", "W??? W???", "Wééé Wé Wé", "жжжжW жжW", "Wñññ Wññ Wññ",
            "W😂😂😂 W😂 W😂😂😂", "W〇〇〇 W〇 W〇〇〇",
        ),
        "may be empty": [(("", set()), ""), (("", {"{w}"}), "")],
    }


def _rivals() -> Rules:
    def laugh(stretches: int, copies: int) -> str:
        return "".join("AB"[place % 2] * copies for place in range(stretches))

    def known(stretches: int, copies: int, tail: str = "") -> str:
        return " ".join(f"W{laugh(stretches, n)}{tail}" for n in (3, 1, copies))

    return {
        "Return the longest spelling": _spellings(
            "WAAA WA WAA WAA", "AAAWBBB AWB AAWBB AAWBB", "BBBWAAA BWA BBWA BBWA",
            "AAAWBBBCCC AAWBC AWBBCC AWBBCC", "WBBBAAACCC WBBAC WBAACC WBAC WBAACC",
        ),
        "Of equally long spellings": _spellings(
            "WAAABBB WAAB WABB WAAB", "WBBBAAA WBBA WBAA WBAA", "WCCCBBBAAA WCCBA WCBBA WCBAA WCBAA"
        ),
        "more than 8 stretches": _spellings(
            known(7, 1), known(8, 1), known(8, 1, "X"), known(8, 1, "CC"), known(8, 1, "C000"),
            known(9, 2), known(9, 2, "X"), known(9, 2, "C"), known(9, 2, "000!!!"), known(10, 2),
            " ".join(["W" + laugh(9, 3)] * 3),
        ),
    }


def _find_stop_words() -> Rules:
    def ranked(documents: str, count: int, words: str) -> tuple[Any, Any]:
        return ([text.split() for text in documents.split("|")], count), words.split()

    def alone(*tokens: str) -> Templates:
        return [(([[t], [t], ["{w}"]], 2), [t, "{w}"]) for t in tokens]

    numbered = " ".join(f"{{w}}{number:02}" for number in range(MANY))
    return {
        "highest document frequency": [
            ranked("{w} {x}|{x}", 1, "{x}"), ranked("{w}|{x} {w}", 2, "{w} {x}"),
            ranked("{w} {y} {z}|{z}|{y} {z}", 2, "{z} {y}"),
            ranked("{y}|{x}|{x} {w}|{w} {x}", 3, "{x} {w} {y}"),
            ranked(numbered + " {x}|{x}", MANY + 1, "{x} " + numbered),
            ranked("{w}|" * 9 + "{x}|" * MANY, 1, "{x}"),
        ],
        "compared and returned after": [
            ranked("{X}|{x}|{w}", 1, "{x}"), ranked("{W}", 1, "{w}"),
            ranked("{x}ß|{X}SS|{w}", 1, "{x}ss"), ranked("{w}ς", 1, "{w}σ"),
            ranked("Ж{x}|{w}|ж{x}", 2, "ж{x} {w}"),
        ],
        "Do not use fold": alone("{x}’s", "{x}²", "ｑ{x}", "{x}e\u0301", "{x}é"),
        "counts once for each document": [
            ranked("{w} {w} {w} {x}|{x}", 1, "{x}"),
            ranked("{y} {x}|{y} {y} {y}|{x}|{x}", 1, "{x}"),
            ranked("{w} {W} {w}|{x}|{x}", 2, "{x} {w}"), ranked("{W} {w} {x}|{x}", 1, "{x}"),
            ranked("{w}ß {w}ss|{x}|{x}", 1, "{x}"),
        ],
        "Ties are in": [
            ranked("{x}|{w}", 2, "{w} {x}"), ranked("{y}|{w}|{z}|{x}", 2, "{w} {x}"),
            ranked("{w}|{y}|{x}", 3, "{w} {x} {y}"), ranked("{z}|{x} {z}|{w}", 2, "{z} {w}"),
            ranked("{X}|{w}", 1, "{w}"), ranked("é{w}|z{w}|{w}", 3, "{w} z{w} é{w}"),
            ranked("{w}9|{w}10", 2, "{w}10 {w}9"),
        ],
        "punctuation too": alone(",", ".", "?!", "7", "{x}.", "{x}-{y}", "{x} {y}", " ", ""),
        "With fewer than count words": [
            ranked("{w}", 2, "{w}"), ranked("{x} {w}|{x}", 3, "{x} {w}"),
            ranked("{w}|{w}", 50, "{w}"),
        ],
        "may be 0": [ranked("{w}", 0, ""), ranked("{w} {x}|{x}", 0, "")],
        "may be empty": [(([], 2), []), ranked("|", 1, ""), ranked("|{w}|", 1, "{w}")],
    }


def _remove_stop_words() -> Rules:
    def rows(*texts: str) -> Templates:
        """A row is the tokens, the stop words and the answer."""
        split = ([part.split() for part in text.split("|")] for text in texts)
        return [((tokens, stop_words), kept) for tokens, stop_words, kept in split]

    return {
        "drops each token": rows(
            "{w} {x}|{w}|{x}", "{w} {x} {y} {x}|{x} {z}|{w} {y}", "{w} {w} {x}|{w}|{x}",
            "{w} {x} {y}|{y} {x}|{w}", "{w}s {w} un{w}|{w}|{w}s un{w}", "{w} {x}|{w}s {x}|{w}",
            "{w} , {x} .|,|{w} {x} .",
        ) + [(([" {w}", "{w}", "{x}"], ["{w}", "{x} "]), [" {w}", "{x}"])],
        "once both are case-folded": rows(
            "{W} {x}|{w}|{x}", "{w} {x}|{W}|{x}", "{x} {A}{w}|{a}{W}|{x}", "{w}ß {x}|{w}ss|{x}",
            "{w}ss {x}|{w}ß|{x}",
        ),
        "Do not use fold": rows(
            "{w}’s {x}|{w}'s {x}|{w}’s", "{w}2 {x}|{w}² {x}|{w}2", "ｑ{w} {x}|q{w} {x}|ｑ{w}",
            "{w}é {x}|{w}e\u0301 {w}e {x}|{w}é",
        ),
        "keep their order": rows(
            "{z} {x} {w} {y}|{x}|{z} {w} {y}", "{w} {x} {w} {w}|{x}|{w} {w} {w}",
            "{W} {x} {A}{y}|{x}|{W} {A}{y}", "{w}ß {x}|{x}|{w}ß",
        ),
        "may be empty": rows("|{w}|", "{w} {x}||{w} {x}", "||", "{w}|{w}|")
        + [((["", "{w}"], ["{w}"]), [""]), ((["", "{w}"], [""]), ["{w}"])],
    }


def _candidates(reference: ModuleType) -> Rules:
    endings = list(dict.fromkeys(ending for ending, _ in reference.RULES))
    doubling = "ed", "ing", "er", "est"
    words = {
        "verbs in -s": "{w}s {w}es {w}ies {w}ves {w}men".split(),
        "The past": ["{w}ed", "{w}ied"],
        "Forms in -ing": ["{w}ing", "{w}ying"],
        "Comparatives": ["{w}er", "{w}ier"],
        "Superlatives": ["{w}est", "{w}iest"],
        "at least one character before it": [*endings, *("k" + end for end in endings)],
        "Only the ending is replaced": [
            *(end + "{w}" + end for end in endings), "{w}ss", "{w}eed", "{w}ining", "{w}sest",
        ],
        "ends in two equal consonants": [
            *(stem + end for end in doubling for stem in ("{w}app", "bb", "{w}all", "dd{w}")),
            "{w}asses", "{w}atts", "{w}app", "{w}ppped",
        ],
        "The consonants are the letters": [
            *("{w}a" + letter * 2 + "ed" for letter in "bcdfghjklmnpqrstvwxyz"),
            *("{w}" + letter * 2 + "ing" for letter in "aeiouy7-éж"),
            "{w}ayyer", "{w}ayyest",
        ],
        "never to another candidate": "{w}ers {w}ings {w}eder {w}appers {w}ested".split(),
        "no rule fits gives": "{w} {w}ly {w}e {w}ken {w}ng {w}edy".split(),
        "may be empty": [""],
    }
    # The rules treat the blank as they treat a PLAIN_WORD, so the reference can answer a template.
    return {
        rule: [(word, reference.candidates(word)) for word in own]
        for rule, own in words.items()
    }


def _look_up(reference: ModuleType) -> Rules:
    def row(ending: str, known: str, answer: str, **exceptions: str) -> tuple[Any, Any]:
        """All are endings of one word, and - is the empty one."""
        def word(end: str) -> str:
            return "{w}" + end.strip("-")

        table = {word(form): word(lemma) for form, lemma in exceptions.items()}
        return (word(ending), set(map(word, known.split())), table), word(answer)

    return {
        "return its entry": [
            row("en", "o", "o", en="o"), row("s", "- o", "o", s="o"), row("s", "- s", "s", s="s"),
        ],
        "An exception is final": [
            row("en", "en o", "o", en="o"), row("s", "s - o", "o", s="o"),
            row("en", "", "o", en="o"), row("s", "-", "s", s="s"),
            row("en", "o u", "o", en="o", o="u"), row("en", "-", "s", en="s"),
        ],
        "return the word itself": [
            row("-", "-", "-"), row("s", "s -", "s"), row("er", "er -", "er"),
            row("ing", "ing e", "ing"),
        ],
        "return the first of its candidates": [
            *(row(old, new or "-", new) for old, new in reference.RULES),
            *(row("app" + end, "ap", "ap") for end in ("ed", "ing", "er", "est")),
            row("ss", "s", "s"), row("és", "é", "é"), row("2s", "2", "2"),
            (("{a}s", {"{a}"}, {}), "{a}"), (("{a}oes", {"{a}o"}, {}), "{a}o"),
        ],
        "return the word unchanged": [
            row("-", "s", "-"), row("s", "o", "s"), row("ies", "o", "ies"), row("ing", "o", "ing"),
            (("went", {"go", "{w}"}, {}), "went"),
        ],
        "Only the word itself is looked up": [
            row("os", "o", "o", o="u"), row("os", "o u", "o", o="u"), row("os", "u", "os", o="u"),
        ],
        "The order of the candidates matters": [
            row("ing", "- e", "e"), row("ed", "- e", "e"), row("ies", "y ie", "ie"),
            row("ves", "fe f", "f"), row("allest", "al all", "all"), row("ying", "ie y", "y"),
        ],
        "never to another candidate": [row("ers", "-", "ers"), row("ings", "- e", "ings")],
        "at least one character before it": [
            (("ies", {"y", "{w}"}, {}), "ies"), (("men", {"man", "{w}"}, {}), "men"),
            (("ying", {"ie", "{w}"}, {}), "ying"),
        ],
        "may be empty": [
            (("", set(), {}), ""), row("s", "", "s"),
            (("{w}", {"{w}"}, {"{w}": ""}), ""), (("", set(), {"": "{w}"}), "{w}"),
        ],
    }


def _learn_exceptions(reference: ModuleType) -> Rules:
    def row(pairs: str, known: str, table: str) -> tuple[Any, Any]:
        def paired(text: str) -> list[Any]:
            return [tuple(pair.split(">")) for pair in text.split()]

        return (paired(pairs), set(known.split())), dict(paired(table))

    def votes(lemmas: str, winner: str, known: str = "") -> tuple[Any, Any]:
        pairs = " ".join("{w}s>{" + name + "}" for name in lemmas)
        return row(pairs, known, winner and "{w}s>{" + winner + "}")

    return {
        "Keep the form only if": [
            row("{w}o>{w} {w}s>{w}", "{w}", "{w}o>{w}"), row("{w}s>{w}", "{x}", "{w}s>{w}"),
            row("{w}>{w} {x}>{y} {z}>{y}", "{y}", "{x}>{y} {z}>{y}"),
            row("{w}er>{w}", "{w}er {w}", "{w}er>{w}"), row("{w}ed>{w}", "{w}e {w}", "{w}ed>{w}"),
            row("{w}s>{w} {w}>{x}", "{w}", "{w}>{x}"),
            row("{a}>{w} '{b}>{x} {y}2>{y}", "", "{a}>{w} '{b}>{x} {y}2>{y}"),
        ],
        "The rules already handle": [
            row(f"{{w}}{old}>{{w}}{new} {{x}}>{{y}}", "{w}" + new, "{x}>{y}")
            for old, new in [*reference.RULES[::2], ("apped", "ap")]
        ],
        "can protect a word": [
            row("{w}s>{w}s", "{w}", "{w}s>{w}s"), row("{w}er>{w}er {x}>{x}", "{w}", "{w}er>{w}er"),
            row("{w}s>{w}s {x}>{y}", "{w} {w}s", "{x}>{y}"),
        ],
        "Find each form's commonest lemma": [
            votes("xyy", "y"), votes("yyx", "y"), votes("yxxz", "x"), votes("zxxyxy", "x"),
            votes("x" * 9 + "y" * 10, "y"),
            row("{w}>{x} {z}>{x} {z}>{x} {w}>{y} {w}>{y}", "", "{w}>{y} {z}>{x}"),
        ],
        "commonest lemma needs no entry": [
            votes("xww", "", "{w}"), votes("wwx", "", "{w}"), votes("wxwyw", "", "{w}"),
            votes("wxx", "x", "{w}"),
        ],
        "A tie goes to the lemma": [
            votes("xy", "x"), votes("yx", "y"), votes("xyyx", "x"), votes("zyxxy", "y"),
            votes("wx", "", "{w}"), votes("xw", "x", "{w}"),
            row("{z}>{x} {w}>{y} {w}>{x}", "", "{z}>{x} {w}>{y}"),
        ],
        "may be empty": [
            row("", "", ""), row("", "{w}", ""), row("{w}>", "", "{w}>"), row(">{w}", "", ">{w}"),
        ],
    }


def _lemmatize() -> Rules:
    def row(tokens: str, known: str, lemmas: str, **exceptions: str) -> tuple[Any, Any]:
        table = {"{n}" + form: "{n}" + lemma for form, lemma in exceptions.items()}
        return (tokens.split(), set(known.split()), table), lemmas.split()

    def guessed(**endings: str) -> Templates:
        return [row("{n}" + old, "", "{n}" + new) for old, new in endings.items()]

    irregular = {"be": "am is are was were been", "have": "has had", "do": "does did done"}
    alone = "{n} {n}ass {n}us {n}is".split(), "something during gas red".split()
    return {
        "one folded lemma for each token": [
            row("{N}", "{n}", "{n}"), row("{N} , {n} {N} !", "{n}", "{n} , {n} {n} !"),
            row("{n}aß", "{n}ass", "{n}ass"), row("o’{n}", "o'{n}", "o'{n}"),
            row("ｑ{n}", "q{n}", "q{n}"), row("{N}e\u0301", "{n}é", "{n}é"),
        ],
        "Start by folding each token": [
            row("{n}o", "", "{n}um", o="um"), row("{N}O", "{n}o", "{n}um", o="um"),
            row("{n}s", "{n}", "{n}s", s="s"), row("{n}ies", "{n}y", "{n}y"),
            row("{n}ed", "{n}e", "{n}e"), row("{n}ing", "{n}", "{n}"),
        ],
        "is probably inflected": guessed(
            s="", ers="er", ed="", ing="", ogging="og", apped="ap"
        ),
        "In a guess": guessed(
            ies="y", ied="y", atches="atch", ashes="ash", esses="ess", oxes="ox", ating="ate",
            ized="ize", iving="ive", anced="ance",
        ),
        "Leave alone words like": [row(word, "", word) for word in alone[0]]
        + [row("{n} " + word, "{n}", "{n} " + word) for word in alone[1]],
        "A capital at the start of a sentence": [
            row("{N}s", "", "{n}"), row("go . {N}ed", "go", "go . {n}"),
        ],
        "table of common irregular forms": [
            row("{n} " + form, "{n} " + lemma, "{n} " + lemma)
            for lemma, forms in (irregular | {"go": "went"}).items()
            for form in forms.split()
        ],
        "undoes inflection only": [
            row("{n}er", "{n} {n}er", "{n}er"), row("{n}ly", "{n}", "{n}ly"),
            row("{n}ness", "{n}", "{n}ness"), row("un{n}", "{n}", "un{n}"),
        ],
        "may be empty": [row("", "", ""), (([""], set(), {}), [""])],
    }


def _split_morphemes() -> Rules:
    def rows(*texts: str) -> Templates:
        """A row is a word, its vocabulary and its morphemes."""
        split = ([part.split() for part in text.split("|")] for text in texts)
        return [((words, set(known)), [morphemes]) for words, known, morphemes in split]

    return {
        "a list of morphemes for each word": [
            ((["{n}s", "un{n}", "{n}s"], {"{n}"}), [["{n}", "s"], ["un", "{n}"], ["{n}", "s"]]),
            *rows("{n}ing|{n}|{n} ing", "{n}ed|{n}|{n} ed", "{n}ness|{n}|{n} ness"),
        ],
        "y became i": rows("{n}iness|{n}y|{n}y ness", "{n}ied|{n}y|{n}y ed"),
        "e was dropped": rows("{n}aking|{n}ake|{n}ake ing", "{n}oped|{n}ope|{n}ope ed"),
        "A consonant was doubled": rows("{n}opped|{n}op|{n}op ed", "{n}igging|{n}ig|{n}ig ing"),
        "was spelled es": rows(
            "{n}oxes|{n}ox|{n}ox s", "{n}ies|{n}y|{n}y s", "{n}ashes|{n}ash|{n}ash s"
        ),
        "it is one morpheme": rows("{n}|{n}|{n}", "{n}op|{n}op|{n}op"),
        "do not stop at the first known word": rows(
            "un{n}|un{n} {n}|un {n}", "un{n}ness|un{n} {n}|un {n} ness",
            "{n}ings|{n}ing {n}|{n} ing s",
        ),
        "may be empty": [(([], set()), []), (([], {"{n}"}), [])],
    }
# fmt: on
