import unicodedata
from collections import Counter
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


def ends_doubled(stem: str) -> bool:
    """Tell whether it ends in two equal consonants. This one is written for you, for Task 6 on."""
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz"


def fold(text):
    text = unicodedata.normalize("NFKC", text)
    text = text.casefold()
    text = unicodedata.normalize("NFKC", text)
    text.replace("’", "'")
    return text


def strip_accents(text):
    text = unicodedata.normalize("NFD", text)
    result = ""
    for c in text:
        if ord(c) not in range(0x300, 0x36F):
            result = result + c
    return unicodedata.normalize("NFC", result)


def undot(token):
    groups = token.split(".")
    if groups[-1] == "":
        groups.pop()
    if len(groups) < 2:
        return token
    for g in groups:
        if not g.isalpha() or len(g) > 2:
            return token
    return token.replace(".", "")


def expand_clitics(token, language="en"):
    words = []
    if language == "en":
        while ends := [e for e in ENGLISH if token.endswith(e)]:
            token = token.removesuffix(ends[0])
            words.insert(0, ENGLISH[ends[0]])
        if token in BEFORE_NOT and "not" in words:
            token = BEFORE_NOT[token]
        if token == "let's":
            return ["let", "us"]
        if token.endswith("'s") and token[:-2] in BEFORE_IS:
            return [token[:-2], "is"] + words
        if token != "":
            words.insert(0, token)
        return words
    elif language == "fr":
        while starts := [s for s in FRENCH if token.startswith(s)]:
            token = token.removeprefix(starts[0])
            if starts[0] == "s'" and token.startswith("il"):
                words.append("si")
            else:
                words.append(FRENCH[starts[0]])
        words.append(token)
        return words
    else:
        raise ValueError("bad language")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    choices = []
    doubled = ""
    for letter, run in groupby(word):
        run = "".join(run)
        if len(run) >= 3:
            choices.append([letter, letter * 2])
            doubled += letter * 2
        else:
            choices.append([run])
            doubled += run
    if len(choices) > 8:
        return doubled
    known = []
    for parts in product(*choices):
        if "".join(parts) in vocabulary:
            known.append("".join(parts))
    if len(known) == 0:
        return doubled
    return min(known, key=lambda w: (-len(w), w))


def find_stop_words(documents, count):
    seen = Counter()
    for document in documents:
        for word in set(document):
            seen[word.casefold()] += 1
    words = sorted(seen, key=lambda w: (-seen[w], w))
    return words[:count]


def remove_stop_words(tokens, stop_words):
    result = []
    for token in tokens:
        if token.casefold() not in stop_words:
            result.append(token)
    return result


def candidates(word):
    result = []
    for ending, replacement in RULES:
        if word.endswith(ending):
            result.append(word.removesuffix(ending) + replacement)
    for ending in ["ed", "ing", "er", "est"]:
        stem = word.removesuffix(ending)
        if ends_doubled(stem):
            result.append(stem[:-1])
    return result


def look_up(word, vocabulary, exceptions):
    if word in exceptions:
        return exceptions[word]
    if word in vocabulary:
        return word
    for c in candidates(word):
        if c in vocabulary:
            return c
    return word


def learn_exceptions(pairs, vocabulary):
    counts = {}
    for form, lemma in pairs:
        if form not in counts:
            counts[form] = Counter()
        counts[form][lemma] += 1
    table = {}
    for form in counts:
        lemma = counts[form].most_common(1)[0][0]
        if form != lemma and look_up(form, vocabulary, {}) != lemma:
            table[form] = lemma
    return table


IRREGULAR = {
    "am": "be",
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
    "been": "be",
    "has": "have",
    "had": "have",
    "does": "do",
    "did": "do",
    "went": "go",
    "said": "say",
    "made": "make",
    "took": "take",
    "came": "come",
    "me": "i",
    "us": "we",
    "them": "they",
    "these": "this",
    "an": "a",
    "n't": "not",
    "'ll": "will",
}


def guess(word):
    if len(word) <= 3 or word.endswith("ss") or word.endswith("us"):
        return word
    if word.endswith("ies") or word.endswith("ied"):
        return word[:-3] + "y"
    if word.endswith("s"):
        return word[:-1]
    if word.endswith("ed"):
        stem = word[:-2]
    elif word.endswith("ing"):
        stem = word[:-3]
    else:
        return word
    if ends_doubled(stem):
        return stem[:-1]
    if stem.endswith(("at", "iz", "v", "c")):
        return stem + "e"
    return stem


def lemmatize(tokens, vocabulary, exceptions):
    table = IRREGULAR | exceptions
    lemmas = []
    for token in tokens:
        word = fold(token)
        lemma = look_up(word, vocabulary, table)
        if lemma == word and word not in vocabulary:
            lemma = guess(word)
        lemmas.append(lemma)
    return lemmas


PREFIXES = "un non re de over pre anti dis mis sub".split()
SUFFIXES = "s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment".split()


def split_one(word, vocabulary):
    for suffix in SUFFIXES:
        if word.endswith(suffix):
            rest = word.removesuffix(suffix)
            options = [rest, rest + "e"]
            if rest.endswith("i"):
                options.append(rest.replace("i", "y"))
            if ends_doubled(rest):
                options.append(rest[:-1])
            for option in options:
                if len(option) >= 3 and option != word and option in vocabulary:
                    return split_one(option, vocabulary) + [suffix]
    for prefix in PREFIXES:
        if word.startswith(prefix):
            rest = word.removeprefix(prefix)
            if len(rest) >= 3 and rest in vocabulary:
                return [prefix] + split_one(rest, vocabulary)
    return [word]


def split_morphemes(words, vocabulary):
    result = []
    for word in words:
        result.append(split_one(word, vocabulary))
    return result
