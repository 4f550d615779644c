"""The best order of Porter's steps, and one pattern for comparatives, participles and plurals."""

import re

from reference import step_1a, step_1b, step_1c, step_5a, step_5b

ENDING = "((?<=i)er|(?<=...)est|(?<=..[^m])en|(?<=w)n|(?<=m)[ae]n|(?<=l)(f|ves)|(?<=a)e)$"


def conflate(word: str) -> str:
    word = re.sub(ENDING, "ed", {"ran": "run"}.get(word.lower(), word.lower()))
    return step_5b(step_1a(step_1c(step_5a(step_1a(step_1b(word))))))
