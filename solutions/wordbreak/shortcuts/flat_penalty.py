"""Viterbi, in which an unknown word pays the same price for each of its characters."""

from math import log

import reference


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    total, alphabet = sum(counts.values()) or 1, len(set("".join(counts))) or 1

    def edges(chunk: str, start: int) -> list[tuple[int, float]]:
        words = (chunk[start:end] for end in range(start + 1, min(start + 16, len(chunk)) + 1))
        return [
            (start + len(w), log(counts.get(w, 10 / alphabet ** len(w)) / total)) for w in words
        ]

    return [word for chunk in text.split() for word in reference._best_path(chunk, edges)]
