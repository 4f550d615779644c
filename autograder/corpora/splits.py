"""Make a corpus of two halves that share nothing and are large enough to grade on."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from autograder.corpora.model import Corpus, Sentence, Split
from autograder.corpora.prose import rough_sentences
from autograder.corpora.sources import Source, source_of
from autograder.files import InputError

MIN_SENTENCES = 100
MIN_CHARACTERS = 5_000


@dataclass
class Half:
    """What was read for one split. With no paragraphs, the sentences are its prose."""

    source: str
    sentences: list[Sentence] = field(default_factory=list)
    paragraphs: list[str] = field(default_factory=list)


def make_corpus(name: str, public: Half, hidden: Half, gold: Source, prose: Source) -> Corpus:
    seen = {_key(sentence.text) for sentence in public.sentences}
    for paragraph in public.paragraphs or _as_prose(public.sentences):
        seen.update(map(_key, [paragraph, *rough_sentences(paragraph)]))
    return Corpus(
        name,
        public=_split(public, hidden=False, seen=set()),
        hidden=_split(hidden, hidden=True, seen=seen),
        sources={"sentences": gold, "prose": prose, "lexicon": source_of("lexicon")},
    )


def group_paragraphs(sentences: Iterable[Sentence]) -> list[list[Sentence]]:
    paragraphs: list[list[Sentence]] = []
    for sentence in sentences:
        if sentence.starts_paragraph or not paragraphs:
            paragraphs.append([])
        paragraphs[-1].append(sentence)
    return paragraphs


def _split(half: Half, hidden: bool, seen: set[str]) -> Split:
    sentences = _unseen(half.sentences, seen)
    paragraphs = [_unseen_prose(p, seen) for p in half.paragraphs] or _as_prose(sentences)
    prose = "\n\n".join(p for p in paragraphs if p and _key(p) not in seen)
    sizes = [(len(sentences), MIN_SENTENCES, "sentences")] if half.sentences else []
    for size, minimum, unit in [*sizes, (len(prose), MIN_CHARACTERS, "characters of text")]:
        if size < minimum:
            raise InputError(
                f"{half.source}: too small. The {'hidden' if hidden else 'public'} split has "
                f"{size:,} {unit}{' that the public one lacks' if hidden else ''}, "
                f"and each split needs at least {minimum:,}."
            )
    return Split(hidden, prose, tuple(sentences), half.source)


def _unseen(sentences: list[Sentence], seen: set[str]) -> list[Sentence]:
    """Drop sentences so that each paragraph stays one paragraph, apart from its neighbours."""
    kept = []
    for paragraph in group_paragraphs(sentences):
        if rest := [sentence for sentence in paragraph if _key(sentence.text) not in seen]:
            kept += [replace(rest[0], starts_paragraph=True), *rest[1:]]
    return kept


def _unseen_prose(paragraph: str, seen: set[str]) -> str:
    sentences = rough_sentences(paragraph)
    kept = [sentence for sentence in sentences if _key(sentence) not in seen]
    return paragraph if kept == sentences else " ".join(kept)


def _as_prose(sentences: list[Sentence]) -> list[str]:
    return [" ".join(sentence.text for sentence in group) for group in group_paragraphs(sentences)]


def _key(text: str) -> str:
    return " ".join(text.split())
