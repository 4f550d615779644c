"""Normalising tokens, finding lemmas and splitting words into morphemes. See README.md.

Any string, list, set or dict may be empty. No function may change its arguments.
"""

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
    text = text.replace("’", "'")
    return text


def strip_accents(text):
    text = unicodedata.normalize("NFD", text)
    text = re.sub("[\u0300-\u036f]", "", text)
    return unicodedata.normalize("NFC", text)


def undot(token):
    if re.fullmatch(r"([A-Za-z]{1,2}\.){2,}", token):
        return token.replace(".", "")
    # no dot at the end
    if re.fullmatch(r"([A-Za-z]\.)+[A-Za-z]", token):
        return token.replace(".", "")
    return token


def expand_clitics(token, language="en"):
    words = []
    if language == "en":
        found = True
        while found:
            found = False
            for clitic in ENGLISH:
                if token.endswith(clitic):
                    words.insert(0, ENGLISH[clitic])
                    token = token[: -len(clitic)]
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
            for clitic in FRENCH:
                if token.startswith(clitic):
                    token = token[len(clitic) :]
                    if clitic == "s'" and (token == "il" or token == "ils"):
                        words.append("si")
                    else:
                        words.append(FRENCH[clitic])
                    found = True
        if token != "":
            words.append(token)
        return words
    else:
        raise ValueError("wrong language")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    short = re.sub(r"(\w)\1\1+", r"\1\1", word)
    stretches = re.findall(r"(\w)\1\1+", word)
    if len(stretches) > 8:
        return short
    good = []
    for sizes in itertools.product([1, 2], repeat=len(stretches)):
        spelling = word
        for i in range(len(stretches)):
            spelling = re.sub(r"(\w)\1\1+", stretches[i] * sizes[i], spelling, count=1)
        if spelling in vocabulary:
            good.append(spelling)
    if len(good) == 0:
        return short
    good.sort(key=len)
    return good[-1]


def find_stop_words(documents, count):
    counts = {}
    for document in documents:
        for word in set(document):
            word = word.casefold()
            if word in counts:
                counts[word] += 1
            else:
                counts[word] = 1
    words = sorted(counts)
    words.sort(key=counts.get, reverse=True)
    return words[:count]


def remove_stop_words(tokens, stop_words):
    stops = []
    for word in stop_words:
        stops.append(word.casefold())
    result = []
    for token in tokens:
        if token.casefold() not in stops:
            result.append(token)
    return result


def candidates(word):
    result = []
    for ending, new in RULES:
        if word.endswith(ending) and len(word) > len(ending):
            result.append(word[: -len(ending)] + new)
    match = re.search(r"([^aeiou])\1(ed|ing|er|est)$", word)
    if match:
        result.append(word[: match.start() + 1])
    return result


def look_up(word, vocabulary, exceptions):
    if word in exceptions:
        return exceptions[word]
    if word in vocabulary:
        return word
    for candidate in candidates(word):
        if candidate in vocabulary:
            return candidate
    return word


def learn_exceptions(pairs, vocabulary):
    lemmas = {}
    for form, lemma in pairs:
        if form not in lemmas:
            lemmas[form] = []
        lemmas[form].append(lemma)
    table = {}
    for form in lemmas:
        best = max(lemmas[form], key=lemmas[form].count)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


IRREGULAR = {
    "am": "be",
    "is": "be",
    "are": "be",
    "was": "be",
    "were": "be",
    "been": "be",
    "being": "be",
    "has": "have",
    "had": "have",
    "having": "have",
    "does": "do",
    "did": "do",
    "done": "do",
    "doing": "do",
    "went": "go",
    "gone": "go",
    "said": "say",
    "made": "make",
    "took": "take",
    "came": "come",
    "got": "get",
    "knew": "know",
    "thought": "think",
    "gave": "give",
    "told": "tell",
    "men": "man",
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
    if word.endswith(("ss", "us", "is", "eed", "thing")) or word == "during":
        return word
    if word.endswith("ies") or word.endswith("ied"):
        return word[:-3] + "y"
    if re.search("(ch|sh|ss|x)es$", word):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    if word.endswith("ed") or word.endswith("ing"):
        stem = re.sub("(ed|ing)$", "", word)
        if re.search(r"([^aeiouls])\1$", stem):
            return stem[:-1]
        if stem.endswith(("at", "iz", "v", "c")):
            return stem + "e"
        return stem
    return word


def lemmatize(tokens, vocabulary, exceptions):
    result = []
    for i in range(len(tokens)):
        word = fold(tokens[i])
        if word in IRREGULAR and word not in exceptions:
            result.append(IRREGULAR[word])
            continue
        lemma = look_up(word, vocabulary, exceptions)
        if lemma == word and word not in vocabulary:
            # look_up did not find anything
            name = i > 0 and tokens[i][:1].isupper() and tokens[i - 1] not in [".", "!", "?"]
            if not name:
                lemma = guess(word)
        result.append(lemma)
    return result


PREFIXES = "un non re de over pre anti dis mis sub".split()
SUFFIXES = "s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment".split()
SUFFIXES.sort(key=len, reverse=True)


def split_one(word, vocabulary):
    for suffix in SUFFIXES:
        if word.endswith(suffix):
            stem = word[: -len(suffix)]
            tries = [stem, stem + "e"]
            if stem.endswith("i"):
                tries.append(stem[:-1] + "y")
            if len(stem) > 1 and stem[-1] == stem[-2]:
                tries.append(stem[:-1])
            if suffix == "s" and stem.endswith("ie"):
                tries.append(stem[:-2] + "y")
            if suffix == "s" and stem.endswith("e"):
                tries.append(stem[:-1])
            for t in tries:
                if len(t) >= 3 and t in vocabulary:
                    return split_one(t, vocabulary) + [suffix]
    for prefix in PREFIXES:
        rest = word[len(prefix) :]
        if word.startswith(prefix) and len(rest) >= 3 and rest in vocabulary:
            return [prefix] + split_one(rest, vocabulary)
    if word not in vocabulary:
        for i in range(3, len(word) - 2):
            if word[:i] in vocabulary and word[i:] in vocabulary:
                return split_one(word[:i], vocabulary) + split_one(word[i:], vocabulary)
    return [word]


def split_morphemes(words, vocabulary):
    result = []
    for word in words:
        result.append(split_one(word, vocabulary))
    return result
