import re


def split_words(text: str) -> list[str]:
    return re.findall(r"\w+|[^\w\s]", text)


def count_words(words: list[str], fold_case: bool = False) -> dict[str, int]:
    counts: dict[str, int] = {}
    for word in words:
        key = word.lower() if fold_case else word
        counts[key] = counts.get(key, 0) + 1
    return counts


def unique(words: list[str]) -> list[str]:
    return list(dict.fromkeys(words))


def mean_length(words: list[str]) -> float:
    if not words:
        raise ValueError("no words, so no “mean”")
    return sum(map(len, words)) / len(words)
