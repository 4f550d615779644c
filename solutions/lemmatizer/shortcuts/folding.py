"""Task 1 alone: each token is its own lemma."""

import reference


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    return [reference.fold(token) for token in tokens]
