"""The naive pre-tokenizer: cuts at white space only, and keeps a space with the word after it."""

import re


def pretokenize(text: str) -> list[str]:
    return re.findall(r" ?\S+|\s", text)
