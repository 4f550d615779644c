"""One regex: cut at every mark, but after a short form only before a capital, if at all."""

import re


def split_sentences(text: str) -> list[str]:
    return re.split(
        r"(?<!\b[A-HJ-Z]\.)(?<!\b[DM][rs]\.)(?<!Mrs\.|Gov\.|Sen\.|Rev\.|Gen\.)(?<!Prof\.|Capt\.)"
        r"(?<!\b[A-Z][a-z]\.)(?<!\b[A-Z][a-z]{2}\.)(?<!Corp\.|Sept\.)(?<!\.\w\.)(?<! al\.| no\.)"
        r"""(?<!\.\.)(?<=[.?!])\s+|(?:(?<=[.?!]["'”’)\]])|(?<=\.\.|.…))\s+(?![a-z])"""
        r"|(?<=\w\.[a-z]\.| no\.)\s+(?=[A-Z])|\n\s*\n",
        text.strip(),
    )
