"""The usual patterns for a link and for an e-mail address."""

import reference

PATTERN = r"\b(?:https?://|www\.)\S*[\w/]|[\w.+-]+@[\w.-]+\.[A-Za-z]{2,}\b"


def find_addresses(text: str) -> list[tuple[int, int]]:
    return reference.spans(PATTERN, text)
