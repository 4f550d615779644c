"""What there is to beat: Task 6 as it stands, and a splitter that knows three endings."""

import reference


def lemmatize(tokens: list[str], vocabulary: set[str], exceptions: dict[str, str]) -> list[str]:
    return [reference.look_up(reference.fold(token), vocabulary, exceptions) for token in tokens]


def split_morphemes(words: list[str], vocabulary: set[str]) -> list[list[str]]:
    return [_chop(word) for word in words]


def _chop(word: str) -> list[str]:
    for ending in ("s", "ed", "ing"):
        if word.endswith(ending) and word != ending:
            return [word.removesuffix(ending), ending]
    return [word]
