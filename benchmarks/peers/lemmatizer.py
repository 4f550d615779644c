"""`lemmatize` against simplemma, and `split_morphemes` against Morfessor."""

import random
import re
from collections.abc import Callable, Sequence
from functools import partial

import morfessor
import simplemma

from assignments.lemmatizer.support import score_morphemes
from autograder.corpora import Sentence
from autograder.corpora.extras import with_extras
from autograder.corpora.lexicon import all_rows
from autograder.corpora.loading import load_corpus
from benchmarks.report import Report, ready
from benchmarks.texts import novels, runs, treebanks
from solutions.lemmatizer import lemmatizer

Lemmatizer = Callable[[list[str]], list[str]]
MORPHEME_WORDS = 4_000  # Morfessor trains slowly
MORFESSOR_WEIGHT = 0.6  # chosen on the public words; at the default of 1 it hardly cuts so few


def labelled(sentences: Sequence[Sentence]) -> list[tuple[str, str]]:
    return [(s.text[w.start : w.end], w.lemma or "_") for s in sentences for w in s.words]


def word_list() -> set[str]:
    return {lemma for _, lemma, _ in all_rows()}


def trained_on(sentences: Sequence[Sentence]) -> Lemmatizer:
    """The reference, with the exceptions of these sentences, and of the lexicon for other forms."""
    vocabulary, fold = word_list(), lemmatizer.fold
    pairs = [(fold(form), fold(lemma)) for form, lemma in labelled(sentences) if lemma != "_"]
    settled = vocabulary | {form for form, _ in pairs} | set(lemmatizer.LEMMAS)
    pairs += [(form, lemma) for form, lemma, _ in all_rows() if form not in settled]
    exceptions = lemmatizer.learn_exceptions(pairs, vocabulary)
    return partial(lemmatizer.lemmatize, vocabulary=vocabulary, exceptions=exceptions)


def with_simplemma(tokens: list[str]) -> list[str]:
    tool = simplemma.Lemmatizer()  # a new one has an empty cache
    return [tool.lemmatize(token, "en") for token in tokens]


def accuracy(tool: Lemmatizer, sentences: Sequence[Sentence]) -> float:
    """Case-folded, over all tokens. One that the treebank gives no lemma counts as wrong."""
    tokens, gold = zip(*labelled(sentences), strict=True)
    answers = tool(list(tokens))
    return sum(a.casefold() == g.casefold() for a, g in zip(answers, gold, strict=True)) / len(gold)


def train_morfessor(words: list[str]) -> Callable[[list[str], set[str]], list[list[str]]]:
    """Morfessor Baseline learns from bare words, and cuts them without restoring any spelling."""
    random.seed(0)  # it shuffles with the global generator
    morfessor.utils.show_progress_bar = False
    model = morfessor.BaselineModel(corpusweight=MORFESSOR_WEIGHT)
    model.load_data([(1, word) for word in words])
    model.train_batch(max_epochs=3)
    return lambda words, _: [model.segment(word) for word in words]


def measure_lemmas(report: Report) -> None:
    reference = trained_on(treebanks()["EWT dev"])
    tools: dict[str, Lemmatizer] = {
        "Reference, with exceptions from the lexicon and EWT dev": reference,
        "Reference, with exceptions from the lexicon": trained_on([]),
        "simplemma": with_simplemma,
        "The token itself": list,
    }
    for name, tool in tools.items():
        scores = {data: accuracy(tool, treebanks()[data]) for data in ("EWT test", "GUM dev")}
        report.accuracy("Lemma accuracy", name, scores)

    tokens = re.findall(r"\w+|\S", novels())[:100_000]
    report.race(
        "`lemmatize`",
        ready("reference", reference, tokens),
        [ready("simplemma", with_simplemma, tokens)],
        lambda lemmas: len(lemmas) == len(tokens) and "was" not in lemmas,
    )
    inputs = {name: ([small + "ed"], [large + "ed"]) for name, (small, large) in runs(5000).items()}
    report.growth("`lemmatize`", reference, inputs | {"words": (tokens[:1000], tokens[:1000] * 10)})


def measure_morphemes(report: Report) -> None:
    corpus = with_extras(load_corpus("ud"), ["morphemes"])
    rows = random.Random(0).sample(corpus.hidden.morphemes, MORPHEME_WORDS)
    gold = {word: list(parts) for word, parts in rows}
    vocabulary = sorted(word_list())
    tools = {
        "Reference, with the word list": lemmatizer.split_morphemes,
        f"Morfessor, unsupervised on these {MORPHEME_WORDS:,} words": train_morfessor(list(gold)),
    }
    for name, tool in tools.items():
        tally = score_morphemes(tool, gold, vocabulary)
        scores = {"Precision": tally.precision, "Recall": tally.recall, "F1": tally.f1}
        report.accuracy("Morphemes of SIGMORPHON 2022", name, scores)


def measure(report: Report) -> None:
    measure_lemmas(report)
    measure_morphemes(report)
