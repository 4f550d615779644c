"""Runs an assignment's `data.py`, which cuts the tests' data and files from the corpus."""

import inspect
import re
from random import Random
from typing import Any

from autograder.corpora import Corpus
from autograder.files import Files, InputError, read_text
from autograder.sandbox.protocol.values import WireError, encode

from .course import MAX_DATA_BYTES, MAX_DATA_FILES, Assignment

# With that very parameter, so that an earlier course's helper called `files` is left alone.
MAKES_FILES = re.compile(r"(?m)^def files\(\s*public\s*(:[^,)]+)?,?\s*\)")
FILE_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)*")


def make_files(assignment: Assignment, corpus: Corpus) -> Files:
    """Students get them, so `files` sees only the public split."""
    path = assignment.folder / "data.py"
    if not (path.exists() and MAKES_FILES.search(read_text(path))):
        return {}
    with assignment.workspace():
        module = assignment.load(path)
        with assignment.authors_code():
            made = module.files(corpus.public)
    if not isinstance(made, dict) or not all(isinstance(t, str | bytes) for t in made.values()):
        raise InputError(f"{path}: files must return a dict from each file's name to its text.")
    for name in made:
        if not (isinstance(name, str) and FILE_NAME.fullmatch(name)):
            raise InputError(f"{path}: files gives {name!r}. Use a plain name, such as words.txt.")
        if name in assignment.own_given:
            raise InputError(f"{path}: files gives {name}, which is in files/ too.")
    try:
        files = {n: text.encode() if isinstance(text, str) else text for n, text in made.items()}
    except UnicodeEncodeError as error:
        raise InputError(f"{path}: files gives text that is not Unicode: {error}.") from None
    if len(files) > MAX_DATA_FILES or sum(map(len, files.values())) > MAX_DATA_BYTES:
        raise InputError(
            f"{path}: files gives over {MAX_DATA_FILES:,} files or {MAX_DATA_BYTES // 10**6} MB."
        )
    return files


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
