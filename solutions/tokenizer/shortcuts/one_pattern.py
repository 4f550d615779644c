"""One short pattern that is aimed at the commonest tokens, with no styles."""

import regex

TOKEN = r"(?i)\w+(?=n['’]t)|n['’]t|['’](?:s|m|d|ll|re|ve)\b|\$?\w+(?:[-.,:/@&]\w+)*%?|[-.?!]+|\S"


def tokenize(text: str, clitics: str = "treebank") -> list[str]:
    return regex.findall(TOKEN, text)
