"""One pattern that cuts off the usual inflections."""

import re

ENDING = (
    r"(?<=...)(e|y|ie[sdr]|iest|ying|(?<=[^su])e?s|(?<=s)es"
    r"|((?<=([bdglmnprt]))\3)?(ed|ing|est))$"
)


def conflate(word: str) -> str:
    return re.sub(ENDING, "", {"ran": "run"}.get(word.lower(), word.lower()))
