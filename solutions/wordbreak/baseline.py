"""Each scored function's baseline is a simpler method than its own."""

from itertools import groupby

import reference

LEAST_TO_STAND_ALONE = 3  # a character with a lower count is taken for a piece of a word


def max_match(text: str, lexicon: set[str]) -> list[str]:
    return list("".join(text.split()))


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    return list(reference.max_match(text, counts))


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    """Viterbi, with each run of stray characters joined."""

    def is_stray(word: str) -> bool:
        is_rare = counts.get(word, 0) < LEAST_TO_STAND_ALONE
        return len(word) == 1 and word.isalnum() and (word.isascii() or is_rare)

    words: list[str] = []
    for chunk in text.split():
        for stray, run in groupby(reference.viterbi(chunk, counts), is_stray):
            pieces = list(run)
            words += ["".join(pieces)] if stray else pieces
    return words
