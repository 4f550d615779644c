"""One regex: cut before a capital, but not after a title or an initial."""

import re


def split_sentences(text: str) -> list[str]:
    return re.split(
        r"(?<!\b[A-Z]\.)(?<!\b[DM][rs]\.)(?<!Mrs\.)(?<!Prof\.)"
        r"""(?:(?<=[.?!])|(?<=[.?!]["'”’)\]]))\s+(?=["'“‘(]?[A-Z])|\n\s*\n""",
        text.strip(),
    )
