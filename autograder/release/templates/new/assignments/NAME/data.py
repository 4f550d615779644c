from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    forms = [form for form, _lemma, _tag in random.sample(split.lexicon, 200)]
    words = [form + form[-1] * random.randrange(5) for form in forms]
    return {"cases": [Case.of(reference.squeeze, word) for word in words]}
