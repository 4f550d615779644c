"""`stem` and `conflate` against NLTK's stemmers and PyStemmer."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial

import Stemmer
from nltk.stem import LancasterStemmer, PorterStemmer, SnowballStemmer

from assignments.stemmer.support import tally_pairs
from autograder.corpora.lexicon import all_rows
from benchmarks.report import Report, ready
from benchmarks.texts import novels, runs, treebanks
from solutions.stemmer.stemmer import conflate, stem

PORTER = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem


def sole_lemmas(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """As in the assignment, a form with two lemmas is left out."""
    lemmas = defaultdict(set)
    for form, lemma in pairs:
        if form.isalpha() and lemma.isalpha():
            lemmas[form.lower()].add(lemma.lower())
    return {form: min(found) for form, found in lemmas.items() if len(found) == 1}


def each(tool: Callable[[str], str], words: Iterable[str]) -> list[str]:
    return list(map(tool, words))


def measure(report: Report) -> None:
    gold = {"Lexicon": sole_lemmas(row[:2] for row in all_rows())}
    for name, sentences in treebanks().items():
        pairs = [(s.text[w.start : w.end], w.lemma or "") for s in sentences for w in s.words]
        gold[name] = sole_lemmas(pairs)
    tools = {
        "Reference `conflate`": conflate,
        "Porter": PORTER,
        "Snowball English": SnowballStemmer("english").stem,
        "Lancaster": LancasterStemmer().stem,
    }
    for name, tool in tools.items():
        scores = {data: tally_pairs(lemmas, each(tool, lemmas)).f1 for data, lemmas in gold.items()}
        report.accuracy("Pairwise F1", name, scores)

    words = sorted(set(re.findall("[a-z]{3,}", novels().lower())))
    expected = each(PORTER, words)
    report.race(
        "`stem`",
        ready("reference", each, stem, words),
        [
            ready("NLTK's Porter", each, PORTER, words, goal=3),
            ready("PyStemmer (C)", Stemmer.Stemmer("porter", 0).stemWords, words),
        ],
        # Snowball differs on a few doubled consonants.
        lambda stems: sum(map(str.__eq__, stems, expected)) > 0.999 * len(words),
    )
    inputs = {
        name: ([small + "ational"], [large + "ational"])
        for name, (small, large) in runs(200_000).items()
    }
    report.growth("`stem`", partial(each, stem), inputs | {"words": (words[::10], words)})
