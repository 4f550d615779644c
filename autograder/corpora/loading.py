"""Turn the choice of `--corpus` into a corpus. One source never stands in for another."""

import os
from pathlib import Path

from autograder.corpora.builtin_corpus import load_builtin
from autograder.corpora.local import load_local
from autograder.corpora.model import Corpus
from autograder.corpora.ud import load_ud
from autograder.files import InputError

_NAMED = {"builtin": load_builtin, "ud": load_ud}


def load_corpus(choice: str) -> Corpus:
    """Load "builtin", "ud", or the file or folder at a path."""
    if choice in _NAMED:
        return _NAMED[choice]()
    path = Path(os.path.expanduser(choice))
    try:
        if not choice or not path.exists():
            raise InputError(
                f"{choice!r}: no such file or folder. A corpus is builtin, ud, "
                "or the path of your own CoNLL-U and text files."
            )
        return load_local(path)
    except OSError as error:
        raise InputError(f"{error.filename or path}: cannot be read: {error.strerror}.") from None
