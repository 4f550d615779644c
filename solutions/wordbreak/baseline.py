"""Each scored function's baseline is the method that comes before it."""

import reference


def max_match(text: str, lexicon: set[str]) -> list[str]:
    return list("".join(text.split()))


def viterbi(text: str, counts: dict[str, int]) -> list[str]:
    return list(reference.max_match(text, counts))


def break_words(text: str, counts: dict[str, int]) -> list[str]:
    return list(reference.viterbi(text, counts))
