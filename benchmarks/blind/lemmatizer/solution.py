"""Normalising tokens, finding lemmas and splitting words into morphemes. See README.md.

Any string, list, set or dict may be empty. No function may change its arguments.
"""

import re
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

CONSONANTS = frozenset("bcdfghjklmnpqrstvwxyz")
VOWELS = frozenset("aeiou")

IRREGULAR_GROUPS = """
be am is are was were been being 'm 're; have has had having 've; do does did done doing;
go goes went gone going; say said; make made; take took taken; come came; see saw seen;
get got gotten; know knew known; think thought; give gave given; find found; tell told;
become became; feel felt; bring brought; begin began begun; keep kept; hold held;
write wrote written; stand stood; hear heard; mean meant; meet met; run ran; pay paid;
sit sat; speak spoke spoken; lead led; grow grew grown; lose lost; fall fell fallen;
send sent; build built; understand understood; draw drew drawn; break broke broken;
spend spent; rise risen; drive drove driven; buy bought; wear wore worn; leave left;
choose chose chosen; seek sought; throw threw thrown; catch caught; win won; sell sold;
fight fought; teach taught; eat ate eaten; sing sang sung; fly flew flown; sleep slept;
forget forgot forgotten; drink drank; swim swam; hide hid hidden; shake shook shaken;
ride rode ridden; feed fed; hang hung; steal stole stolen; wake woke woken; show shown;
blow blew blown; freeze froze frozen; stick stuck; strike struck; dig dug; lay laid;
use used using; die died dying; lie lied lying; tie tied tying; agree agreed;
child children; man men; woman women; foot feet; tooth teeth; mouse mice; goose geese;
life lives; wife wives; knife knives; half halves; shelf shelves;
i me; we us; they them; he him; this these; that those; a an; not n't; will 'll wo;
would 'd; can ca
"""
IRREGULAR = {
    form: group.split()[0] for group in IRREGULAR_GROUPS.split(";") for form in group.split()[1:]
}
UNINFLECTED = frozenset(
    """during morning evening ceiling sibling pudding always perhaps sometimes news series species
    towards afterwards besides whereas yes its ours yours hers theirs themselves ourselves
    yourselves hundred sacred naked wicked upstairs downstairs lens""".split()
)
GRADABLE = frozenset(
    """big small large high low long short old young fast slow easy hard early strong weak cheap
    great new wide deep close warm cold cool hot dark bright heavy happy quick safe simple soft
    tall thick thin loud quiet rich poor few busy nice smooth tight""".split()
)

PREFIXES = sorted(
    """un non re de over pre anti dis mis sub under inter super semi micro multi hyper post out
    counter trans co in im auto bio neo poly pseudo ultra mono fore hypo macro photo electro
    hydro geo neuro intra extra tri bi up mid meta tele""".split(),
    key=len, reverse=True,
)  # fmt: skip
SUFFIXES = sorted(
    """s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ous ive ish y
    or ship hood like ance ence ant ify ian ary ess dom ward wise ible ise ee en age ery""".split(),
    key=len, reverse=True,
)  # fmt: skip


def fold(text: str) -> str:
    """Apply NFKC, casefold and NFKC again, and straighten the curly apostrophe."""
    plain = unicodedata.normalize("NFKC", text)
    folded = unicodedata.normalize("NFKC", plain.casefold())
    return folded.replace("\u2019", "'")


def strip_accents(text: str) -> str:
    """Remove the combining accents U+0300 to U+036F, and nothing else."""
    pieces = unicodedata.normalize("NFD", text)
    kept = "".join(char for char in pieces if not 0x300 <= ord(char) <= 0x36F)
    return unicodedata.normalize("NFC", kept)


def undot(token: str) -> str:
    """Remove the dots of a dotted abbreviation, and return any other token unchanged."""
    groups = token.removesuffix(".").split(".")
    widest = 2 if token.endswith(".") else 1
    if len(groups) >= 2 and all(g.isalpha() and len(g) <= widest for g in groups):
        return "".join(groups)
    return token


def expand_english(token):
    end = len(token)
    tail = []
    while clitic := next((c for c in ENGLISH if token.endswith(c, 0, end)), None):
        tail.append(ENGLISH[clitic])
        end -= len(clitic)
    tail.reverse()
    host = token[:end]
    if tail[:1] == ["not"] and host in BEFORE_NOT:
        return [BEFORE_NOT[host]] + tail
    if host == "let's":
        return ["let", "us"] + tail
    if host.endswith("'s") and host[:-2] in BEFORE_IS:
        return [host[:-2], "is"] + tail
    return [host] + tail if host else tail


def expand_french(token):
    start = 0
    head = []
    while clitic := next((c for c in FRENCH if token.startswith(c, start)), None):
        head.append(FRENCH[clitic])
        start += len(clitic)
    host = token[start:]
    if head[-1:] == ["se"] and host in ("il", "ils"):
        head[-1] = "si"
    return head + [host] if host else head


def expand_clitics(token: str, language: str = "en") -> list[str]:
    """Write out the words of a folded English or French token, in order."""
    if language == "en":
        return expand_english(token)
    if language == "fr":
        return expand_french(token)
    raise ValueError(f"unknown language: {language!r}")


def unstretch(word: str, vocabulary: set[str]) -> str:
    """Shorten each run of three or more of one letter to two or one, to make a known word."""
    if word in vocabulary:
        return word
    options = []
    for char, copies in groupby(word):
        run = "".join(copies)
        options.append((char * 2, char) if len(run) >= 3 and char.isalpha() else (run,))
    if sum(len(option) == 2 for option in options) <= 8:
        known = [s for s in map("".join, product(*options)) if s in vocabulary]
        if known:
            return min(known, key=lambda s: (-len(s), s))
    return "".join(option[0] for option in options)


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    """List up to `count` case-folded words, those in the most documents first."""
    frequency = Counter()
    for document in documents:
        frequency.update({token.casefold() for token in document})
    return sorted(frequency, key=lambda w: (-frequency[w], w))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    """Keep, as they are, the tokens that match no stop word when both are case-folded."""
    banned = {word.casefold() for word in stop_words}
    return [token for token in tokens if token.casefold() not in banned]


def ends_doubled(stem):
    """Tell whether a stem ends in two equal consonants."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in CONSONANTS


def candidates(word: str) -> list[str]:
    """Apply to a folded word each of the RULES that fits, in order, and last the doubling rule."""
    found = [
        word[: -len(ending)] + replacement
        for ending, replacement in RULES
        if word.endswith(ending) and len(word) > len(ending)
    ]
    for ending in ("ed", "ing", "er", "est"):
        if word.endswith(ending) and ends_doubled(word[: -len(ending)]):
            found.append(word[: -len(ending) - 1])
    return found


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    """Give the word's exception, or the first known of it and its candidates, or the word."""
    if word in exceptions:
        return exceptions[word]
    return next((c for c in [word, *candidates(word)] if c in vocabulary), word)


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    """Map each form to its commonest lemma, where `look_up` with no exceptions gives another."""
    seen = defaultdict(Counter)
    for form, lemma in pairs:
        seen[form][lemma] += 1
    table = {}
    for form, counts in seen.items():
        best = max(counts, key=counts.get)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


def repair_stem(stem):
    """Guess the lemma from what is left when ed or ing has come off."""
    if ends_doubled(stem):
        return stem if stem[-1] in "lsfz" or len(stem) < 4 else stem[:-1]
    if re.search(
        r"(?:[^eo]at|creat|iz|[vcus]|[bdptgkcfz]l|[dr]g|[^aeiou](?:ur|ir|id|ud|in|ut|ar|ag)|uir)$",
        stem,
    ):
        return stem + "e"
    if re.fullmatch(r"(?:[^aeiou]+|qu)[aeiou][^aeiouwxy]", stem):
        return stem + "e"
    return stem


def guess(word):
    """Guess the lemma of a word about which the vocabulary knows nothing."""
    if len(word) < 4 or not word.isalpha() or word.endswith(("ss", "us", "is", "eed", "thing")):
        return word
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    for suffix in ("ed", "ing"):
        stem = word.removesuffix(suffix)
        if stem != word and len(stem) >= 2 and re.search("[aeiouy]", stem):
            return repair_stem(stem)
    return word


def lemma_of(word, is_name, vocabulary, exceptions):
    if word in exceptions:
        return exceptions[word]
    if word in IRREGULAR:
        return IRREGULAR[word]
    if word in vocabulary or word in UNINFLECTED:
        return word
    for candidate in candidates(word):
        if word.endswith(("er", "est")) and candidate in GRADABLE:
            return candidate
        if len(candidate) > 2 and candidate in vocabulary and not word.endswith(("er", "ss")):
            return candidate
    return word if is_name else guess(word)


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    """Give one folded lemma for each token of running text."""
    lemmas = []
    at_start = True
    for token in tokens:
        is_name = token[:1].isupper() and not at_start
        lemmas.append(lemma_of(fold(token), is_name, vocabulary, exceptions))
        if token not in ('"', "\u201c", "\u201d", "("):
            at_start = token in (".", "!", "?")
    return lemmas


def suffix_cuts(word):
    """Yield each (stem, suffix) that could spell the word, the longest suffix first."""
    for suffix in SUFFIXES:
        if not word.endswith(suffix):
            continue
        rest = word[: -len(suffix)]
        if suffix == "s":
            if rest.endswith("s"):
                continue
            yield rest, suffix
            if rest.endswith("ie"):
                yield rest[:-2] + "y", suffix
            if rest.endswith(("se", "xe", "ze", "che", "she", "oe")):
                yield rest[:-1], suffix
            continue
        before_vowel = suffix[0] in VOWELS or suffix == "y"
        if rest.endswith("i"):
            yield rest[:-1] + "y", suffix
        if before_vowel and not ends_doubled(rest):
            yield rest + "e", suffix
        yield rest, suffix
        if before_vowel and ends_doubled(rest):
            yield rest[:-1], suffix
        if suffix == "ity" and rest.endswith("bil"):
            yield rest[:-2] + "le", suffix
        if suffix in ("ic", "ist", "ize"):
            yield rest + "y", suffix


def split_word(word, vocabulary):
    def known(part):
        return len(part) >= 3 and part in vocabulary

    cuts = list(suffix_cuts(word))
    prefixes = [prefix for prefix in PREFIXES if word.startswith(prefix)]
    for stem, suffix in cuts:
        if known(stem) and len(stem) < len(word):
            return split_word(stem, vocabulary) + [suffix]
    for prefix in prefixes:
        if known(word[len(prefix) :]):
            return [prefix] + split_word(word[len(prefix) :], vocabulary)
    if word in vocabulary:
        return [word]
    for cut in range(3, len(word) - 2):
        if known(word[:cut]) and known(word[cut:]):
            return split_word(word[:cut], vocabulary) + split_word(word[cut:], vocabulary)
    for suffix in SUFFIXES:
        stems = [s for s, cut in cuts if cut == suffix and 4 <= len(s) < len(word)]
        if stems and suffix != "y":
            # Prefer the spelling that leads on to known words, and then the plainest.
            best = next((s for s in stems if has_known_part(s, vocabulary)), None)
            bare = word[: -len(suffix)]
            if best is None and suffix in ("s", "ed", "ing") and guess(word) in stems:
                best = guess(word)
            best = best or (bare if bare in stems else stems[0])
            return split_word(best, vocabulary) + [suffix]
    for prefix in prefixes:
        if len(word) - len(prefix) >= 4:
            return [prefix] + split_word(word[len(prefix) :], vocabulary)
    return [word] if word else []


def has_known_part(word, vocabulary):
    parts = [stem for stem, _ in suffix_cuts(word)]
    parts += [word[len(p) :] for p in PREFIXES if word.startswith(p)]
    return any(len(part) >= 3 and part in vocabulary for part in parts)


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    """Give each lower-case word's morphemes in their dictionary spelling."""
    return [split_word(word, vocabulary) for word in words]
