"""Reads text whose nouns are labelled with their senses: SemCor's files, or the builtin's."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from autograder.corpora.crude import is_surely_crude
from autograder.corpora.wordnet import Wordnet
from autograder.files import read_text

# The Brown Corpus names a file by the letter of its genre.
_GENRES = {
    "a": "news",
    "b": "editorials",
    "d": "religion",
    "e": "hobbies",
    "f": "popular lore",
    "g": "essays",
    "j": "learned writing",
    "k": "fiction",
    "l": "mystery",
    "r": "humour",
}
_TOKEN = re.compile(r"<(?:wf|punc)([^>]*)>([^<]*)<")
_NOUN = re.compile(r" pos=NN lemma=(\S+) wnsn=([\d;]+)")


class Label(NamedTuple):
    """A common noun with several senses. Now and then more than one of them is right."""

    position: int
    lemma: str
    senses: tuple[str, ...]


@dataclass(frozen=True)
class LabelledSentence:
    words: tuple[str, ...]
    labels: tuple[Label, ...]


@dataclass(frozen=True)
class Document:
    genre: str
    sentences: tuple[LabelledSentence, ...]


def read_semcor(path: Path, wordnet: Wordnet, numbered: dict[str, list[str]]) -> Document:
    """A phrase is one word, with underscores. A sentence with a crude word is left out."""
    sentences = []
    for markup in re.findall(r"(?s)<s snum=\d+>(.*?)</s>", read_text(path)):
        tokens, labels = _TOKEN.findall(markup), []
        for position, (attributes, _) in enumerate(tokens):
            if (noun := _NOUN.search(attributes)) and len(wordnet.senses.get(noun[1], ())) > 1:
                every = dict(enumerate(numbered[noun[1]], 1))  # 0 is a sense that WordNet dropped
                names = (every.get(int(number)) for number in noun[2].split(";"))
                if senses := tuple(name for name in names if name and name in wordnet.synsets):
                    labels.append(Label(position, noun[1], senses))
        words = tuple(word for _, word in tokens)
        if not is_surely_crude(" ".join(words)):
            sentences.append(LabelledSentence(words, tuple(labels)))
    return Document(_GENRES[path.name.removeprefix("br-")[0]], tuple(sentences))


def read_labelled(path: Path, names: dict[str, str]) -> list[Document]:
    """builtin/README.md has the format."""
    blocks = (block.split("\n") for block in re.split(r"\n\s*\n", read_text(path).strip()))
    return [
        Document(heading.removeprefix("# "), tuple(_sentence(line, names) for line in lines))
        for heading, *lines in blocks
    ]


def _sentence(line: str, names: dict[str, str]) -> LabelledSentence:
    tokens = [token.split("/") for token in line.split()]
    labels = [Label(at, t[1], (names[t[2]],)) for at, t in enumerate(tokens) if len(t) > 1]
    return LabelledSentence(tuple(token[0] for token in tokens), tuple(labels))
