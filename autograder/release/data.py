"""Runs an assignment's `data.py`, which cuts the tests' data from the corpus."""

import inspect
from random import Random
from typing import Any

from autograder.corpora import Corpus
from autograder.files import InputError
from autograder.sandbox.protocol.values import WireError, encode

from .course import Assignment


def cut_data(assignment: Assignment, corpus: Corpus) -> tuple[dict[str, Any], dict[str, Any]]:
    path = assignment.folder / "data.py"
    if not path.exists():
        return {}, {}
    module, reference = assignment.load(path), assignment.reference_module
    # The public draw owes nothing to the seed, so the student zip cannot give it away.
    secret = Random(f"hidden {assignment.name} {assignment.course.settings.seed}")
    with assignment.authors_code():
        more = [corpus.public] if len(inspect.signature(module.cut).parameters) > 3 else []
        public = module.cut(corpus.public, Random(f"public {assignment.name}"), reference, *more)
        return public, module.cut(corpus.hidden, secret, reference, *more)


def encode_data(assignment: Assignment, data: object) -> bytes:
    path = assignment.folder / "data.py"
    try:
        content = encode(data, capped=False)
    except WireError as error:
        raise InputError(f"{path}: what cut returns {error}.") from None
    if not isinstance(data, dict) or b'{"$":"object"' in content:
        raise InputError(f"{path}: cut must return a dict of plain data.")
    return content
