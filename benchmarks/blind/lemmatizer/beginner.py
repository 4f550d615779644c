import itertools
import re
import unicodedata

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


def fold(text):
    text = unicodedata.normalize("NFKC", text)
    text = text.casefold()
    text = unicodedata.normalize("NFKC", text)
    return text.replace("’", "'")


def strip_accents(text):
    result = ""
    for c in unicodedata.normalize("NFD", text):
        if not unicodedata.combining(c):
            result += c
    return unicodedata.normalize("NFC", result)


def undot(token):
    if re.fullmatch(r"([A-Za-z]{1,2}\.){2,}", token) or re.fullmatch(
        r"([A-Za-z]\.)+[A-Za-z]", token
    ):
        return token.replace(".", "")
    return token


def expand_clitics(token, language="en"):
    words = []
    if language == "en":
        found = True
        while found:
            found = False
            for c in ENGLISH:
                if token.endswith(c):
                    words.insert(0, ENGLISH[c])
                    token = token[: -len(c)]
                    found = True
        if token in BEFORE_NOT and "not" in words:
            return [BEFORE_NOT[token]] + words
        if token == "let's":
            return ["let", "us"] + words
        if token.endswith("'s") and token[:-2] in BEFORE_IS:
            return [token[:-2], "is"] + words
        if token == "":
            return words
        return [token] + words
    elif language == "fr":
        found = True
        while found:
            found = False
            for c in FRENCH:
                if token.startswith(c):
                    token = token[len(c) :]
                    if c == "s'" and (token == "il" or token == "ils"):
                        words.append("si")
                    else:
                        words.append(FRENCH[c])
                    found = True
        if token != "":
            words.append(token)
        return words
    else:
        raise ValueError("unknown language")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    options = []
    n = 0
    for letter, group in itertools.groupby(word):
        run = "".join(group)
        if len(run) >= 3 and letter.isalpha():
            options.append([letter * 2, letter])
            n += 1
        else:
            options.append([run])
    if n <= 8:
        for combo in itertools.product(*options):
            if "".join(combo) in vocabulary:
                return "".join(combo)
    return "".join(o[0] for o in options)


def find_stop_words(documents, count):
    freq = {}
    for doc in documents:
        for word in set(doc):
            word = word.casefold()
            freq[word] = freq.get(word, 0) + 1
    words = sorted(freq, key=lambda w: (-freq[w], w))
    return words[:count]


def remove_stop_words(tokens, stop_words):
    stops = [s.casefold() for s in stop_words]
    return [t for t in tokens if t.casefold() not in stops]


def candidates(word):
    result = []
    for ending, new in RULES:
        if word.endswith(ending) and len(word) > len(ending):
            result.append(word[: -len(ending)] + new)
    for ending in ["ed", "ing", "er", "est"]:
        if word.endswith(ending):
            stem = word[: -len(ending)]
            if len(stem) >= 2 and stem[-1] == stem[-2] and stem[-1] in "bcdfghjklmnpqrstvwxyz":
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
    seen = {}
    for form, lemma in pairs:
        if form not in seen:
            seen[form] = []
        seen[form].append(lemma)
    table = {}
    for form in seen:
        best = max(seen[form], key=seen[form].count)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


IRREGULAR = {
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
    "am": "be",
    "been": "be",
    "has": "have",
    "had": "have",
    "does": "do",
    "did": "do",
    "went": "go",
    "me": "i",
    "us": "we",
    "them": "they",
    "an": "a",
}


def lemmatize(tokens, vocabulary, exceptions):
    result = []
    for token in tokens:
        word = fold(token)
        lemma = look_up(word, vocabulary, exceptions)
        if word in IRREGULAR and word not in exceptions:
            lemma = IRREGULAR[word]
        elif lemma == word and len(word) > 3 and word.isalpha():
            if word.endswith("ies") or word.endswith("ied"):
                lemma = word[:-3] + "y"
            elif word.endswith("s") and not word.endswith(("ss", "us", "is")):
                lemma = word[:-1]
            elif word.endswith("ed"):
                lemma = word[:-2]
            elif word.endswith("ing"):
                lemma = word[:-3]
        result.append(lemma)
    return result


PREFIXES = "un non re de over pre anti dis mis sub".split()
SUFFIXES = "s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment".split()


def split_word(word, vocabulary):
    for suffix in sorted(SUFFIXES, key=len, reverse=True):
        if word.endswith(suffix):
            stem = word[: -len(suffix)]
            if len(stem) >= 3 and stem in vocabulary:
                return split_word(stem, vocabulary) + [suffix]
            if stem.endswith("i") and stem[:-1] + "y" in vocabulary:
                return split_word(stem[:-1] + "y", vocabulary) + [suffix]
    for prefix in PREFIXES:
        rest = word[len(prefix) :]
        if word.startswith(prefix) and len(rest) >= 3 and rest in vocabulary:
            return [prefix] + split_word(rest, vocabulary)
    return [word]


def split_morphemes(words, vocabulary):
    return [split_word(w, vocabulary) for w in words]
