"""One regular expression that guesses at abbreviations by their shape, and knows eight openers."""

import re

CUT = re.compile(
    r"""(?<!\b[A-Z]\.) (?<!\b[A-Z][a-z]\.) (?<!\b[A-Z][a-z]{2}\.)       # not after J. Dr. Inc.
        (?<!Prof\.|Capt\.|Corp\.) (?<!\.\w\.) (?<!\.\.)                 # nor U.S. or an ellipsis
        (?<=[.?!]) \s+ (?![\s\d])
      | (?: (?<=[.?!]["'”’)\]]) | (?<=\.\.) | (?<=…) ) \s+ (?![a-z])    # not before lower case
      | (?<=\.) \s+ (?=(?:The|He|She|It|I|We|They|This)\b)
      | \n\s*\n
    """,
    re.VERBOSE,
)


def split_sentences(text: str) -> list[str]:
    return [piece.strip() for piece in CUT.split(text) if piece.strip()]
