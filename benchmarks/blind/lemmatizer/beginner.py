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
    text = unicodedata.normalize("NFKC", text).casefold()
    text = unicodedata.normalize("NFKC", text)
    text.replace("’", "'")
    return text


def strip_accents(text):
    result = ""
    for c in unicodedata.normalize("NFD", text):
        if not 0x300 <= ord(c) <= 0x36F:
            result += c
    return unicodedata.normalize("NFC", result)


def undot(token):
    parts = token.split(".")
    if parts[-1] == "":
        parts = parts[:-1]
    if len(parts) < 2:
        return token
    for p in parts:
        if not p.isalpha() or len(p) > 2:
            return token
    return "".join(parts)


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
        if words and words[0] == "not" and token in BEFORE_NOT:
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
                    words.append(FRENCH[c])
                    token = token[len(c) :]
                    found = True
        if words and words[-1] == "se" and token in ["il", "ils"]:
            words[-1] = "si"
        if token != "":
            words.append(token)
        return words
    raise ValueError("bad language")


def unstretch(word, vocabulary):
    if word in vocabulary:
        return word
    options = []
    n = 0
    for c, group in itertools.groupby(word):
        run = "".join(group)
        if len(run) >= 3 and c.isalpha():
            options.append([c + c, c])
            n += 1
        else:
            options.append([run])
    if n <= 8:
        best = ""
        for combo in itertools.product(*options):
            s = "".join(combo)
            if s in vocabulary and (len(s) > len(best) or (len(s) == len(best) and s < best)):
                best = s
        if best != "":
            return best
    return "".join(o[0] for o in options)


def find_stop_words(documents, count):
    counts = {}
    for doc in documents:
        for w in set(doc):
            w = w.casefold()
            counts[w] = counts.get(w, 0) + 1
    return sorted(counts, key=lambda w: (-counts[w], w))[:count]


def remove_stop_words(tokens, stop_words):
    stops = [s.casefold() for s in stop_words]
    return [t for t in tokens if t.casefold() not in stops]


def candidates(word):
    result = []
    for old, new in RULES:
        if word.endswith(old) and len(word) > len(old):
            result.append(word.replace(old, new))
    m = re.search(r"([b-df-hj-np-tv-z])\1(ed|ing|er|est)$", word)
    if m:
        result.append(word[: m.start() + 1])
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
        seen.setdefault(form, []).append(lemma)
    table = {}
    for form in seen:
        best = max(seen[form], key=seen[form].count)
        if look_up(form, vocabulary, {}) != best:
            table[form] = best
    return table


def lemmatize(tokens, vocabulary, exceptions):
    result = []
    for t in tokens:
        w = fold(t)
        lemma = look_up(w, vocabulary, exceptions)
        if (
            lemma == w
            and w not in vocabulary
            and w not in exceptions
            and len(w) > 4
            and w.isalpha()
        ):
            if w.endswith("ies") or w.endswith("ied"):
                lemma = w[:-3] + "y"
            elif w.endswith("s") and not w.endswith("ss"):
                lemma = w[:-1]
            elif w.endswith("ed"):
                lemma = w[:-2]
            elif w.endswith("ing"):
                lemma = w[:-3]
        result.append(lemma)
    return result


PREFIXES = "un non re de over pre anti dis mis sub".split()
SUFFIXES = "s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment".split()


def split_one(word, vocabulary):
    for s in sorted(SUFFIXES, key=len, reverse=True):
        if word.endswith(s):
            stem = word[: -len(s)]
            options = [stem, stem + "e"]
            if stem.endswith("i"):
                options.append(stem[:-1] + "y")
            if len(stem) > 1 and stem[-1] == stem[-2]:
                options.append(stem[:-1])
            for o in options:
                if 3 <= len(o) < len(word) and o in vocabulary:
                    return split_one(o, vocabulary) + [s]
    for p in PREFIXES:
        rest = word[len(p) :]
        if word.startswith(p) and len(rest) >= 3 and rest in vocabulary:
            return [p] + split_one(rest, vocabulary)
    return [word]


def split_morphemes(words, vocabulary):
    return [split_one(w, vocabulary) for w in words]
