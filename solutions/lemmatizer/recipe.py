"""Tasks 8 and 9 by the steps for which the handout promises full marks, and no more."""

import re

from reference import fold, look_up

FORMS = """be am is are was were been being 'm 're, have has had 've, do does did done doing,
go goes went gone going, say said, make made, take took taken, come came, see saw seen,
know knew known, get got, give gave given, find found, think thought, tell told, become became,
feel felt, bring brought, keep kept, begin began, hold held, write wrote written, hear heard,
meet met, run ran, pay paid, sit sat, lose lost, send sent, build built, buy bought, eat ate,
sell sold, stand stood, grow grew grown, speak spoke, teach taught, fall fell, leave left,
man men, child children, foot feet, i me, we us, he him, they them, a an,
this these, that those, not n't, will 'll, would 'd"""
IRREGULAR = {form: row.split()[0] for row in FORMS.split(",") for form in row.split()[1:]}
NEEDS_E = re.compile(r"(at|iz|v|c|u|[^s]s|[bdpt]l|[dr]g|^[^aeiou]+[aeiou][^aeiouwxy])$")
PREFIXES = """counter under inter super micro multi hyper trans over anti semi post non pre dis mis
sub out un re de co in im en bi""".split()
SUFFIXES = """ation ness able less ment ship hood like ance ence ing est ize ion ist ism ity ful ous
ive ish ian ed er ly al ic or s y""".split()


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    table, lemmas = IRREGULAR | exceptions, []
    for before, token in zip([".", *tokens], tokens, strict=False):
        word = fold(token)
        lemma = look_up(word, vocabulary, table)
        is_doubtful = lemma != word and (len(lemma) < 3 or word.endswith("er"))
        if word in table or (lemma in vocabulary and not is_doubtful):
            lemmas.append(lemma)
        else:
            lemmas.append(word if token.istitle() and before.isalpha() else guess(word))
    return lemmas


def guess(word: str) -> str:
    if len(word) <= 3 or not word.isalpha() or word == "during":
        return word
    if word.endswith(("ss", "us", "is", "thing", "eed")):
        return word
    if word.endswith(("ies", "ied")):
        return word[:-3] + "y"
    if word.endswith(("ches", "shes", "sses", "xes")):
        return word[:-2]
    if word.endswith("s"):
        return word[:-1]
    for ending in ("ed", "ing"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) >= 3:
            if stem[-1] == stem[-2] and stem[-1] not in "ls":
                return stem[:-1]
            return stem + "e" if NEEDS_E.search(stem) else stem
    return word


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [split(word, vocabulary) for word in words]


def spellings(stem: str, suffix: str) -> list[str]:
    found = [stem]
    if stem.endswith("i"):
        found.append(stem[:-1] + "y")
    if suffix[0] in "aeiouy":
        found.append(stem + "e")
    if stem[-1:] == stem[-2:-1]:
        found.append(stem[:-1])
    if suffix == "s" and stem.endswith("e"):
        found += spellings(stem[:-1], "s")
    return found


def split(word: str, vocabulary: set[str]) -> list[str]:
    suffixes = [(word.removesuffix(s), s) for s in SUFFIXES if word.endswith(s)]
    prefixes = [(p, word.removeprefix(p)) for p in PREFIXES if word.startswith(p)]
    for rest, suffix in suffixes:
        for stem in spellings(rest, suffix):
            if stem in vocabulary and len(stem) >= 3 and stem != word:
                return [*split(stem, vocabulary), suffix]
    for prefix, rest in prefixes:
        if rest in vocabulary and len(rest) >= 3:
            return [prefix, *split(rest, vocabulary)]
    if word not in vocabulary:
        for cut in range(3, len(word) - 2):
            if word[:cut] in vocabulary and word[cut:] in vocabulary:
                return split(word[:cut], vocabulary) + split(word[cut:], vocabulary)
        for rest, suffix in suffixes:
            if len(rest) >= 4:
                return [*split(rest, vocabulary), suffix]
        for prefix, rest in prefixes:
            if len(rest) >= 4:
                return [prefix, *split(rest, vocabulary)]
    return [word]
