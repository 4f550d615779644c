"""Normalising tokens, finding lemmas and splitting words into morphemes. See README.md.

Any string, list, set or dict may be empty. No function may change its arguments.
"""

import itertools
import unicodedata
from collections import Counter, defaultdict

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
CONSONANTS = "bcdfghjklmnpqrstvwxyz"
IRREGULAR_FORMS = {
    "be": "am is are was were been being 'm 're", "have": "has had having 've",
    "do": "does did done doing", "go": "goes went gone going", "say": "said", "make": "made",
    "take": "took taken", "come": "came", "see": "saw seen", "know": "knew known",
    "get": "got gotten", "give": "gave given", "find": "found", "think": "thought",
    "tell": "told", "become": "became", "feel": "felt", "bring": "brought", "keep": "kept",
    "begin": "began begun", "hold": "held", "write": "wrote written", "stand": "stood",
    "hear": "heard", "mean": "meant", "meet": "met", "run": "ran", "pay": "paid", "sit": "sat",
    "speak": "spoke spoken", "lead": "led", "grow": "grew grown", "lose": "lost",
    "fall": "fell fallen", "send": "sent", "build": "built", "draw": "drew drawn",
    "break": "broke broken", "spend": "spent", "drive": "drove driven", "buy": "bought",
    "wear": "wore worn", "choose": "chose chosen", "eat": "ate eaten", "sell": "sold",
    "catch": "caught", "teach": "taught", "throw": "threw thrown", "win": "won",
    "sleep": "slept", "sing": "sang sung", "fly": "flew flown", "forget": "forgot forgotten",
    "use": "used using", "man": "men", "woman": "women", "child": "children", "foot": "feet",
    "tooth": "teeth", "mouse": "mice", "i": "me", "a": "an", "not": "n't", "will": "'ll wo",
    "would": "'d", "can": "ca", "we": "us", "he": "him", "they": "them",
}  # fmt: skip
IRREGULAR = {form: lemma for lemma, forms in IRREGULAR_FORMS.items() for form in forms.split()}
UNINFLECTED = set(
    "something nothing anything everything during morning evening ceiling always perhaps news "
    "series species sometimes towards hundred indeed corner number never".split()
)
PREFIXES = (
    "under inter super micro multi trans ultra hyper counter over anti semi post fore out non "
    "pre dis mis sub un re de in im co en up bi"
).split()
SUFFIXES = (
    "ation ness less ment able ible ship hood like ward ance ence ing est ize ise ion ist ism "
    "ity ful ous ive ish ate ify ant ent ary age ian ed er or ly al ic en s y"
).split()


def fold(text: str) -> str:
    """Apply NFKC, then `str.casefold`, then NFKC again, and replace ’ (U+2019) with '.

    >>> fold("Straße ﬁve")
    'strasse five'
    """
    text = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def strip_accents(text: str) -> str:
    """Apply NFD, remove the characters from U+0300 to U+036F, and apply NFC. Case stays.

    >>> strip_accents("Crème brûlée")
    'Creme brulee'
    """
    pieces = unicodedata.normalize("NFD", text)
    kept = "".join(char for char in pieces if not 0x300 <= ord(char) <= 0x36F)
    return unicodedata.normalize("NFC", kept)


def undot(token: str) -> str:
    """Remove the dots of a dotted abbreviation, and return any other token unchanged.

    Such a token is two or more groups of one or two letters, each followed by one dot. The last
    dot may be missing if every group is a single letter.

    >>> undot("Ph.D.")
    'PhD'
    >>> undot("Mr.")
    'Mr.'
    """
    groups = token.removesuffix(".").split(".")
    longest = 2 if token.endswith(".") else 1
    if len(groups) >= 2 and all(group.isalpha() and len(group) <= longest for group in groups):
        return "".join(groups)
    return token


def expand_clitics(token: str, language: str = "en") -> list[str]:
    """Write out the words of a folded token, in order. An empty host is left out.

    English ("en") clitics come off the end, and French ("fr") ones off the start, for as long as
    there are any. The handout has the special hosts. Another language raises ValueError.

    >>> expand_clitics("won't've")
    ['will', 'not', 'have']
    >>> expand_clitics("j'aime", "fr")
    ['je', 'aime']
    """
    if language == "en":
        return expand_english(token)
    if language == "fr":
        return expand_french(token)
    raise ValueError(f"unknown language: {language}")


def expand_english(token: str) -> list[str]:
    """Take English clitics off the end."""
    words: list[str] = []
    while clitic := next((c for c in ENGLISH if token.endswith(c)), None):
        words.insert(0, ENGLISH[clitic])
        token = token.removesuffix(clitic)
    if words and words[0] == "not" and token in BEFORE_NOT:
        return [BEFORE_NOT[token]] + words
    if token == "let's":
        return ["let", "us"] + words
    if token.endswith("'s") and token[:-2] in BEFORE_IS:
        return [token[:-2], "is"] + words
    return [token] + words if token else words


def expand_french(token: str) -> list[str]:
    """Take French clitics off the start."""
    words = []
    while clitic := next((c for c in FRENCH if token.startswith(c)), None):
        token = token.removeprefix(clitic)
        words.append("si" if clitic == "s'" and token in ("il", "ils") else FRENCH[clitic])
    return words + [token] if token else words


def unstretch(word: str, vocabulary: set[str]) -> str:
    """Shorten each run of three or more of one letter to two or one, to make a known word.

    A word in the vocabulary stays. Of several known spellings the longest wins, and then the
    first in sorted order. With none, or with more than 8 such runs, each becomes two letters.

    >>> unstretch("reaaallly", {"really", "rely"})
    'really'
    """
    if word in vocabulary:
        return word
    options = []
    for char, group in itertools.groupby(word):
        run = "".join(group)
        options.append([char * 2, char] if char.isalpha() and len(run) >= 3 else [run])
    if sum(len(option) == 2 for option in options) <= 8:
        spellings = ("".join(parts) for parts in itertools.product(*options))
        known = [spelling for spelling in spellings if spelling in vocabulary]
        if known:
            return min(known, key=lambda spelling: (-len(spelling), spelling))
    return "".join(option[0] for option in options)


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    """List up to `count` case-folded words, those in the most documents first.

    Ties are in sorted order. `count` is never negative.

    >>> find_stop_words([["The", "ox", "ox", "ox"], ["the", "cat"]], 2)
    ['the', 'cat']
    """
    frequency: Counter[str] = Counter()
    for document in documents:
        frequency.update({token.casefold() for token in document})
    return sorted(frequency, key=lambda word: (-frequency[word], word))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    """Keep, as they are, the tokens that match no stop word when both are case-folded.

    >>> remove_stop_words(["The", "Old", "man"], ["the"])
    ['Old', 'man']
    """
    stops = {word.casefold() for word in stop_words}
    return [token for token in tokens if token.casefold() not in stops]


def candidates(word: str) -> list[str]:
    """Apply to a folded word each of the RULES that fits, in order, and last the doubling rule.

    A rule fits if the word has its ending and at least one character before it. The doubling rule
    removes ed, ing, er or est, and one of two equal consonants just before it.

    >>> candidates("hopping")
    ['hoppe', 'hopp', 'hop']
    """
    result = []
    for ending, replacement in RULES:
        if word.endswith(ending) and len(word) > len(ending):
            result.append(word.removesuffix(ending) + replacement)
    for ending in ("ed", "ing", "er", "est"):
        stem = word.removesuffix(ending)
        if word.endswith(ending) and ends_doubled(stem):
            result.append(stem[:-1])
    return result


def ends_doubled(stem: str) -> bool:
    """Tell whether a stem ends in two equal consonants."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in CONSONANTS


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    """Give a folded word's entry in `exceptions`, if it has one.

    Otherwise give the first that is in the vocabulary, of the word itself and then its
    candidates. If none is, give the word.

    >>> look_up("stories", {"story"}, {"is": "be"})
    'story'
    """
    if word in exceptions:
        return exceptions[word]
    if word in vocabulary:
        return word
    return next((lemma for lemma in candidates(word) if lemma in vocabulary), word)


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    """Map each form to its commonest lemma, where `look_up` with no exceptions gives another.

    The pairs are (form, lemma), already folded. A tie goes to the lemma seen first with that form.

    >>> learn_exceptions([("ran", "run"), ("runs", "run")], {"run"})
    {'ran': 'run'}
    """
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for form, lemma in pairs:
        counts[form][lemma] += 1
    table = {}
    for form, lemmas in counts.items():
        lemma = lemmas.most_common(1)[0][0]
        if look_up(form, vocabulary, {}) != lemma:
            table[form] = lemma
    return table


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Give one folded lemma for each token of running text, by a method of your own.

    The tokens are not folded. The vocabulary and the exceptions are, and both have gaps.

    >>> tokens = "He is reading detective stories".split()
    >>> lemmatize(tokens, {"read", "detective", "story"}, {"is": "be"})
    ['he', 'be', 'read', 'detective', 'story']
    """
    table = IRREGULAR | exceptions
    lemmas = []
    for token in tokens:
        word = fold(token)
        if word in table or word in vocabulary or any(c in vocabulary for c in candidates(word)):
            if word not in table and (len(word) <= 3 or word in UNINFLECTED):
                lemmas.append(word)
            else:
                lemmas.append(look_up(word, vocabulary, table))
        else:
            lemmas.append(guess(word))
    return lemmas


def guess(word: str) -> str:
    """Guess the lemma of an unknown word from its ending."""
    if len(word) <= 3 or word in UNINFLECTED or not word.isalpha():
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return word[:-1]
    for ending in ("ed", "ing"):
        if word.endswith(ending) and not word.endswith("eed"):
            stem = word.removesuffix(ending)
            if len(stem) >= 3 and any(char in "aeiouy" for char in stem):
                return repair(stem)
    return word


def repair(stem: str) -> str:
    """Undo a doubled consonant or bring back a dropped e."""
    if ends_doubled(stem) and stem[-1] not in "lsfz":
        return stem[:-1]
    if stem.endswith(("at", "iz", "v", "c", "u", "dg", "rg", "bl", "pl", "tl", "dl")):
        return stem if stem.endswith(("eat", "oat")) else stem + "e"
    if stem.endswith("s") and not stem.endswith("ss"):
        return stem + "e"
    one_vowel = sum(char in VOWELS for char in stem) == 1
    if one_vowel and stem[-2] in VOWELS and stem[-1] not in "wxy":
        return stem + "e"
    return stem


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Give each lower-case word's morphemes in their dictionary spelling, by a method of your own.

    >>> split_morphemes(["unhappiness", "foxes"], {"happy", "fox"})
    [['un', 'happy', 'ness'], ['fox', 's']]
    """
    return [split_word(word, vocabulary) for word in words]


def stems(word: str, suffix: str) -> list[str]:
    """List the spellings that the word may have had before the suffix was added."""
    stem = word.removesuffix(suffix)
    result = [stem]
    if suffix[0] in "aeiouy":
        result.insert(0, stem + "e")
        if ends_doubled(stem):
            result.append(stem[:-1])
    if stem.endswith("i"):
        result.append(stem[:-1] + "y")
    if suffix == "s" and stem.endswith("ie"):
        result.append(stem[:-2] + "y")
    if suffix == "s" and stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
        result.append(stem[:-1])
    return result


def split_word(word: str, vocabulary: set[str]) -> list[str]:
    """Split one word, preferring cuts that leave a known word."""
    suffixes = [s for s in SUFFIXES if word.endswith(s) and not (s == "s" and word.endswith("ss"))]
    prefixes = [p for p in PREFIXES if word.startswith(p)]
    for suffix in suffixes:
        for stem in stems(word, suffix):
            if len(stem) >= 3 and stem != word and stem in vocabulary:
                return split_word(stem, vocabulary) + [suffix]
    for prefix in prefixes:
        rest = word.removeprefix(prefix)
        if len(rest) >= 3 and rest in vocabulary:
            return [prefix] + split_word(rest, vocabulary)
    if word not in vocabulary:
        for suffix in suffixes:
            stem = word.removesuffix(suffix)
            if len(stem) >= 4:
                if suffix == "s":
                    stem = guess(word) if guess(word) != word else stem
                elif stem.endswith("i"):
                    stem = stem[:-1] + "y"
                elif suffix[0] in VOWELS:
                    stem = repair(stem)
                return split_word(stem, vocabulary) + [suffix]
        for prefix in prefixes:
            rest = word.removeprefix(prefix)
            if len(rest) >= 4:
                return [prefix] + split_word(rest, vocabulary)
    return [word]
