"""The stemmer to beat is the best mix of Porter's steps that a search found."""

from reference import step_1a, step_1b, step_1c, step_5a, step_5b


def conflate(word: str) -> str:
    return step_5b(step_1a(step_1c(step_5a(step_1a(step_1b(word.lower()))))))
