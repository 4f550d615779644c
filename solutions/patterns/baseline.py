"""The first pattern that comes to mind for each thing to find."""

import re


def spans(pattern: str, text: str) -> list[tuple[int, int]]:
    return [match.span() for match in re.finditer(pattern, text)]


def find_the(text: str) -> list[tuple[int, int]]:
    return spans(r"[tT]he", text)


def find_prices(text: str) -> list[tuple[int, int]]:
    return spans(r"\$[0-9]+(?:\.[0-9][0-9])?", text)


def find_dates(text: str) -> list[tuple[int, int]]:
    return spans(r"[0-9]+[/-][0-9]+[/-][0-9]+", text)


def find_addresses(text: str) -> list[tuple[int, int]]:
    return spans(r"\S+@\S+|http\S+", text)
