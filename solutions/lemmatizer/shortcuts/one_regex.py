"""One regular expression, made of all the reference's affixes."""

import re

import reference

PREFIX, SUFFIX = ("|".join(text.split()) for text in (reference.PREFIXES, reference.SUFFIXES))
WORD = re.compile(rf"({PREFIX})?(.{{4,}}?|.*)({SUFFIX})?({SUFFIX})?")


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [list(filter(None, m.groups())) for word in words if (m := WORD.fullmatch(word))]
