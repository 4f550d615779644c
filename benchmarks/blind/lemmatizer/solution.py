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
CONSONANTS = "bcdfghjklmnpqrstvwxyz"


def fold(text):
    text = unicodedata.normalize("NFKC", text)
    folded = unicodedata.normalize("NFKC", text.casefold())
    return folded.replace("’", "'")


def strip_accents(text):
    apart = unicodedata.normalize("NFD", text)
    kept = "".join(c for c in apart if not 0x300 <= ord(c) <= 0x36F)
    return unicodedata.normalize("NFC", kept)


def undot(token):
    groups = token.split(".")
    longest = 1
    if token.endswith("."):
        groups.pop()
        longest = 2
    if len(groups) >= 2 and all(g.isalpha() and len(g) <= longest for g in groups):
        return "".join(groups)
    return token


def expand_english(token):
    words = []
    while True:
        clitic = next((c for c in ENGLISH if token.endswith(c)), None)
        if clitic is None:
            break
        words.insert(0, ENGLISH[clitic])
        token = token[: -len(clitic)]
    if words[:1] == ["not"] and token in BEFORE_NOT:
        return [BEFORE_NOT[token]] + words
    if token == "let's":
        return ["let", "us"] + words
    if token.endswith("'s") and token[:-2] in BEFORE_IS:
        return [token[:-2], "is"] + words
    return [token] + words if token else words


def expand_french(token):
    words = []
    while True:
        clitic = next((c for c in FRENCH if token.startswith(c)), None)
        if clitic is None:
            break
        token = token[len(clitic) :]
        if clitic == "s'" and token in ("il", "ils"):
            words.append("si")
        else:
            words.append(FRENCH[clitic])
    return words + [token] if token else words


def expand_clitics(token, language="en"):
    if language == "en":
        return expand_english(token)
    if language == "fr":
        return expand_french(token)
    raise ValueError(f"unknown language: {language}")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    options = []
    stretches = 0
    for letter, group in itertools.groupby(word):
        run = "".join(group)
        if len(run) >= 3 and letter.isalpha():
            options.append([letter * 2, letter])
            stretches += 1
        else:
            options.append([run])
    if stretches <= 8:
        spellings = ["".join(parts) for parts in itertools.product(*options)]
        known = [s for s in spellings if s in vocabulary]
        if known:
            return min(known, key=lambda s: (-len(s), s))
    return "".join(option[0] for option in options)


def find_stop_words(documents, count):
    frequency = Counter()
    for document in documents:
        frequency.update({token.casefold() for token in document})
    return sorted(frequency, key=lambda w: (-frequency[w], w))[:count]


def remove_stop_words(tokens, stop_words):
    stops = {word.casefold() for word in stop_words}
    return [token for token in tokens if token.casefold() not in stops]


def doubled(stem):
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in CONSONANTS


def candidates(word):
    found = []
    for ending, replacement in RULES:
        if word.endswith(ending) and len(word) > len(ending):
            found.append(word[: -len(ending)] + replacement)
    for ending in ("ed", "ing", "er", "est"):
        if word.endswith(ending) and doubled(word[: -len(ending)]):
            found.append(word[: -len(ending) - 1])
    return found


def look_up(word, vocabulary, exceptions):
    if word in exceptions:
        return exceptions[word]
    for lemma in [word] + candidates(word):
        if lemma in vocabulary:
            return lemma
    return word


def learn_exceptions(pairs, vocabulary):
    seen = {}
    for form, lemma in pairs:
        seen.setdefault(form, Counter())[lemma] += 1
    table = {}
    for form, lemmas in seen.items():
        best = max(lemmas, key=lemmas.get)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


FORMS = """be am is are was were been being 'm 're, have has had having 've, do does did done doing,
go went gone goes going, say said, make made, take took taken, come came, see saw seen,
know knew known, get got gotten, give gave given, find found, think thought, tell told,
become became, leave left, feel felt, bring brought, begin began begun, keep kept, hold held,
write wrote written, stand stood, hear heard, mean meant, meet met, run ran, pay paid, sit sat,
speak spoke spoken, lead led, grow grew grown, lose lost, fall fell fallen, send sent, build built,
buy bought, eat ate eaten, catch caught, sell sold, win won, spend spent, choose chose chosen,
child children, man men, woman women, foot feet, tooth teeth, mouse mice, i me, we us, they them,
he him, this these, that those, a an, not n't, will 'll, would 'd"""
IRREGULAR = {form: row.split()[0] for row in FORMS.split(",") for form in row.split()[1:]}
UNINFLECTED = ("ss", "us", "is", "thing", "during", "eed")
NEEDS_E = ("at", "iz", "v", "c", "u", "s", "bl", "dl", "pl", "tl", "dg", "rg")


def guess(word):
    if len(word) <= 3 or not word.isalpha() or word.endswith(UNINFLECTED):
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    match = re.fullmatch(r"(.*[aeiouy].*)(ed|ing)", word)
    if not match:
        return word
    stem = match.group(1)
    if stem.endswith(("ll", "ss")):
        return stem
    if doubled(stem):
        return stem[:-1]
    if stem.endswith(NEEDS_E) or re.fullmatch(r"[^aeiou]*[aeiou][^aeiouwxy]", stem):
        return stem + "e"
    return stem


def lemmatize(tokens, vocabulary, exceptions):
    lemmas = []
    for i, token in enumerate(tokens):
        word = fold(token)
        lemma = look_up(word, vocabulary, exceptions)
        starts_sentence = i == 0 or tokens[i - 1] in (".", "!", "?", '"', "“")
        is_name = token[:1].isupper() and not starts_sentence
        if word in exceptions:
            pass
        elif word in IRREGULAR:
            lemma = IRREGULAR[word]
        elif word not in vocabulary:
            if lemma == word or len(lemma) <= 2 or word.endswith("er"):
                lemma = word if is_name else guess(word)
        lemmas.append(lemma)
    return lemmas


PREFIXES = """un non re de over pre anti dis mis sub in im inter under out super semi co micro
multi hyper trans post counter fore up en bi tri auto neo poly pseudo ultra""".split()
SUFFIXES = """s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ous ive
ish ship hood like or ance ence ant ent ian ify ary ery age dom ward wise y ee ess en""".split()
PREFIXES.sort(key=len, reverse=True)
SUFFIXES.sort(key=len, reverse=True)


def spellings_before(stem, suffix):
    options = [stem]
    if suffix[0] in "aeiouy":
        options.insert(0, stem + "e")
        if doubled(stem):
            options.append(stem[:-1])
    if stem.endswith("i"):
        options.append(stem[:-1] + "y")
    if suffix == "s" and stem.endswith("ie"):
        options.append(stem[:-2] + "y")
    if suffix == "s" and stem.endswith(("se", "xe", "ze", "che", "she", "oe")):
        options.append(stem[:-1])
    return options


def split_word(word, vocabulary):
    suffixes = [s for s in SUFFIXES if word.endswith(s) and not (s == "s" and word.endswith("ss"))]
    prefixes = [p for p in PREFIXES if word.startswith(p)]
    for suffix in suffixes:
        for stem in spellings_before(word[: -len(suffix)], suffix):
            if len(stem) >= 3 and stem != word and stem in vocabulary:
                return split_word(stem, vocabulary) + [suffix]
    for prefix in prefixes:
        rest = word[len(prefix) :]
        if len(rest) >= 3 and rest in vocabulary:
            return [prefix] + split_word(rest, vocabulary)
    if word in vocabulary:
        return [word]
    for i in range(3, len(word) - 2):
        if word[:i] in vocabulary and word[i:] in vocabulary:
            return split_word(word[:i], vocabulary) + split_word(word[i:], vocabulary)
    for suffix in suffixes:
        if len(word) - len(suffix) >= 4:
            return split_word(word[: -len(suffix)], vocabulary) + [suffix]
    for prefix in prefixes:
        if len(word) - len(prefix) >= 4:
            return [prefix] + split_word(word[len(prefix) :], vocabulary)
    return [word]


def split_morphemes(words, vocabulary):
    return [split_word(word, vocabulary) if word else [] for word in words]
