"""Real text: a treebank of web English for the gold, and two novels for the prose."""

from autograder.corpora.downloads import fetch
from autograder.corpora.model import Corpus
from autograder.corpora.prose import paragraphs_of, strip_gutenberg
from autograder.corpora.splits import Half, make_corpus
from autograder.corpora.treebank import read_conllu
from autograder.files import read_text

# Students read this, so it does not say which files the hidden tests use.
_CREDIT = (
    "Labelled sentences are adapted from the [Universal Dependencies English Web Treebank]"
    "(https://github.com/UniversalDependencies/UD_English-EWT) (Silveira et al., 2014): "
    "a selection, with tokens joined as this course's conventions ask. Its annotations are "
    "© The Board of Trustees of The Leland Stanford Junior University, under "
    "[CC BY-SA 4.0](https://creativecommons.org/licenses/by-sa/4.0/), which covers our "
    "adaptation too; its texts keep their owners' copyright. Longer texts come from novels by "
    "Jane Austen and Robert Louis Stevenson, which are in the public domain."
)


def load_ud() -> Corpus:
    public = _half("UD_English-EWT/en_ewt-ud-dev.conllu", "pride-and-prejudice/1342-0.txt")
    hidden = _half("UD_English-EWT/en_ewt-ud-test.conllu", "treasure-island/120-0.txt")
    licences = {
        f"UD_English-EWT-{name}": fetch(f"UD_English-EWT/{name}").read_bytes()
        for name in ("LICENSE.txt", "README.md")  # The README holds the copyright notices.
    }
    return make_corpus("ud", public, hidden, _CREDIT, licences)


def _half(treebank: str, novel: str) -> Half:
    book = strip_gutenberg(read_text(fetch(novel)))
    return Half(treebank, read_conllu(fetch(treebank)), paragraphs_of(book))
