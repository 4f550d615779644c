from collections import Counter

VOWELS = "aeiou"
CAPITALS = {code: code - 32 for code in range(ord("a"), ord("z") + 1)}


def vowels(word: str) -> dict[str, int]:
    return dict(Counter(letter for letter in word.lower() if letter in VOWELS))


def beats(word: str) -> int:
    return max(sum(vowels(word).values()), 1)


def shout(word: str) -> str:
    return word.translate(CAPITALS)
