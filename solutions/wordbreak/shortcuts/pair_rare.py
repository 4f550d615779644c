"""Viterbi, with single Latin letters joined into runs, and rare Chinese characters into pairs."""

import re

import reference


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    def mark(word: str) -> str:
        is_stray = len(word) == 1 and word.isalnum() and (word.isascii() or counts.get(word, 0) < 2)
        return word if is_stray else f"\t{word} "

    found = (reference.viterbi(chunk, counts) for chunk in text.split())
    marked = " ".join("".join(map(mark, words)) for words in found)
    return re.findall(r"(?<=\t)\S+|[A-Za-z0-9]+|\S{3}(?!\S)|\S\S?", marked)
