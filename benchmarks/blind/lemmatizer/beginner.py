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


def ends_doubled(stem):
    return len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz"


def fold(text):
    text = unicodedata.normalize("NFKC", text)
    text = text.casefold()
    text = unicodedata.normalize("NFKC", text)
    text.replace("’", "'")
    return text


def strip_accents(text):
    text = unicodedata.normalize("NFD", text)
    new = ""
    for c in text:
        if ord(c) < 0x300 or ord(c) > 0x36F:
            new = new + c
    return unicodedata.normalize("NFC", new)


def undot(token):
    groups = token.split(".")
    if groups[-1] == "":
        groups.pop()
    if len(groups) < 2:
        return token
    for g in groups:
        if not g.isalpha():
            return token
        if len(g) > 2:
            return token
    return token.replace(".", "")


def english(token):
    found = []
    while ends := [e for e in ENGLISH if token.endswith(e)]:
        token = token.removesuffix(ends[0])
        found.insert(0, ENGLISH[ends[0]])
    if token in BEFORE_NOT and "not" in found:
        token = BEFORE_NOT[token]
    if token == "let's":
        return ["let", "us"] + found
    for w in BEFORE_IS:
        if token == w + "'s":
            return [w, "is"] + found
    if token == "":
        return found
    return [token] + found


def french(token):
    found = []
    while starts := [s for s in FRENCH if token.startswith(s)]:
        token = token.removeprefix(starts[0])
        if starts[0] == "s'" and token.startswith("il"):
            found.append("si")
        else:
            found.append(FRENCH[starts[0]])
    if token == "":
        return found
    return found + [token]


def expand_clitics(token, language="en"):
    if language == "en":
        return english(token)
    elif language == "fr":
        return french(token)
    else:
        raise ValueError("wrong language")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    choices = []
    two = ""
    stretches = 0
    for letter, run in groupby(word):
        run = "".join(run)
        if len(run) >= 3:
            choices.append([letter, letter * 2])
            two += letter * 2
            stretches += 1
        else:
            choices.append([run])
            two += run
    if stretches > 8:
        return two
    good = []
    for parts in product(*choices):
        w = "".join(parts)
        if w in vocabulary:
            good.append(w)
    if len(good) == 0:
        return two
    return max(good, key=len)


def find_stop_words(documents, count):
    seen = Counter()
    for doc in documents:
        for word in set(doc):
            seen[word.casefold()] += 1
    words = sorted(seen, key=lambda w: (-seen[w], w))
    return words[:count]


def remove_stop_words(tokens, stop_words):
    result = []
    for t in tokens:
        if t.casefold() not in stop_words:
            result.append(t)
    return result


def candidates(word):
    result = []
    for ending, replacement in RULES:
        if word.endswith(ending):
            result.append(word.removesuffix(ending) + replacement)
    for ending in ["ed", "ing", "er", "est"]:
        if word.endswith(ending):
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
        if look_up(form, vocabulary, {}) != lemma:
            table[form] = lemma
    return table


MY_WORDS = {
    "am": "be",
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
    "been": "be",
    "being": "be",
    "has": "have",
    "had": "have",
    "does": "do",
    "did": "do",
    "done": "do",
    "went": "go",
    "gone": "go",
    "said": "say",
    "made": "make",
    "took": "take",
    "came": "come",
    "got": "get",
    "children": "child",
    "me": "i",
    "us": "we",
    "them": "they",
    "these": "this",
    "an": "a",
    "n't": "not",
    "'ll": "will",
}


def guess(word):
    if len(word) <= 3 or not word.isalpha():
        return word
    if word in ["something", "nothing", "anything", "everything", "during"]:
        return word
    if word.endswith("ss") or word.endswith("us") or word.endswith("is") or word.endswith("eed"):
        return word
    if word.endswith("ies") or word.endswith("ied"):
        return word[:-3] + "y"
    if (
        word.endswith("ches")
        or word.endswith("shes")
        or word.endswith("sses")
        or word.endswith("xes")
    ):
        return word[:-2]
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
    if stem.endswith("at") or stem.endswith("iz") or stem.endswith("v") or stem.endswith("c"):
        return stem + "e"
    return stem


def lemmatize(tokens, vocabulary, exceptions):
    table = MY_WORDS | exceptions
    result = []
    for token in tokens:
        word = fold(token)
        lemma = look_up(word, vocabulary, table)
        if lemma == word and word not in vocabulary and word not in table:
            if not token[:1].isupper():
                lemma = guess(word)
        result.append(lemma)
    return result


PREFIXES = "un non re de over pre anti dis mis sub".split()
SUFFIXES = "s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment".split()


def split_one(word, vocabulary):
    for suffix in SUFFIXES:
        if word.endswith(suffix):
            rest = word.removesuffix(suffix)
            options = [rest, rest + "e"]
            if rest.endswith("i"):
                options.append(rest[:-1] + "y")
            if ends_doubled(rest):
                options.append(rest[:-1])
            for o in options:
                if o in vocabulary and len(o) >= 3 and o != word:
                    return split_one(o, vocabulary) + [suffix]
    for prefix in PREFIXES:
        if word.startswith(prefix):
            rest = word.removeprefix(prefix)
            if rest in vocabulary and len(rest) >= 3:
                return [prefix] + split_one(rest, vocabulary)
    if word not in vocabulary:
        for i in range(3, len(word) - 2):
            if word[:i] in vocabulary and word[i:] in vocabulary:
                return [word[:i], word[i:]]
    return [word]


def split_morphemes(words, vocabulary):
    result = []
    for word in words:
        result.append(split_one(word, vocabulary))
    return result
