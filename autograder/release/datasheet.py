"""Finds which parts of the corpus an assignment reads, and the facts of their datasheet."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Any

from autograder.corpora import Corpus, Split
from autograder.corpora.sources import Source, source_of
from autograder.files import read_text

from .course import Assignment

DATASHEET = "DATASHEET.md"
Sheet = tuple[str, dict[str, str]]  # a source's title, and its rows
MOST_GENRES = 12  # a corpus of many files can have a genre for each
_READS = {
    "sentences": {"sentences"},
    "prose": {"prose"},
    "lexicon": {"lexicon"},
    "workload": {"prose", "lexicon"},
}
_WHOLE_LEXICON = ("full_lexicon", "all_rows")


@dataclass(frozen=True)
class WatchedSplit(Split):
    read: set[str] = field(default_factory=set, repr=False, compare=False)

    def __getattribute__(self, name: str) -> Any:
        value = super().__getattribute__(name)
        if name in _READS:
            self.read.update(_READS[name])
        return value


def watched(corpus: Corpus, read: set[str]) -> Corpus:
    """The names of the parts that anyone asks for are added to `read`."""
    public, hidden = (WatchedSplit(**vars(s), read=read) for s in (corpus.public, corpus.hidden))
    return replace(corpus, public=public, hidden=hidden)


def as_used(corpus: Corpus, assignment: Assignment, read: set[str]) -> Corpus:
    """With only the sources that the assignment has drawn on."""
    folders = assignment.folder, assignment.folder.parent / "shared"
    paths = [*assignment.folder.parent.glob("*.py"), *(p for f in folders for p in f.rglob("*.py"))]
    code = "".join(map(read_text, paths))
    used = {*read, *assignment.settings.uses}
    if any(name in code for name in _WHOLE_LEXICON):
        used.add("lexicon")
    stated, own = assignment.course.settings.datasheet, source_of("own").title
    facts = {key: text for key, text in stated or () if text}
    sources = {
        part: replace(source, **facts) if source.title == own else source
        for part, source in corpus.sources.items()
        if part in used
    }
    return replace(corpus, sources=sources)


def sheets_of(corpus: Corpus) -> list[Sheet]:
    """Sizes and genres are those of the public split, so it tells nothing of the hidden one."""
    parts: dict[str, list[str]] = {}
    for part, source in corpus.sources.items():
        parts.setdefault(source.title, []).append(part)
    return [sheet_of(corpus.sources[own[0]], own, corpus.public) for own in parts.values()]


def sheet_of(source: Source, parts: list[str], split: Split) -> Sheet:
    rows = {
        "Source": source.source,
        "Licence": source.licence,
        "Language and variety": source.language,
        "Genres": source.genres or genres_of(parts[0], split),
        "Size": "; ".join(size_of(part, split) for part in parts) + ".",
        "Labelled by": source.labelled_by,
        "Not known": source.not_known,
    }
    return source.title, {name: text.replace("|", r"\|") for name, text in rows.items()}


def size_of(part: str, split: Split) -> str:
    if part == "prose":
        return f"{len(split.prose):,} characters of running text"
    if part in ("sentences", "zh", "tr"):
        sentences = split.sentences if part == "sentences" else split.treebank(part)
        return f"{len(sentences):,} sentences with {sum(len(s.words) for s in sentences):,} tokens"
    if part == "wordnet":
        return f"{len(split.wordnet.synsets):,} synsets for {len(split.wordnet.senses):,} lemmas"
    if part == "senses":
        uses = sum(len(s.labels) for document in split.senses for s in document.sentences)
        return f"{len(split.senses):,} documents with {uses:,} labelled nouns"
    return f"{len(getattr(split, part)):,} entries"


def genres_of(part: str, split: Split) -> str:
    if part == "senses":
        genres = Counter(d.genre for d in split.senses for _ in d.sentences)
    else:  # prose has genres only if it is the text of the sentences
        sentences = split._sentences
        is_theirs = part == "sentences" or (sentences and split.prose.startswith(sentences[0].text))
        genres = Counter(sentence.genre for sentence in sentences if is_theirs)
    shares = [
        f"`{genre.replace('`', '')}` {count / genres.total():.0%}"
        for genre, count in genres.most_common(MOST_GENRES)
    ]
    more = " and others" * (len(genres) > MOST_GENRES)
    return f"By sentences: {', '.join(shares)}{more}." if shares else "Not stated."
