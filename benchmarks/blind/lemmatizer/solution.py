"""Normalising tokens, finding lemmas and splitting words into morphemes."""

import unicodedata
from collections import Counter, defaultdict
from itertools import groupby, product

ENGLISH = {"n't": "not", "'re": "are", "'m": "am", "'ve": "have", "'ll": "will", "'d": "would"}
BEFORE_NOT = {"ca": "can", "wo": "will", "sha": "shall", "ai": "be"}
BEFORE_IS = ("he", "she", "it", "that", "there", "here", "what", "who", "where", "how")
FRENCH = {
    "l'": "le", "j'": "je", "d'": "de", "m'": "me", "t'": "te", "s'": "se", "n'": "ne",
    "c'": "ce", "qu'": "que", "jusqu'": "jusque", "lorsqu'": "lorsque", "puisqu'": "puisque",
}  # fmt: skip
RULES = (
    ("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"),
    ("ed", "e"), ("ed", ""), ("ied", "y"), ("ing", "e"), ("ing", ""), ("ying", "ie"),
    ("er", "e"), ("er", ""), ("ier", "y"), ("est", "e"), ("est", ""), ("iest", "y"),
)  # fmt: skip
VOWELS = "aeiou"
MAX_STRETCHES = 8


def ends_doubled(stem: str) -> bool:
    """Tell whether it ends in two equal consonants."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz"


def fold(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text)
    lowered = unicodedata.normalize("NFKC", plain.casefold())
    return lowered.replace("\u2019", "'")


def strip_accents(text: str) -> str:
    apart = unicodedata.normalize("NFD", text)
    kept = "".join(char for char in apart if not 0x300 <= ord(char) <= 0x36F)
    return unicodedata.normalize("NFC", kept)


def undot(token: str) -> str:
    longest = 2 if token.endswith(".") else 1
    groups = token.removesuffix(".").split(".")
    if len(groups) >= 2 and all(group.isalpha() and len(group) <= longest for group in groups):
        return "".join(groups)
    return token


def expand_english(host):
    tail = []
    while clitic := next((c for c in ENGLISH if host.endswith(c)), None):
        host = host.removesuffix(clitic)
        tail.insert(0, ENGLISH[clitic])
    if tail[:1] == ["not"] and host in BEFORE_NOT:
        return [BEFORE_NOT[host]] + tail
    if host == "let's":
        return ["let", "us"] + tail
    if host.endswith("'s") and host[:-2] in BEFORE_IS:
        return [host[:-2], "is"] + tail
    return [host] + tail


def expand_french(host):
    head = []
    while clitic := next((c for c in FRENCH if host.startswith(c)), None):
        host = host.removeprefix(clitic)
        head.append("si" if clitic == "s'" and host in ("il", "ils") else FRENCH[clitic])
    return head + [host]


def expand_clitics(token: str, language: str = "en") -> list[str]:
    expanders = {"en": expand_english, "fr": expand_french}
    if language not in expanders:
        raise ValueError(f"unknown language {language!r}")
    return [word for word in expanders[language](token) if word]


def run_spellings(run):
    """List what a run of equal characters may stand for, the longest first."""
    if len(run) >= 3 and run.isalpha():
        return [run[:2], run[:1]]
    return [run]


def unstretch(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary:
        return word
    choices = [run_spellings("".join(run)) for _, run in groupby(word)]
    stretches = sum(len(options) > 1 for options in choices)
    if stretches <= MAX_STRETCHES:
        known = [s for s in map("".join, product(*choices)) if s in vocabulary]
        if known:
            return min(known, key=lambda s: (-len(s), s))
    return "".join(options[0] for options in choices)


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    frequency = Counter()
    for document in documents:
        frequency.update({token.casefold() for token in document})
    return sorted(frequency, key=lambda word: (-frequency[word], word))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    unwanted = {word.casefold() for word in stop_words}
    return [token for token in tokens if token.casefold() not in unwanted]


def stem_before(word, ending):
    """Give what stands before the ending, or "" if the word lacks it."""
    return word[: -len(ending)] if word.endswith(ending) else ""


def candidates(word: str) -> list[str]:
    found = [stem + new for ending, new in RULES if (stem := stem_before(word, ending))]
    for ending in ("ed", "ing", "er", "est"):
        stem = stem_before(word, ending)
        if ends_doubled(stem):
            found.append(stem[:-1])
    return found


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    if word in exceptions:
        return exceptions[word]
    return next((c for c in [word] + candidates(word) if c in vocabulary), word)


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    lemmas_of = defaultdict(Counter)
    for form, lemma in pairs:
        lemmas_of[form][lemma] += 1
    table = {}
    for form, counts in lemmas_of.items():
        best = max(counts, key=counts.get)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


# Each entry is a lemma and then its irregular forms.
PARADIGMS = """
be am is are was were been being 'm 're, have has had having 've, do does did done doing,
go goes went gone going, say said, make made, take took taken, come came, see saw seen,
know knew known, get got gotten, give gave given, find found, think thought, tell told,
become became, feel felt, bring brought, begin began begun, keep kept, hold held,
write wrote written, stand stood, hear heard, mean meant, meet met, run ran, pay paid, sit sat,
speak spoke spoken, lead led, grow grew grown, lose lost, fall fell fallen, send sent,
build built, understand understood, draw drew drawn, break broke broken, spend spent,
drive drove driven, buy bought, wear wore worn, choose chose chosen, eat ate eaten, sell sold,
teach taught, catch caught, fight fought, throw threw thrown, win won, sing sang sung,
fly flew flown, sleep slept, forget forgot forgotten, show shown, use used using, die died dying,
child children, man men, woman women, foot feet, tooth teeth, mouse mice, life lives,
i me, we us, they them, he him, this these, that those, a an, not n't, will 'll wo, would 'd,
can ca
"""
IRREGULAR = {form: entry.split()[0] for entry in PARADIGMS.split(",") for form in entry.split()[1:]}
UNINFLECTED = set(
    """during morning evening ceiling something nothing anything everything always perhaps
    sometimes towards afterwards besides whereas news series species hundred its his hers ours
    yours theirs themselves ourselves""".split()
)
SENTENCE_ENDS = {".", "!", "?", '"', "\u201c", "``", ":"}
NEEDS_E = ("at", "iz", "v", "c", "u", "s", "bl", "dl", "pl", "tl", "gl", "kl", "dg", "rg")


def is_short_stem(stem):
    """Tell whether it is one syllable that ends in one vowel and one consonant, as `hop` is."""
    vowels = sum(letter in VOWELS for letter in stem)
    return vowels == 1 and len(stem) >= 2 and stem[-2] in VOWELS and stem[-1] not in "wxy"


def restore_stem(stem):
    """Guess the verb from what stands before its ed or ing."""
    if ends_doubled(stem):
        return stem if stem[-1] in "lsfz" or len(stem) < 4 else stem[:-1]
    if stem.endswith(("eat", "oat")):
        return stem
    if stem.endswith(NEEDS_E) or is_short_stem(stem):
        return stem + "e"
    if stem.endswith(("ur", "ir", "id", "ud", "in", "ag", "ar")) and stem[-3:-2] not in VOWELS:
        return stem + "e"
    return stem


def guess(word):
    """Guess the lemma of a word that the vocabulary cannot explain."""
    if len(word) < 4 or not word.isalpha() or word.endswith(("ss", "us", "is", "eed")):
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    stem = stem_before(word, "ed") or stem_before(word, "ing")
    if len(stem) >= 2 and any(letter in "aeiouy" for letter in stem):
        return restore_stem(stem)
    return word


def trusted_candidates(word):
    if word.endswith(("er", "ss")) and not word.endswith("ier"):
        return []
    return [candidate for candidate in candidates(word) if len(candidate) > 2]


def lemma_of(word, is_name, vocabulary, table):
    if word in table:
        return table[word]
    if word in vocabulary or word in UNINFLECTED:
        return word
    for candidate in trusted_candidates(word):
        if candidate in vocabulary:
            return candidate
    return word if is_name else guess(word)


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    table = IRREGULAR | exceptions
    lemmas = []
    for i, token in enumerate(tokens):
        starts_sentence = i == 0 or tokens[i - 1] in SENTENCE_ENDS
        is_name = token[:1].isupper() and not starts_sentence
        lemmas.append(lemma_of(fold(token), is_name, vocabulary, table))
    return lemmas


def longest_first(affixes):
    return sorted(affixes.split(), key=len, reverse=True)


PREFIXES = longest_first(
    """un non re de over pre anti dis mis sub under inter super semi out co in im micro multi
    hyper post counter trans auto bio fore ultra pseudo neo poly mono up en"""
)
SUFFIXES = longest_first(
    """s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ous ive ish or
    ship hood ance ence ify y like ian ary ee dom ward"""
)


def spellings(rest, suffix):
    """List the dictionary spellings that `rest` may have had before the suffix."""
    if suffix == "s":
        if rest.endswith("ie"):
            return [rest[:-2] + "y", rest]
        if rest.endswith(("sse", "xe", "che", "she")):
            return [rest[:-1], rest]
        return [] if rest.endswith("s") else [rest]
    if rest.endswith("i"):
        return [rest[:-1] + "y", rest]
    if suffix[0] not in "aeiouy":
        return [rest]
    if rest.endswith("abil"):
        return [rest[:-2] + "le"]
    if ends_doubled(rest):
        return [rest, rest[:-1]] if rest[-1] in "lsfz" else [rest[:-1], rest]
    if restore_stem(rest) != rest:
        return [rest + "e", rest]
    return [rest, rest + "e"] + [rest + "y"] * (suffix[0] == "i" and suffix != "ing")


def cuts(word):
    """Yield (prefixes, remainder, suffixes) for each way to take off one affix."""
    for suffix in SUFFIXES:
        if rest := stem_before(word, suffix):
            for base in spellings(rest, suffix):
                if base != word:
                    yield [], base, [suffix]
    for prefix in PREFIXES:
        if word.startswith(prefix):
            yield [prefix], word[len(prefix) :], []


def split_word(word, vocabulary):
    options = list(cuts(word))
    for before, base, after in options:
        if len(base) >= 3 and base in vocabulary:
            return before + split_word(base, vocabulary) + after
    if word in vocabulary:
        return [word]
    for before, base, after in options:
        if any(len(root) >= 4 and root in vocabulary for _, root, _ in cuts(base)):
            return before + split_word(base, vocabulary) + after
    for i in range(3, len(word) - 2):
        if word[:i] in vocabulary and word[i:] in vocabulary:
            return split_word(word[:i], vocabulary) + split_word(word[i:], vocabulary)
    for before, base, after in options:
        if 4 <= len(base) < len(word):
            return before + split_word(base, vocabulary) + after
    return [word]


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [split_word(word, vocabulary) for word in words]
