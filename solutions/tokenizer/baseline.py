"""The naive tokenizer: a run of word characters, or any one other character."""

import regex


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    return regex.findall(r"\w+|[^\w\s]", text)
