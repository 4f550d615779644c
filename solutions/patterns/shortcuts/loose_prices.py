"""Any digits with a sign or a unit, and no looking around."""

import reference

PATTERN = (
    r"[$€£]\d+(?:[.,]\d+)*(?: [mb]illion)?\b"
    r"|\b\d+(?:[.,]\d+)*(?: [mb]illion)? (?:dollar|euro|cent)s?\b"
)


def find_prices(text: str) -> list[tuple[int, int]]:
    return reference.spans(PATTERN, text)
