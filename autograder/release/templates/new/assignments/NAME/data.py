from random import Random
from types import ModuleType
from typing import Any

from autograder.checks import Case
from autograder.corpora import Split


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    forms = [form for form, _lemma, _tag in random.sample(split.lexicon, 100)]
    words = {  # by words of the handout's rule, which a failure then quotes
        "three or more": [form + form[-1] * random.randrange(2, 6) for form in forms],
        "different characters": [form + "ooOOO" for form in forms],
    }
    cases = {rule: [Case.of(reference.squeeze, word) for word in words[rule]] for rule in words}
    return {"cases": cases}
