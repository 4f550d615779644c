"""The shapes of the four forms, with no ranges and no list of months."""

import reference

PATTERN = (
    r"\b(?:\d+/\d+/\d+|\d{4}-\d\d-\d\d"
    r"|\d\d?\w* [A-Z][a-z]+\.? \d{4}|[A-Z][a-z]+\.? \d\d?[a-z]*(?:, \d{4})?)\b"
)


def find_dates(text: str) -> list[tuple[int, int]]:
    return reference.spans(PATTERN, text)
