"""The stemmer to beat is the five of Porter's steps that undo inflection."""

from reference import step_1a, step_1b, step_1c, step_5a, step_5b


def conflate(word: str) -> str:
    return step_5b(step_5a(step_1c(step_1b(step_1a(word.lower())))))
