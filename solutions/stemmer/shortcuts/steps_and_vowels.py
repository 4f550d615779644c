"""The best order of Porter's steps, and one pattern for the vowels that verbs often change."""

import re

from reference import step_1a, step_1b, step_1c, step_5a, step_5b

VOWEL = "[aeo]+(?=w$|ld$|k$)|[aiu](?=n[gk]$)|[io](?=[tdv]e$)"


def conflate(word: str) -> str:
    word = {"ran": "run"}.get(word.lower(), word.lower())
    return re.sub(VOWEL, "", step_5b(step_1a(step_1c(step_5a(step_1a(step_1b(word)))))))
