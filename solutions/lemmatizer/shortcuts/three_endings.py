"""Task 6, and a tuned regular expression that chops s, ed or ing off what it does not know."""

import re

from reference import fold, look_up

ENDING = re.compile(r"(?<=..[^sui])s$|(?<=...[^ve])(ing|ed)$")


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    table = {"went": "go"} | exceptions
    found = [(word, look_up(word, vocabulary, table)) for word in map(fold, tokens)]
    return [
        lemma if word in table or lemma in vocabulary else ENDING.sub("", word)
        for word, lemma in found
    ]
