"""Find, verify and read the corpora that assignments cut their data from."""

from autograder.corpora.loading import load_corpus
from autograder.corpora.model import Corpus, Sentence, Split, Word

__all__ = ["Corpus", "Sentence", "Split", "Word", "load_corpus"]
