"""The corrector against symspellpy and pyspellchecker, which are given the same word counts."""

import re
from collections.abc import Callable
from functools import partial
from random import Random

from spellchecker import SpellChecker
from symspellpy import SymSpell, Verbosity

from autograder.corpora import load_corpus
from autograder.corpora.downloads import fetch
from autograder.corpora.extras import with_extras
from autograder.files import read_text
from benchmarks.report import Entrant, Report, ready, verdict
from benchmarks.texts import TREEBANKS
from solutions.spelling import spelling

Pairs = list[tuple[str, str]]
Correct = Callable[[str], str]

TRAINING_PAIRS = 5_000
HELD_OUT = 10_000
TIMED = 2_000
TIMED_SLOWLY = 150  # pyspellchecker takes about a tenth of a second for each
GOALS = {"Held-out": 0.945, "EWT, both": 0.70}
MARKED = re.compile(r"^\d+\t([^\t]+)\t.*CorrectForm=([^|\n]+)", re.MULTILINE)


def ours(counts: dict[str, int], training: Pairs) -> spelling.Corrector:
    corrector = spelling.Corrector(counts)
    corrector.learn(training)
    return corrector


def symspell(counts: dict[str, int]) -> Correct:
    tool = SymSpell()
    for word, count in counts.items():
        tool.create_dictionary_entry(word, count)
    return lambda typo: str(tool.lookup(typo, Verbosity.TOP, include_unknown=True)[0].term)


def pyspellchecker(counts: dict[str, int]) -> Correct:
    tool = SpellChecker(language=None)
    tool.word_frequency.load_json(counts)
    return lambda typo: tool.correction(typo) or typo


def marked_errors(treebank: str, counts: dict[str, int]) -> Pairs:
    """Each unknown word of letters whose CorrectForm is known, in lower case."""
    marked = MARKED.findall(read_text(fetch(TREEBANKS[treebank])))
    pairs = [(typo.lower(), word.lower()) for typo, word in marked]
    return [(t, word) for t, word in pairs if t.isalpha() and t not in counts and word in counts]


def accuracy(correct: Correct, pairs: Pairs) -> float:
    return sum(correct(typo) == word for typo, word in pairs) / len(pairs)


def measure(report: Report) -> None:
    corpus = with_extras(load_corpus("builtin"), ["counts", "misspellings"])
    counts, random = corpus.public.counts, Random(0)
    training = random.sample(corpus.public.misspellings, TRAINING_PAIRS)
    held_out = random.sample(corpus.hidden.misspellings, HELD_OUT)
    dev, test = (marked_errors(name, counts) for name in ("EWT dev", "EWT test"))
    samples = {"Held-out": held_out, "EWT dev": dev, "EWT test": test, "EWT, both": dev + test}

    corrector = ours(counts, training)
    tools: dict[str, Correct] = {
        "`Corrector.correct`": corrector.correct,
        "`Corrector.commonest`": corrector.commonest,
        "symspellpy": symspell(counts),
    }
    scores = {
        name: {title: accuracy(tool, pairs) for title, pairs in samples.items()}
        for name, tool in tools.items()
    }
    for name, own in scores.items():
        report.accuracy("Misspellings corrected, %", name, own)
    for title, goal in GOALS.items():
        share = scores["`Corrector.correct`"][title]
        report.row(
            {
                "`Corrector.correct` on": title,
                "Misspellings": f"{len(samples[title]):,}",
                "Goal, %": f"{100 * goal:g}, {verdict(share >= goal)}",
            }
        )

    def from_scratch(make: Callable[[], Correct]) -> float:
        return accuracy(make(), held_out[:TIMED])

    def is_work(share: float) -> bool:
        return share > 0.8  # doing nothing gets none right

    report.race(
        f"Index, learn and correct {TIMED:,} words",
        ready("reference", from_scratch, lambda: ours(counts, training).correct),
        [ready("symspellpy", from_scratch, partial(symspell, counts), goal=1 / 3)],
        is_work,
    )
    few = held_out[:TIMED_SLOWLY]
    report.race(
        f"Correct {TIMED_SLOWLY} words, once indexed",
        ready("reference", accuracy, corrector.correct, few),
        [
            Entrant("pyspellchecker", lambda: partial(accuracy, pyspellchecker(counts), few), 50),
            ready("symspellpy", accuracy, tools["symspellpy"], few),
        ],
        is_work,
    )
