"""The naive segmenter: a sentence ends at every `.`, `!` or `?` that white space follows."""

import re


def split_sentences(text: str) -> list[str]:
    return [piece for piece in re.split(r"(?<=[.!?])\s+", text.strip()) if piece]
