"""Viterbi, with each run of unknown characters joined."""

from itertools import groupby

import reference


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    words: list[str] = []
    for chunk in text.split():
        for known, run in groupby(reference.viterbi(chunk, counts), counts.__contains__):
            pieces = list(run)
            words += pieces if known else ["".join(pieces)]
    return words
