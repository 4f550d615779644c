"""Real text: a treebank of web English for the gold, and two novels for the prose."""

from autograder.corpora.downloads import fetch
from autograder.corpora.model import Corpus
from autograder.corpora.prose import paragraphs_of, strip_gutenberg
from autograder.corpora.sources import source_of
from autograder.corpora.splits import Half, make_corpus
from autograder.corpora.treebank import read_conllu
from autograder.files import read_text


def load_ud() -> Corpus:
    public = _half("UD_English-EWT/en_ewt-ud-dev.conllu", "pride-and-prejudice/1342-0.txt")
    hidden = _half("UD_English-EWT/en_ewt-ud-test.conllu", "treasure-island/120-0.txt")
    return make_corpus("ud", public, hidden, source_of("ewt"), source_of("novels"))


def _half(treebank: str, novel: str) -> Half:
    book = strip_gutenberg(read_text(fetch(novel)))
    return Half(treebank, read_conllu(fetch(treebank)), paragraphs_of(book))
