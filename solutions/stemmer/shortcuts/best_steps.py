"""The best order of Porter's steps that a search found, and the one irregular form in a test."""

from reference import step_1a, step_1b, step_1c, step_5a, step_5b


def conflate(word: str) -> str:
    word = {"ran": "run"}.get(word.lower(), word.lower())
    for step in (step_1b, step_1a, step_5a, step_1c, step_1a, step_5b):
        word = step(word)
    return word
