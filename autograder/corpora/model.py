"""What a corpus holds, whichever source it came from."""

import hashlib
from dataclasses import dataclass, field
from random import Random
from typing import Any

from autograder.corpora.lexicon import Row, lexicon_share
from autograder.corpora.morphemes import Formation, Morphemes
from autograder.corpora.senses import Document
from autograder.corpora.sources import Source
from autograder.corpora.wordnet import Wordnet
from autograder.corpora.workload import make_workload
from autograder.files import InputError


@dataclass(frozen=True)
class Word:
    """A gold token: `sentence.text[start:end]`. The tag is a universal one, such as NOUN."""

    start: int
    end: int
    lemma: str | None = None
    tag: str | None = None
    # What a misspelt word should be. It is not shown, so that a corpus keeps its digest.
    correct: str | None = field(default=None, repr=False)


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
    _extras: dict[str, Any] = field(default_factory=dict, repr=False)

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

    @property
    def formations(self) -> tuple[Formation, ...]:
        """Words, their morphemes, and a digit each for inflection, derivation and compounding."""
        return self._extra("formations")

    @property
    def counts(self) -> dict[str, int]:
        """English words, commonest first. Both splits have them all."""
        return self._extra("counts")

    @property
    def misspellings(self) -> tuple[tuple[str, str], ...]:
        """Sorted (wrong, right) pairs. No right word is in both splits."""
        return self._extra("misspellings")

    @property
    def wordnet(self) -> Wordnet:
        """Of nouns. Both splits have all of it."""
        return self._extra("wordnet")

    @property
    def senses(self) -> tuple[Document, ...]:
        """Text whose ambiguous nouns are labelled with the wordnet's senses."""
        return self._extra("senses")

    def _extra(self, name: str) -> Any:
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
    """Two splits, and the source of each part: "sentences", "prose", "lexicon" and any extras."""

    name: str
    public: Split
    hidden: Split
    sources: dict[str, Source] = field(repr=False)

    @property
    def credit(self) -> str:
        """A Markdown paragraph."""
        return " ".join(dict.fromkeys(source.credit for source in self.sources.values()))

    @property
    def licences(self) -> dict[str, bytes]:
        """The files that zips must carry."""
        return {name: text for s in self.sources.values() for name, text in s.notices.items()}

    def digest(self) -> str:
        """Of its text and gold, so the same however its files were saved."""
        content = [(split.prose, split._sentences) for split in (self.public, self.hidden)]
        return hashlib.sha256(ascii(content).encode()).hexdigest()
