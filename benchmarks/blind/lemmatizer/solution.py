"""Normalising tokens, finding lemmas and splitting words into morphemes. See README.md."""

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
SENTENCE_BREAKS = {".", "!", "?", '"', "“", "``"}
TAKES_E = ("at", "iz", "v", "c", "u", "s", "bl", "dl", "pl", "tl", "dg", "rg")
NOT_INFLECTED = {
    "during", "morning", "evening", "ceiling", "hundred", "news", "always", "perhaps",
    "sometimes", "towards", "series", "species", "whereas",
}  # fmt: skip

# Each lemma, with its irregular forms.
IRREGULAR_FORMS = {
    "be": "am is are was were been being 'm 're", "have": "has had having 've",
    "do": "does did done doing", "go": "goes went gone going", "say": "said", "make": "made",
    "take": "took taken", "come": "came", "see": "saw seen", "know": "knew known",
    "get": "got gotten", "give": "gave given", "find": "found", "think": "thought",
    "tell": "told", "become": "became", "leave": "left", "feel": "felt", "bring": "brought",
    "begin": "began begun", "keep": "kept", "hold": "held", "write": "wrote written",
    "stand": "stood", "hear": "heard", "mean": "meant", "meet": "met", "run": "ran",
    "pay": "paid", "sit": "sat", "speak": "spoke spoken", "lead": "led", "grow": "grew grown",
    "lose": "lost", "fall": "fell fallen", "send": "sent", "build": "built",
    "draw": "drew drawn", "break": "broke broken", "spend": "spent", "drive": "drove driven",
    "buy": "bought", "wear": "wore worn", "choose": "chose chosen", "eat": "ate eaten",
    "catch": "caught", "teach": "taught", "sell": "sold", "win": "won", "sing": "sang sung",
    "throw": "threw thrown", "sleep": "slept", "fly": "flew flown", "use": "used using",
    "man": "men", "woman": "women", "child": "children", "foot": "feet", "tooth": "teeth",
    "mouse": "mice", "i": "me", "we": "us", "they": "them", "he": "him", "this": "these",
    "that": "those", "a": "an", "not": "n't", "will": "'ll", "would": "'d",
}  # fmt: skip
IRREGULAR = {form: lemma for lemma, forms in IRREGULAR_FORMS.items() for form in forms.split()}

PREFIXES = sorted(
    """un non re de over pre anti dis mis sub under inter super semi out in im co counter micro
    multi post trans hyper fore en bi tri auto ultra""".split(),
    key=len,
    reverse=True,
)
SUFFIXES = sorted(
    """s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ive ous ish or
    ance ence ant ent ship hood ian ify ible ary ate age y like ward dom""".split(),
    key=len,
    reverse=True,
)


def ends_doubled(stem: str) -> bool:
    """Tell whether it ends in two equal consonants."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz"


def cut(word: str, ending: str) -> str:
    """Give what stands before the ending, or "" if the word does not have that ending."""
    return word.removesuffix(ending) if word.endswith(ending) else ""


def fold(text: str) -> str:
    """Apply NFKC, casefold, NFKC again, and straighten the curly apostrophe."""
    plain = unicodedata.normalize("NFKC", text)
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return folded.replace("\u2019", "'")


def strip_accents(text: str) -> str:
    """Remove the combining accents, and nothing else."""
    apart = unicodedata.normalize("NFD", text)
    kept = [char for char in apart if not 0x300 <= ord(char) <= 0x36F]
    return unicodedata.normalize("NFC", "".join(kept))


def undot(token: str) -> str:
    """Remove the dots of a dotted abbreviation, and return any other token unchanged."""
    longest = 2 if token.endswith(".") else 1
    groups = token.removesuffix(".").split(".")
    if len(groups) >= 2 and all(g.isalpha() and len(g) <= longest for g in groups):
        return "".join(groups)
    return token


def expand_english(token: str) -> list[str]:
    """Take English clitics off the end."""
    host, tail = token, []
    while ends := [clitic for clitic in ENGLISH if host.endswith(clitic)]:
        host = host.removesuffix(ends[0])
        tail.insert(0, ENGLISH[ends[0]])
    if tail[:1] == ["not"] and host in BEFORE_NOT:
        return [BEFORE_NOT[host]] + tail
    if host == "let's":
        return ["let", "us"] + tail
    if cut(host, "'s") in BEFORE_IS:
        return [host[:-2], "is"] + tail
    return [host] + tail if host else tail


def expand_french(token: str) -> list[str]:
    """Take French clitics off the start."""
    host, head = token, []
    while starts := [clitic for clitic in FRENCH if host.startswith(clitic)]:
        host = host.removeprefix(starts[0])
        head.append(FRENCH[starts[0]])
    if head[-1:] == ["se"] and host in ("il", "ils"):
        head[-1] = "si"
    return head + [host] if host else head


def expand_clitics(token: str, language: str = "en") -> list[str]:
    """Write out the words of a folded token, in order."""
    if language == "en":
        return expand_english(token)
    if language == "fr":
        return expand_french(token)
    raise ValueError(f"unknown language: {language!r}")


def run_spellings(run: str) -> list[str]:
    """List what a run of one character may stand for, the longest first."""
    if len(run) >= 3 and run.isalpha():
        return [run[:2], run[:1]]
    return [run]


def unstretch(word: str, vocabulary: set[str]) -> str:
    """Shorten each run of three or more of one letter to two or one, to make a known word."""
    if word in vocabulary:
        return word
    choices = [run_spellings("".join(run)) for _, run in groupby(word)]
    stretches = sum(len(options) > 1 for options in choices)
    if stretches <= MAX_STRETCHES:
        spellings = ("".join(parts) for parts in product(*choices))
        known = [spelling for spelling in spellings if spelling in vocabulary]
        if known:
            return min(known, key=lambda w: (-len(w), w))
    return "".join(options[0] for options in choices)


def caseless(words: list[str]) -> set[str]:
    """Give the different words, case-folded."""
    return {word.casefold() for word in words}


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    """List up to `count` case-folded words, those in the most documents first."""
    frequency = Counter()
    for document in documents:
        frequency.update(caseless(document))
    return sorted(frequency, key=lambda w: (-frequency[w], w))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    """Keep, as they are, the tokens that match no stop word when both are case-folded."""
    stops = caseless(stop_words)
    return [token for token in tokens if token.casefold() not in stops]


def candidates(word: str) -> list[str]:
    """Apply to a folded word each of the RULES that fits, in order, and last the doubling rule."""
    found = []
    for ending, replacement in RULES:
        if stem := cut(word, ending):
            found.append(stem + replacement)
    for ending in ("ed", "ing", "er", "est"):
        stem = cut(word, ending)
        if ends_doubled(stem):
            found.append(stem[:-1])
    return found


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    """Give the word's exception, or the first known of itself and its candidates, or itself."""
    if word in exceptions:
        return exceptions[word]
    for option in [word] + candidates(word):
        if option in vocabulary:
            return option
    return word


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    """Map each form to its commonest lemma, where `look_up` with no exceptions gives another."""
    seen = defaultdict(Counter)
    for form, lemma in pairs:
        seen[form][lemma] += 1
    table = {}
    for form, lemmas in seen.items():
        best = lemmas.most_common(1)[0][0]
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


def is_short(stem: str) -> bool:
    """Tell whether the stem is like `hop`: consonants, one vowel, one consonant."""
    vowels = [i for i, letter in enumerate(stem) if letter in VOWELS]
    return vowels == [len(stem) - 2] and stem[-1] not in "wxy"


def mend_stem(stem: str) -> str:
    """Guess the verb from what is left without `ed` or `ing`."""
    if stem.endswith(("ll", "ss")):
        return stem
    if ends_doubled(stem) and len(stem) > 3:
        return stem[:-1]
    if stem.endswith(("eat", "oat")):
        return stem
    if stem.endswith(TAKES_E) or is_short(stem):
        return stem + "e"
    return stem


def guess(word: str) -> str:
    """Guess the lemma of a word about which nothing is known."""
    if len(word) <= 3 or not word.isalpha() or word in NOT_INFLECTED:
        return word
    if word.endswith(("ss", "us", "is", "thing", "eed")):
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    stem = cut(word, "ed") or cut(word, "ing")
    if any(letter in VOWELS + "y" for letter in stem):
        return mend_stem(stem)
    return word


def lemma_of(word: str, vocabulary: set[str], table: dict[str, str], is_name: bool) -> str:
    """Give the lemma of one folded word."""
    if word in table:
        return table[word]
    if word in vocabulary or word.endswith("er"):
        return word
    for candidate in candidates(word):
        if len(candidate) > 2 and candidate in vocabulary:
            return candidate
    return word if is_name else guess(word)


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Give one folded lemma for each token of running text."""
    table = IRREGULAR | exceptions
    result = []
    for place, token in enumerate(tokens):
        mid_sentence = place > 0 and tokens[place - 1] not in SENTENCE_BREAKS
        is_name = mid_sentence and token[:1].isupper()
        result.append(lemma_of(fold(token), vocabulary, table, is_name))
    return result


def restore(word: str, suffix: str) -> list[str]:
    """List the spellings that the word may have had before it took the suffix, likeliest first."""
    stem = cut(word, suffix)
    if not stem or (suffix == "s" and stem.endswith("s")):
        return []
    options = [stem]
    if suffix == "s":
        if stem.endswith("ie"):
            options.insert(0, stem[:-2] + "y")
        elif stem.endswith(("che", "she", "se", "xe", "ze", "oe")):
            options.append(stem[:-1])
    elif stem.endswith("i"):
        options.insert(0, stem[:-1] + "y")
    elif suffix[0] in VOWELS + "y":
        options += [stem + "e", stem[:-1]] if ends_doubled(stem) else [stem + "e"]
        options.sort(key=lambda option: option != mend_stem(stem))
    return [option for option in options if option != word]


def cuts(word: str):
    """Yield (prefixes, rest, suffixes) for each way to take off one affix, suffixes first."""
    for suffix in SUFFIXES:
        for rest in restore(word, suffix):
            yield [], rest, [suffix]
    for prefix in PREFIXES:
        if word.startswith(prefix):
            yield [prefix], word.removeprefix(prefix), []


def split_word(word: str, vocabulary: set[str]) -> list[str]:
    """Give the morphemes of one word."""
    ways = list(cuts(word))
    for before, rest, after in ways:
        if len(rest) >= 3 and rest in vocabulary:
            return before + split_word(rest, vocabulary) + after
    if word in vocabulary:
        return [word]
    for i in range(3, len(word) - 2):
        if word[:i] in vocabulary and word[i:] in vocabulary:
            return split_word(word[:i], vocabulary) + split_word(word[i:], vocabulary)
    for before, rest, after in ways:
        if len(rest) >= 4:
            return before + split_word(rest, vocabulary) + after
    return [word]


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Give each lower-case word's morphemes in their dictionary spelling."""
    return [split_word(word, vocabulary) if word else [] for word in words]
