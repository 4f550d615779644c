"""The naive segmenter: ignores the order of the merges, and takes the longest symbol that fits."""


def segment(text: str, merges: list[tuple[str, str]], end_of_word: str = "_") -> list[str]:
    vocabulary = {left + right for left, right in merges} | {end_of_word}
    tokens = []
    for word in text.split():
        rest = word + end_of_word
        while rest:
            size = next((n for n in range(len(rest), 1, -1) if rest[:n] in vocabulary), 1)
            tokens.append(rest[:size])
            rest = rest[size:]
    return tokens
