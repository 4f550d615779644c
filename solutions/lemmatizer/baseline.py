"""What there is to beat: Task 6 with two guesses, and one regular expression of affixes."""

import re

import reference

PREFIXES = """un non re de over pre anti dis mis sub under inter super micro multi semi post out co
hyper trans counter auto bio neuro photo"""
SUFFIXES = """s ed ing er est ly ness al ic ize ion ation able ist ism ity less ful ment ship hood
like ance ence ous ive ish ian"""
PREFIX, SUFFIX = ("|".join(affixes.split()) for affixes in (PREFIXES, SUFFIXES))
WORD = re.compile(rf"({PREFIX})?(.{{3,}}?)({SUFFIX})?({SUFFIX})?")


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    return [_lemma(reference.fold(token), vocabulary, exceptions) for token in tokens]


def _lemma(word: str, vocabulary: set[str], exceptions: dict[str, str]) -> str:
    lemma: str = reference.look_up(word, vocabulary, exceptions)
    if word in exceptions or lemma in vocabulary:
        return lemma
    return re.sub(r"(?<=..[^sui])s$", "", re.sub(r"(?<=..)ie[sd]$", "y", word))


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [list(filter(None, m.groups())) if (m := WORD.fullmatch(w)) else [w] for w in words]
