"""The last pattern that the handout gives, in any case."""

import reference

PATTERN = r"(?i)\bthe\b"


def find_the(text: str) -> list[tuple[int, int]]:
    return reference.spans(PATTERN, text)
