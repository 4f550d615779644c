"""The benchmarks' inputs."""

from functools import cache

from autograder.corpora import Sentence
from autograder.corpora.downloads import fetch
from autograder.corpora.prose import strip_gutenberg
from autograder.corpora.treebank import read_conllu
from autograder.files import read_text

TREEBANKS = {
    "EWT dev": "UD_English-EWT/en_ewt-ud-dev.conllu",
    "EWT test": "UD_English-EWT/en_ewt-ud-test.conllu",
    "GUM dev": "UD_English-GUM/en_gum-ud-dev.conllu",
}
NOVELS = ("pride-and-prejudice/1342-0.txt", "treasure-island/120-0.txt")
RUNS = {
    "one word": "abcdefghiy",
    "dots": ".",
    "quotes": "\"'",
    "hyphens": "-",
    "@": "@",
    "a@": "a@",
}


@cache
def treebanks() -> dict[str, list[Sentence]]:
    return {name: read_conllu(fetch(file)) for name, file in TREEBANKS.items()}


@cache
def novels() -> str:
    return "\n\n".join(strip_gutenberg(read_text(fetch(file))) for file in NOVELS)


def runs(characters: int) -> dict[str, tuple[str, str]]:
    """One very long word, and long runs of marks: each at that length and ten times it."""
    small = {name: unit * (characters // len(unit)) for name, unit in RUNS.items()}
    return {name: (text, text * 10) for name, text in small.items()}


def prose_and_runs(characters: int) -> dict[str, tuple[str, str]]:
    return {"novels": (novels()[: len(novels()) // 10], novels())} | runs(characters)
