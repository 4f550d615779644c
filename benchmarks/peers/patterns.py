"""`find_the` against first attempts and NLTK's tokenizer, and ELIZA against NLTK's."""

import re
from collections.abc import Callable
from functools import partial

from nltk.chat.eliza import eliza_chatbot
from nltk.tokenize import NLTKWordTokenizer

from autograder.checks import spans_of, tally_spans
from autograder.corpora import Sentence
from benchmarks.report import Report, ready
from benchmarks.texts import treebanks
from solutions.patterns import patterns

Span = tuple[int, int]
ON_ANY_TEXT = (
    *(patterns.find_the, patterns.find_prices, patterns.find_dates, patterns.find_addresses),
    *(patterns.drop_repeats, patterns.eliza, patterns.is_phrase, patterns.trim_lines),
)


def only_the(text: str, spans: list[Span]) -> list[Span]:
    return [(start, end) for start, end in spans if text[start:end].lower() == "the"]


def gold(sentence: Sentence) -> list[Span]:
    return only_the(sentence.text, [(word.start, word.end) for word in sentence.words])


def by_pattern(pattern: str, text: str) -> list[Span]:
    return [match.span() for match in re.finditer(pattern, text)]


def by_nltk(text: str) -> list[Span]:
    return only_the(text, spans_of(text, NLTKWordTokenizer().tokenize(text)))


def converse(reply: Callable[[str], str], remarks: list[str]) -> list[str]:
    return list(map(reply, remarks))


def run_all(text: str) -> list[object]:
    return [function(text) for function in ON_ANY_TEXT]


def measure(report: Report) -> None:
    tools: dict[str, Callable[[str], list[Span]]] = {
        "Reference `find_the`": patterns.find_the,
        "NLTK's tokens": by_nltk,
        r"`\b[tT]he\b`": partial(by_pattern, r"\b[tT]he\b"),
        "`[tT]he`": partial(by_pattern, "[tT]he"),
    }
    for name, tool in tools.items():
        scores = {}
        for data, sentences in treebanks().items():
            texts = [sentence.text for sentence in sentences]
            scores[data] = tally_spans(texts, [*map(tool, texts)], [*map(gold, sentences)]).f1
        report.accuracy('F1 on the word "the"', name, scores)

    # NLTK takes a % in a remark for a slot of its own template, and raises.
    remarks = [s.text for s in treebanks()["EWT dev"] if "%" not in s.text]
    report.race(
        "`eliza`",
        ready("reference", converse, patterns.eliza, remarks),
        [ready("NLTK's ELIZA (a longer script)", converse, eliza_chatbot.respond, remarks)],
        all,  # the scripts differ, so only ask that every remark gets an answer
    )
    units = ("a", ".", " ", "1", ",000", "a.", "a@", "my my ")
    small, large = (
        "x ".join(unit * (size // len(unit)) for unit in units) + "x" for size in (2_000, 20_000)
    )
    report.growth("Eight functions of `patterns`", run_all, {"long runs": (small, large)})
