"""A loose pattern for each thing to find: it knows the usual forms, and never looks around."""

import reference


def find_the(text: str) -> list[tuple[int, int]]:
    return reference.spans(r"(?i)\bthe\b", text)


def find_prices(text: str) -> list[tuple[int, int]]:
    amount = r"\d+(?:[.,]\d+)*(?: [mb]illion)?"
    return reference.spans(rf"[$€£]{amount}\b|\b{amount} (?:dollar|euro|cent)s?\b", text)


def find_dates(text: str) -> list[tuple[int, int]]:
    name, day = r"[JFMASOND][a-z]+\.?", r"\d\d?(?:st|nd|rd|th)?"
    in_words = rf"{day} {name} \d\d\d\d|{name} {day}(?:, \d\d\d\d)?"
    return reference.spans(rf"\b(?:\d+/\d+/\d+|\d+-\d\d-\d\d|{in_words})\b", text)


def find_addresses(text: str) -> list[tuple[int, int]]:
    web, mail = r"\b(?:https?://|www\.)\S*[\w/]", r"[\w.+-]+@[\w.-]+\.[A-Za-z]{2,}\b"
    return reference.spans(f"{web}|{mail}", text)
