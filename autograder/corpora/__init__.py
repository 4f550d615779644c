"""Find, verify and read the corpora that assignments cut their data from."""

from autograder.corpora.crude import is_crude
from autograder.corpora.lexicon import all_rows as full_lexicon
from autograder.corpora.loading import load_corpus
from autograder.corpora.model import Corpus, Sentence, Split, Word
from autograder.corpora.wordnet import Wordnet
from autograder.files import InputError

__all__ = [
    "Corpus",
    "InputError",
    "Sentence",
    "Split",
    "Word",
    "Wordnet",
    "full_lexicon",
    "is_crude",
    "load_corpus",
]
