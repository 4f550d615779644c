import itertools
import re
import unicodedata
from collections import Counter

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
MAX_STRETCHES = 8
IRREGULAR_FORMS = """
be am is are was were been being 'm 're; have has had having 've; do does did done doing;
go goes went gone going; say said; make made; take took taken; come came; see saw seen;
know knew known; get got gotten; give gave given; find found; think thought; tell told;
become became; leave left; feel felt; bring brought; begin began begun; keep kept; hold held;
write wrote written; stand stood; hear heard; mean meant; meet met; run ran; pay paid; sit sat;
speak spoke spoken; lead led; grow grew grown; lose lost; fall fell fallen; send sent;
build built; understand understood; draw drew drawn; break broke broken; spend spent;
rise risen; drive drove driven; buy bought; wear wore worn; choose chose chosen; eat ate eaten;
sell sold; catch caught; teach taught; win won; throw threw thrown; fly flew flown; sleep slept;
sing sang sung; forget forgot forgotten; show shown; use used using; die died dying;
child children; man men; woman women; foot feet; tooth teeth; mouse mice; i me; we us;
they them; he him; this these; that those; a an; not n't; will 'll wo; would 'd; can ca
"""
IRREGULAR = {form: row.split()[0] for row in IRREGULAR_FORMS.split(";") for form in row.split()[1:]}
UNINFLECTED = set(
    """
during morning evening ceiling sibling pudding news always perhaps sometimes series species
towards afterwards besides whereas hundred sacred naked wicked ours yours hers theirs
""".split()
)
PREFIXES = """
un non re de over pre anti dis mis sub under inter super semi multi micro hyper post out co in im
counter trans ultra auto bio en fore mid mini mono poly pro pseudo tele tri bi up neo extra ir
""".split()
SUFFIXES = """
s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ous ive ish ship hood
ance ence ant ent ify or y en ate ary ian ible age ery like ward wise dom ee ess ure ial
""".split()
PREFIXES.sort(key=len, reverse=True)
SUFFIXES.sort(key=len, reverse=True)


def fold(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold()
    return unicodedata.normalize("NFKC", text).replace("’", "'")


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
    words = []
    while clitic := next((c for c in ENGLISH if host.endswith(c)), None):
        words.insert(0, ENGLISH[clitic])
        host = host[: -len(clitic)]
    if words[:1] == ["not"] and host in BEFORE_NOT:
        return [BEFORE_NOT[host]] + words
    if host == "let's":
        return ["let", "us"] + words
    if host.endswith("'s") and host[:-2] in BEFORE_IS:
        return [host[:-2], "is"] + words
    return [host] + words if host else words


def expand_french(host):
    words = []
    while clitic := next((c for c in FRENCH if host.startswith(c)), None):
        host = host[len(clitic) :]
        words.append("si" if clitic == "s'" and host in ("il", "ils") else FRENCH[clitic])
    return words + [host] if host else words


def expand_clitics(token: str, language: str = "en") -> list[str]:
    if language == "en":
        return expand_english(token)
    if language == "fr":
        return expand_french(token)
    raise ValueError(f"unknown language: {language!r}")


def unstretch(word: str, vocabulary: set[str]) -> str:
    if word in vocabulary:
        return word
    choices = []
    for char, group in itertools.groupby(word):
        run = "".join(group)
        choices.append((char * 2, char) if len(run) >= 3 and char.isalpha() else (run,))
    if sum(len(choice) == 2 for choice in choices) <= MAX_STRETCHES:
        spellings = ("".join(parts) for parts in itertools.product(*choices))
        known = [spelling for spelling in spellings if spelling in vocabulary]
        if known:
            return min(known, key=lambda spelling: (-len(spelling), spelling))
    return "".join(choice[0] for choice in choices)


def find_stop_words(documents: list[list[str]], count: int) -> list[str]:
    frequency = Counter()
    for document in documents:
        frequency.update({token.casefold() for token in document})
    return sorted(frequency, key=lambda word: (-frequency[word], word))[:count]


def remove_stop_words(tokens: list[str], stop_words: list[str]) -> list[str]:
    stops = {word.casefold() for word in stop_words}
    return [token for token in tokens if token.casefold() not in stops]


def ends_doubled(stem):
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in CONSONANTS


def candidates(word: str) -> list[str]:
    found = []
    for ending, replacement in RULES:
        if word.endswith(ending) and len(word) > len(ending):
            found.append(word[: -len(ending)] + replacement)
    for ending in ("ed", "ing", "er", "est"):
        if word.endswith(ending) and ends_doubled(word[: -len(ending)]):
            found.append(word[: -len(ending) - 1])
    return found


def look_up(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    if word in exceptions:
        return exceptions[word]
    for option in [word] + candidates(word):
        if option in vocabulary:
            return option
    return word


def learn_exceptions(pairs: list[tuple[str, str]], vocabulary: set[str]) -> dict[str, str]:
    counts = {}
    for form, lemma in pairs:
        counts.setdefault(form, Counter())[lemma] += 1
    table = {}
    for form, lemmas in counts.items():
        best = max(lemmas, key=lemmas.get)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


def restore_stem(stem):
    if ends_doubled(stem):
        return stem if stem[-1] in "lsfz" or len(stem) <= 3 else stem[:-1]
    if stem.endswith(("eat", "oat")):
        return stem
    if stem.endswith(("at", "iz", "v", "c", "u", "s", "bl", "dl", "pl", "tl", "dg", "rg")):
        return stem + "e"
    if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", stem):
        return stem + "e"
    return stem


def guess(word):
    if len(word) <= 3 or not word.isalpha() or word in UNINFLECTED:
        return word
    if word.endswith(("ss", "us", "is", "eed", "thing")):
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y" if len(word) > 4 else word[:-1]
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    for ending in ("ed", "ing"):
        stem = word[: -len(ending)]
        if word.endswith(ending) and len(stem) >= 2 and re.search("[aeiouy]", stem):
            return restore_stem(stem)
    return word


def lemma_of(word, is_name, vocabulary, exceptions):
    if word in exceptions:
        return exceptions[word]
    if word in IRREGULAR:
        return IRREGULAR[word]
    if word in vocabulary or word in UNINFLECTED or word.endswith(("er", "ss")):
        return word
    lemma = look_up(word, vocabulary, exceptions)
    if lemma != word and len(lemma) > 2:
        return lemma
    return word if is_name else guess(word)


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    lemmas = []
    at_start = True
    for token in tokens:
        is_name = token[:1].isupper() and not at_start
        lemmas.append(lemma_of(fold(token), is_name, vocabulary, exceptions))
        if token not in ('"', "“", "”", "(", ")"):
            at_start = token in (".", "!", "?")
    return lemmas


def stems_before(word, suffix):
    stem = word[: -len(suffix)]
    if suffix == "s":
        if stem.endswith("s"):
            return []
        if stem.endswith("ie"):
            return [stem[:-2] + "y", stem]
        if stem.endswith(("che", "she", "sse", "xe")):
            return [stem[:-1], stem]
        return [stem, stem[:-1]] if stem.endswith(("se", "ze", "oe")) else [stem]
    stems = [stem]
    if stem.endswith("i"):
        stems.insert(0, stem[:-1] + "y")
    if suffix[0] in VOWELS + "y":
        if ends_doubled(stem):
            stems.insert(1 if stem[-1] in "lsfz" else 0, stem[:-1])
        else:
            stems.insert(0 if restore_stem(stem) != stem else len(stems), stem + "e")
    return stems


def cuts(word):
    for suffix in SUFFIXES:
        if word.endswith(suffix):
            for stem in stems_before(word, suffix):
                if len(stem) < len(word):
                    yield [], stem, [suffix]
    for prefix in PREFIXES:
        if word.startswith(prefix):
            yield [prefix], word[len(prefix) :], []


def split_word(word, vocabulary):
    for before, rest, after in cuts(word):
        if len(rest) >= 3 and rest in vocabulary:
            return before + split_word(rest, vocabulary) + after
    if word in vocabulary:
        return [word]
    for i in range(3, len(word) - 2):
        if word[:i] in vocabulary and word[i:] in vocabulary:
            return split_word(word[:i], vocabulary) + split_word(word[i:], vocabulary)
    for before, rest, after in cuts(word):
        if len(rest) >= 4:
            return before + split_word(rest, vocabulary) + after
    return [word]


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [split_word(word, vocabulary) for word in words]
