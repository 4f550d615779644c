"""What a corpus holds, whichever source it came from."""

import hashlib
from dataclasses import dataclass, field
from random import Random
from typing import Any

from autograder.corpora.lexicon import Row, lexicon_share
from autograder.corpora.workload import make_workload
from autograder.files import InputError

Morphemes = tuple[str, tuple[str, ...]]  # ("unhappiness", ("un", "happy", "ness"))


@dataclass(frozen=True)
class Word:
    """A gold token: `sentence.text[start:end]`. The tag is a universal one, such as NOUN."""

    start: int
    end: int
    lemma: str | None = None
    tag: str | None = None


@dataclass(frozen=True)
class Sentence:
    """A gold sentence. Each character but white space is in exactly one of its words."""

    text: str
    words: tuple[Word, ...]
    starts_paragraph: bool
    genre: str


@dataclass(frozen=True)
class Split:
    """The public or the hidden half of a corpus."""

    hidden: bool
    prose: str = field(repr=False)
    _sentences: tuple[Sentence, ...] = field(repr=False)
    _source: str
    _extras: dict[str, tuple[Any, ...]] = field(default_factory=dict, repr=False)

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        """The gold. A corpus of plain text has none, which only matters to whoever asks."""
        if not self._sentences:
            raise InputError(
                f"{self._source}: this assignment needs gold tokens and sentences, and the "
                f"{'hidden' if self.hidden else 'public'} split has only plain text. "
                "Add a CoNLL-U file (.conllu), or build it with --corpus ud."
            )
        return self._sentences

    @property
    def lexicon(self) -> tuple[Row, ...]:
        """Sorted (form, lemma, tag) rows of English. No lemma is in both splits."""
        return lexicon_share(self.hidden)

    def treebank(self, language: str) -> tuple[Sentence, ...]:
        """Gold sentences in Chinese ("zh") or Turkish ("tr")."""
        return self._extra(language)

    @property
    def morphemes(self) -> tuple[Morphemes, ...]:
        """English words, each with its morphemes in their dictionary spelling."""
        return self._extra("morphemes")

    def _extra(self, name: str) -> tuple[Any, ...]:
        if name not in self._extras:
            raise LookupError(
                f'add "{name}" to uses in assignment.toml, so that the zips credit it'
            )
        return self._extras[name]

    def workload(self, characters: int, random: Random) -> str:
        """Text of that length, or a word shorter: the prose, then text generated from it."""
        return make_workload(self.prose, self.lexicon, characters, random)


@dataclass(frozen=True)
class Corpus:
    """Two splits, a Markdown paragraph of credit, and the licence files that zips must carry."""

    name: str
    public: Split
    hidden: Split
    credit: str
    licences: dict[str, bytes] = field(repr=False)

    def digest(self) -> str:
        """Of its text and gold, so the same however its files were saved."""
        content = [(split.prose, split._sentences) for split in (self.public, self.hidden)]
        return hashlib.sha256(ascii(content).encode()).hexdigest()
