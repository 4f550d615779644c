"""Five of Porter's steps, with every -er and -est taken for an -ed."""

import re

from reference import step_1a, step_1b, step_1c, step_5a, step_5b


def conflate(word: str) -> str:
    word = re.sub("(er|est)$", "ed", {"ran": "run"}.get(word.lower(), word.lower()))
    return step_5b(step_5a(step_1c(step_1b(step_1a(word)))))
