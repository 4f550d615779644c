"""Data beyond English sentences. It is read, and goes into a zip, only where an assignment asks."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from autograder.corpora.builtin_corpus import FOLDER, read_marked
from autograder.corpora.downloads import PINS, fetch
from autograder.corpora.model import Corpus, Sentence
from autograder.corpora.morphemes import read_formations, read_morphemes
from autograder.corpora.senses import read_labelled, read_semcor
from autograder.corpora.sources import source_of
from autograder.corpora.treebank import read_conllu
from autograder.corpora.word_lists import read_counts, read_misspellings
from autograder.corpora.wordnet import Wordnet, read_princeton, read_table

Halves = tuple[Any, Any]  # the public and the hidden
_SIGMORPHON = "sigmorphon2022/eng.word.dev.tsv"
_ON_EVERY_CORPUS = ("counts", "misspellings")


def with_extras(corpus: Corpus, names: list[str]) -> Corpus:
    """Only `ud` has real data for most. The others use the builtin's, and their credit says so."""
    kind = "ud" if corpus.name == "ud" else "builtin"
    reader = _Real() if kind == "ud" else _Builtin()
    halves = {name: getattr(reader, name)() for name in names}
    sources = {n: source_of(n if n in _ON_EVERY_CORPUS else f"{kind}-{n}") for n in halves}
    return replace(
        corpus,
        public=replace(corpus.public, _extras={name: both[0] for name, both in halves.items()}),
        hidden=replace(corpus.hidden, _extras={name: both[1] for name, both in halves.items()}),
        sources=corpus.sources | sources,
    )


class _Lists:
    """A reader has a method for each name in `uses`."""

    @cached_property
    def words(self) -> dict[str, int]:
        return read_counts()

    def counts(self) -> Halves:
        return self.words, dict(self.words)

    def misspellings(self) -> Halves:
        return _halve(read_misspellings(self.words), by=1)


class _Builtin(_Lists):
    @cached_property
    def table(self) -> tuple[Wordnet, dict[str, str]]:
        return read_table(FOLDER / "wordnet.tsv")

    def zh(self) -> Halves:
        return _apart(*(read_marked(FOLDER / "zh" / f"{h}.txt") for h in ("public", "hidden")))

    def tr(self) -> Halves:
        return _apart(*(read_marked(FOLDER / "tr" / f"{h}.txt") for h in ("public", "hidden")))

    def morphemes(self) -> Halves:
        return _halve(read_morphemes(FOLDER / "morphemes.tsv"))

    def formations(self) -> Halves:
        return _halve(read_formations(FOLDER / "formations.tsv"))

    def wordnet(self) -> Halves:
        return self.table[0], self.table[0]

    def senses(self) -> Halves:
        files = (FOLDER / "senses" / f"{half}.txt" for half in ("public", "hidden"))
        public, hidden = (tuple(read_labelled(file, self.table[1])) for file in files)
        return public, hidden


class _Real(_Lists):
    @cached_property
    def princeton(self) -> tuple[Wordnet, dict[str, list[str]]]:
        return read_princeton(fetch("wordnet-3.0/data.noun"), fetch("wordnet-3.0/index.noun"))

    def zh(self) -> Halves:
        files = [f"UD_Chinese-GSDSimp/zh_gsdsimp-ud-{part}.conllu" for part in ("dev", "test")]
        return _apart(*(read_conllu(fetch(file)) for file in files))

    def tr(self) -> Halves:
        sentences = read_conllu(fetch("UD_Turkish-IMST/tr_imst-ud-dev.conllu"))
        return _apart(sentences[: len(sentences) // 2], sentences[len(sentences) // 2 :])

    def morphemes(self) -> Halves:
        return _halve(read_morphemes(fetch(_SIGMORPHON)))

    def formations(self) -> Halves:
        return _halve(read_formations(fetch(_SIGMORPHON)))

    def wordnet(self) -> Halves:
        return self.princeton[0], self.princeton[0]

    def senses(self) -> Halves:
        """Each genre has two documents, and the first is public."""
        files = sorted(name for name in PINS if name.startswith("semcor-3.0/br-"))
        documents = tuple(read_semcor(fetch(file), *self.princeton) for file in files)
        return documents[::2], documents[1::2]


def _halve(rows: Sequence[Any], by: int = 0) -> Halves:
    """By a hash of the word in one column, so that no such word is in both."""
    public, hidden = (
        tuple(row for row in rows if zlib.crc32(row[by].encode()) % 2 == odd) for odd in (0, 1)
    )
    return public, hidden


def _apart(public: list[Sentence], hidden: list[Sentence]) -> Halves:
    seen = {sentence.text for sentence in public}
    return tuple(public), tuple(sentence for sentence in hidden if sentence.text not in seen)
