"""The corpus that needs no download. builtin/README.md describes its files."""

import re
from pathlib import Path

from autograder.corpora.model import Corpus, Sentence, Word
from autograder.corpora.prose import has_terminal_mark
from autograder.corpora.sources import source_of
from autograder.corpora.splits import Half, make_corpus
from autograder.files import InputError, read_text

FOLDER = Path(__file__).with_name("builtin")


def load_builtin() -> Corpus:
    public, hidden = (
        Half(
            f"builtin/{name}",
            [s for path in sorted((FOLDER / name).glob("[!.]*.txt")) for s in read_marked(path)],
        )
        for name in ("public", "hidden")
    )
    source = source_of("builtin")
    return make_corpus("builtin", public, hidden, source, source)


def read_marked(path: Path) -> list[Sentence]:
    """Read a sentence from each line. Spaces and `|` divide its tokens."""
    sentences = []
    previous = ""
    for number, line in enumerate(read_text(path).split("\n"), 1):
        if re.search(r"(?<![^\s|])\||\|(?![^\s|])", line):
            raise InputError(f"{path}, line {number}: a | must have a token on each side.")
        text = " ".join(line.replace("|", "").split())
        words, end = [], 0
        for form in line.replace("|", " ").split():
            start = text.index(form, end)
            end = start + len(form)
            words.append(Word(start, end))
        if words:
            starts_paragraph = not has_terminal_mark(previous)
            sentences.append(Sentence(text, tuple(words), starts_paragraph, path.stem))
        previous = text
    return sentences
