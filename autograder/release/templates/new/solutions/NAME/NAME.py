import re


def squeeze(word: str) -> str:
    return re.sub(r"(.)\1\1+", r"\1\1", word)
