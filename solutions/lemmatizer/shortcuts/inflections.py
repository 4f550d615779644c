"""Task 6 alone: a word is its lemma, and the ending that came off."""

from reference import look_up


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [
        [lemma, *(s for s in ("s", "ed", "ing", "er", "est") if word != lemma and word.endswith(s))]
        for word in words
        for lemma in [look_up(word, vocabulary, {})]
    ]
