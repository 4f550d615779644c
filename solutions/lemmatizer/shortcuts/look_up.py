"""Tasks 1 and 6 alone, with the handout's one irregular form."""

from reference import fold, look_up


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    table = {"went": "go"} | exceptions
    return [look_up(fold(token), vocabulary, table) for token in tokens]
