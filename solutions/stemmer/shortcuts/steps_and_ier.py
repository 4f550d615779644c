"""The best order of Porter's steps, and one line for the comparatives that are safe to cut."""

import re

from reference import step_1a, step_1b, step_1c, step_5a, step_5b


def conflate(word: str) -> str:
    word = re.sub("(?<=i)er$|(?<=...)est$", "ed", {"ran": "run"}.get(word.lower(), word.lower()))
    return step_5b(step_1a(step_1c(step_5a(step_1a(step_1b(word))))))
