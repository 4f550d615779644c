"""`tokenize` against NLTK, spaCy and SoMaJo."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain

import regex
import spacy
from nltk.tokenize import NLTKWordTokenizer
from somajo import SoMaJo

from assignments.tokenizer.data import join_words
from autograder.checks import spans_of, tally_spans
from autograder.corpora import Sentence
from autograder.corpora.prose import paragraphs_of
from benchmarks.report import Entrant, Report, ready
from benchmarks.texts import novels, prose_and_runs, treebanks
from solutions.tokenizer.tokenizer import tokenize

Tokenizer = Callable[[str], list[str]]
NLTK = NLTKWordTokenizer()


def f1(tool: Tokenizer, sentences: list[Sentence], join: bool) -> float:
    """With `join`, a peer's tokens are joined by the same rule as the gold."""
    texts = [sentence.text for sentence in sentences]
    gold = [join_words(s.text, [(word.start, word.end) for word in s.words]) for s in sentences]
    predicted = [spans_of(text, tool(text)) for text in texts]
    return tally_spans(
        texts, list(map(join_words, texts, predicted)) if join else predicted, gold
    ).f1


def as_written(tokens: Iterable[object]) -> list[str]:
    """Undoes NLTK's rewriting of quotes, and drops spaCy's white space."""
    words = [str(token) for token in tokens]
    return ['"' if word in ("``", "''") else word for word in words if word.strip()]


def one_by_one(tool: Tokenizer, texts: list[str]) -> list[list[str]]:
    return [tool(text) for text in texts]


def measure(report: Report) -> None:
    blank, somajo = spacy.blank("en").tokenizer, SoMaJo("en_PTB", split_sentences=False)
    own: dict[str, Tokenizer] = {
        "Reference": tokenize,
        "Baseline": regex.compile(r"\w+|[^\w\s]").findall,
    }
    peers: dict[str, Tokenizer] = {
        "NLTK": lambda text: as_written(NLTK.tokenize(text)),
        "spaCy": lambda text: as_written(blank(text)),
        "SoMaJo": lambda text: [t.text for part in somajo.tokenize_text([text]) for t in part],
    }
    for name, tool in (own | peers).items():
        scores = {data: f1(tool, gold, name in peers) for data, gold in treebanks().items()}
        report.accuracy("Token F1", name, scores)

    text = novels()
    characters = "".join(text.split())

    def is_tokenized(tokens: Iterable[object]) -> bool:
        words = as_written(tokens)
        return "".join(words) == characters and len(words) > len(text.split())

    report.race(
        "`tokenize`",
        ready("reference", tokenize, text),
        [
            # In one piece, which is quicker than word_tokenize's sentence by sentence.
            ready("NLTK", NLTK.tokenize, text, goal=5),
            Entrant("spaCy", lambda: partial(spacy.blank("en").tokenizer, text), goal=5),
        ],
        is_tokenized,
    )
    paragraphs = paragraphs_of(text)
    report.race(
        "`tokenize`, a paragraph at a time",
        ready("reference", one_by_one, tokenize, paragraphs),
        [ready("NLTK", one_by_one, NLTK.tokenize, paragraphs, goal=5)],
        lambda answers: is_tokenized(chain.from_iterable(answers)),
    )
    report.growth("`tokenize`", tokenize, prose_and_runs(10_000))
