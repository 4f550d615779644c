"""Gold lemmas and morphemes, and hidden cases that are built backwards from their answers."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import InputError, Split, full_lexicon

Labelled = list[tuple[str, str | None]]  # a token, and its lemma if that is known
MOST_TOKENS = 26_000
MORPHEME_WORDS = 2_000
# Both leave gaps for `lemmatize` to fill: with more to go on, Task 6 alone is hard to beat.
WITHHELD = 1 / 2  # of the vocabulary
TRAINING_PAIRS = 2_000
BLOCK = 200  # tokens; the public text is dealt out in blocks, so both halves have every genre

# Pieces of text, and what they become.
FOLDED = {
    "ẞ": "ss", "ß": "ss", "ﬂ": "fl", "ﬃ": "ffi", "Ｑ": "q", "³": "3", "℡": "tel", "№": "no",
    "’": "'", "‘": "‘", "”": "”", "N\u0303": "ñ", "Ö": "ö", "ς": "σ", "Ж": "ж", "\u01f0": "\u01f0",
    "\u0390": "\u0390", "\u00a0": " ", "  ": "  ", "語": "語", "…": "...",
}  # fmt: skip
STRIPPED = {
    "Å": "A", "ç": "c", "o\u0308": "o", "ệ": "e", "ğ": "g", "ά": "α", "Ł": "Ł", "ß": "ß", "æ": "æ",
    "ﬂ": "ﬂ", "³": "³", "글": "글", "が": "が", "कु": "कु", "’": "’", " ": " ",
}  # fmt: skip


def cut(split: Split, random: Random, reference: ModuleType, public: Split) -> dict[str, Any]:
    vocabulary = sorted({lemma for _, lemma, _ in full_lexicon()})
    morphemes = random.sample(split.morphemes, min(MORPHEME_WORDS, len(split.morphemes)))
    data = {
        "text": _text(split, public, vocabulary, random, reference),
        "morphemes": {word: list(parts) for word, parts in morphemes},
        "vocabulary": vocabulary,
    }
    if split.hidden:
        lemmas = sorted({lemma for _, lemma, _ in split.lexicon if 4 < len(lemma) < 10})
        words = random.sample(lemmas, 300)
        data["cases"] = {
            "fold": _respelled(words[:40], FOLDED, random, upper=True),
            "strip_accents": _respelled(words[40:80], STRIPPED, random, upper=False),
            "undot": _dotted(random),
            "english": _english(words[80:110], random, reference),
            "french": _french(words[110:140], random, reference),
            "unstretch": _stretched(words[140:200], random),
            "rivals": _rival_spellings(random),
            "find_stop_words": [_documents(words, random) for _ in range(20)],
            "remove_stop_words": [_stopped(words, random) for _ in range(20)],
            "candidates": _candidates(words, random, reference),
            "look_up": _look_ups(words[200:], random),
            "learn_exceptions": [_training(words, random) for _ in range(20)],
        }
    return data


def _text(
    split: Split, public: Split, vocabulary: list[str], random: Random, reference: ModuleType
) -> dict[str, Any]:
    """The exceptions are learned from public text, and never from the text that is scored."""
    training = _labelled(public)[:MOST_TOKENS]
    if split.hidden:
        scored = _labelled(split)[:MOST_TOKENS]
    else:
        training, scored = (
            [pair for place, pair in enumerate(training) if place // BLOCK % 2 == half]
            for half in (0, 1)
        )
    fold = reference.fold
    known = [word for word in vocabulary if random.random() >= WITHHELD]
    pairs = [(fold(token), fold(lemma)) for token, lemma in training if lemma]
    pairs = random.sample(pairs, min(TRAINING_PAIRS, len(pairs)))
    return {
        "tokens": [token for token, _ in scored],
        "folded": [fold(token) for token, _ in scored],
        "lemmas": [fold(lemma) if lemma else None for _, lemma in scored],
        "vocabulary": known,
        "exceptions": reference.learn_exceptions(pairs, set(known)),
    }


def _labelled(split: Split) -> Labelled:
    """The corpus's own lemmas, or else the lexicon's, for the forms that have only one."""
    pairs: Labelled
    try:
        pairs = [(s.text[w.start : w.end], w.lemma) for s in split.sentences for w in s.words]
    except InputError:  # a corpus of plain text
        pairs = [(token, None) for token in re.findall(r"\w+(?:['’]\w+)*|\S", split.prose)]
    if any(lemma for _, lemma in pairs):
        return pairs
    return [(token, _sole_lemmas().get(token.lower())) for token, _ in pairs]


@cache
def _sole_lemmas() -> dict[str, str]:
    lemmas = defaultdict(set)
    for form, lemma, _ in full_lexicon():
        lemmas[form].add(lemma)
    return {form: min(found) for form, found in lemmas.items() if len(found) == 1}


def _letters(random: Random, count: int, alphabet: str = "bcdfghjkmnpqtvwz") -> list[str]:
    return random.sample(alphabet, count)


def _respelled(words: list[str], table: dict[str, str], random: Random, upper: bool) -> list[Case]:
    cases = []
    for word, piece in zip(words, list(table) * 3, strict=False):
        other = random.choice(list(table))
        written = word.upper() if upper else word.title()
        answer = table[piece] + (word if upper else written) + table[other]
        cases.append(Case(piece + written + other, unicodedata.normalize("NFC", answer)))
    return cases


def _dotted(random: Random) -> list[Case]:
    abbreviations = ["{}.{}.", "{}.{}.{}.{}.", "{}{}.{}.", "{}.{}{}.", "{}.{}.{}", "É.{}.", "{}.{}"]
    others = ["{}{}.", "{}.", "{}{}.{}", "{}.{}{}", "{}{}{}.{}.", "{}..{}.", ".{}.{}.", "{}.{}.."]
    others += ["{}.4.", "7.5.", "{}.{}.'s", "{}._.", "{}.{}.\n", "({}.{}.)"]
    cases = []
    for shape in abbreviations * 4 + others * 2:
        token = shape.format(*_letters(random, 4, "BCFGHJKLbcfghjkl"))
        cases.append(Case(token, token.replace(".", "") if shape in abbreviations else token))
    return cases


def _english(words: list[str], random: Random, reference: ModuleType) -> list[Case]:
    table = reference.ENGLISH
    cases = []
    for word in words:
        clitics = random.sample(list(table), random.randint(1, 3))
        cases.append(Case(word + "".join(clitics), [word, *map(table.get, clitics)]))
    for host, full in reference.BEFORE_NOT.items():
        cases += [Case(f"{host}n't'd", [full, "not", "would"]), Case(f"{host}'d", [host, "would"])]
    for host in reference.BEFORE_IS:
        cases += [Case(f"{host}'s", [host, "is"]), Case(f"{host}'sn't", [host, "is", "not"])]
    whole = ["{}'s", "{}s'", "o'{}", "l'{}", "{}'red", "{}he's", "{}let's", "{}'ll's"]
    for shape in whole:
        token = shape.format(random.choice(words))
        cases.append(Case(token, [token]))
    return [*cases, Case("'d've", ["would", "have"])]


def _french(words: list[str], random: Random, reference: ModuleType) -> list[Case]:
    table = reference.FRENCH
    cases = []
    for word, first in zip(words, list(table) * 3, strict=False):
        clitics = [first, *random.sample(list(table), random.randrange(2))]
        cases.append(Case(("".join(clitics) + word, "fr"), [*map(table.get, clitics), word]))
    word = random.choice(words)
    return [
        *cases,
        Case(("s'ils", "fr"), ["si", "ils"]),
        Case(("qu'ils", "fr"), ["que", "ils"]),
        Case((f"s'il{word}", "fr"), ["se", f"il{word}"]),
        Case((f"d'{word}d'hui", "fr"), ["de", f"{word}d'hui"]),
        Case((f"{word}'ll", "fr"), [f"{word}'ll"]),
        Case(("lorsqu'", "fr"), ["lorsque"]),
    ]


def _stretched(words: list[str], random: Random) -> list[Case]:
    cases = []
    for word in words:
        runs = ["".join(run) for _, run in groupby(word)]
        for place in random.sample(range(len(runs)), random.randint(1, 3)):
            runs[place] = runs[place][0] * random.randint(3, 7)
        cases.append(Case(("".join(runs), {word, *random.sample(words, 3)}), word))
    return cases


def _rival_spellings(random: Random) -> list[Case]:
    """Each shape is a word, a vocabulary and the answer, in letters that keep their order."""
    shapes = [
        ("AAABBBC", ["ABC", "ABBC", "AABC"], "AABC"),
        ("BBBAAAC", ["BBAC", "BAAC", "BAC"], "BAAC"),
        ("BBBAAAACCC", ["BAC", "BBAACC", "BAAC"], "BBAACC"),
        ("AAABBBCCC", ["AABC", "ABBCC"], "ABBCC"),
        ("AABBBBC", ["ABC", "ABBC"], "AABBC"),
        ("ABBBBC", ["ABBBC"], "ABBC"),
        ("ABBBC", ["ABBBC", "ABC"], "ABBBC"),
        ("AAA000!!!___ééé", ["A0!_é"], "AA000!!!___éé"),
        ("AAABBB" * 4, ["AB" * 4], "AB" * 4),
        ("AAABBBCCC" * 3, ["ABC" * 3], "AABBCC" * 3),
        ("AAABBB" * 30, ["AB"], "AABB" * 30),
    ]
    cases = []
    for word, known, answer in shapes * 2:
        table = str.maketrans("ABC", "".join(sorted(_letters(random, 3))))
        arguments = word.translate(table), {entry.translate(table) for entry in known}
        cases.append(Case(arguments, answer.translate(table)))
    return cases


def _recased(word: str, random: Random) -> str:
    return random.choice([word, word.title(), word.upper(), word.replace("ss", "ß")])


def _documents(words: list[str], random: Random) -> Case:
    """The words are ranked first, two to a rank, and then dealt out to that many documents."""
    chosen = [*random.sample(words, 7), "strasse"]
    random.shuffle(chosen)
    documents: list[list[str]] = [[] for _ in range(5)]
    ranked = []
    for rank in range(4):
        for word in sorted(chosen[2 * rank : 2 * rank + 2]):
            ranked.append(word)
            for document in random.sample(documents, 4 - rank):
                document += [_recased(word, random) for _ in range(random.randint(1, 4))]
    for document in documents:
        random.shuffle(document)
    count = random.randint(1, 10)
    return Case((documents, count), ranked[:count])


def _stopped(words: list[str], random: Random) -> Case:
    chosen = random.sample(words, 7)
    stops = [*chosen[:3], "strasse"]
    text = random.choices([*chosen, *stops, stops[0] + "x"], k=14)
    tokens = [_recased(word, random) for word in text]
    kept = [token for token, word in zip(tokens, text, strict=True) if word not in stops]
    return Case((tokens, [_recased(word, random) for word in stops]), kept)


def _candidates(words: list[str], random: Random, reference: ModuleType) -> list[Case]:
    endings = [ending for ending, _ in reference.RULES]
    forms = [random.choice(words) + ending for ending in [*endings, "", "ly", "ss"]]
    forms += [*endings, *(random.choice("bcdfg") + ending for ending in endings)]
    forms += [
        random.choice(words) + letter * 2 + ending
        for letter in [*_letters(random, 2), *"lyo7"]
        for ending in ("ed", "ing", "er", "est", "es")
    ]
    return [Case.of(reference.candidates, form) for form in forms]


def _look_ups(words: list[str], random: Random) -> list[Case]:
    """Each shape is an ending, the endings that the vocabulary has, exceptions, and the answer."""
    shapes: list[tuple[str, Sequence[str], dict[str, str], str]] = [
        ("ies", ["y"], {}, "y"),
        ("ies", ["y", "ie"], {}, "ie"),
        ("ves", ["fe", "f"], {}, "f"),
        ("ked", ["k", "ke"], {}, "ke"),
        ("pping", ["p"], {}, "p"),
        ("llest", ["l", "ll"], {}, "ll"),
        ("ker", ["ker", "k"], {}, "ker"),
        ("kers", ["k"], {}, "kers"),
        ("ks", ["ks", "k"], {"ks": "o", "o": "u"}, "o"),
        ("ks", ["k"], {"k": "o"}, "k"),
        ("ks", ["k"], {"ks": "ks"}, "ks"),
        ("men", ["man"], {}, "man"),
    ]
    cases = []
    for ending, known, exceptions, answer in shapes * 3:
        stem = random.choice(words)
        table = {stem + form: stem + lemma for form, lemma in exceptions.items()}
        cases.append(Case((stem + ending, {stem + end for end in known}, table), stem + answer))
    return cases


def _training(words: list[str], random: Random) -> Case:
    regular, irregular, plural, outvoted, tied, rival, unknown = random.sample(words, 7)
    pairs = [(regular + "s", regular), (irregular + "o", irregular), (unknown, unknown)]
    pairs += [(plural + "s", plural + "s")] * 2 + [(plural + "s", plural)]
    pairs += [(outvoted + "s", outvoted)] * 3 + [(outvoted + "s", rival)] * 2
    pairs += [(tied + "u", tied), (tied + "u", rival)] * 2
    random.shuffle(pairs)
    first = next(lemma for form, lemma in pairs if form == tied + "u")
    answer = {irregular + "o": irregular, plural + "s": plural + "s", tied + "u": first}
    return Case((pairs, {regular, plural, outvoted}), answer)
