"""The segmenters against jieba, which is given the same word counts."""

import io
import re
from collections import Counter
from collections.abc import Callable
from functools import partial

import jieba

from autograder.checks import spans_of, tally_spans
from autograder.corpora import Sentence
from autograder.corpora.downloads import fetch
from autograder.corpora.treebank import read_conllu
from benchmarks.report import Report, ready
from benchmarks.texts import treebanks
from solutions.wordbreak import wordbreak

Sample = list[tuple[str, list[str]]]  # each sentence's text and gold words
Segmenter = Callable[[str], list[str]]


def chinese(sentences: list[Sentence]) -> Sample:
    """The few spaces, between Latin words, are removed too."""
    found = (["".join(s.text[w.start : w.end].split()) for w in s.words] for s in sentences)
    return [("".join(words), words) for words in found]


def spaceless(sentences: list[Sentence]) -> Sample:
    found = (re.findall("[a-z]+", re.sub("['’]", "", s.text.lower())) for s in sentences)
    return [("".join(words), words) for words in found]


def count_words(sample: Sample) -> dict[str, int]:
    return dict(Counter(word for _, words in sample for word in words))


def jieba_with(counts: dict[str, int], hmm: bool) -> Segmenter:
    """Filling in the tables keeps out jieba's own dictionary, and its cache file."""
    tokenizer = jieba.Tokenizer()
    lines = "".join(f"{word} {count}\n" for word, count in counts.items())
    tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(io.BytesIO(lines.encode()))
    tokenizer.initialized = True
    return lambda text: [word for word in tokenizer.cut(text, HMM=hmm) if word.strip()]


def word_f1(segment: Segmenter, sample: Sample) -> float:
    text = " ".join(text for text, _ in sample)
    gold = spans_of(text, [word for _, words in sample for word in words])
    return tally_spans([text], [spans_of(text, segment(text))], [gold]).f1


def ours(counts: dict[str, int]) -> dict[str, Segmenter]:
    return {
        "`split_characters`": wordbreak.split_characters,
        "`max_match`": partial(wordbreak.max_match, lexicon=counts),
        "`backward_match`": partial(wordbreak.backward_match, lexicon=counts),
        "`viterbi`": partial(wordbreak.viterbi, counts=counts),
        "`break_words`": partial(wordbreak.break_words, counts=counts),
    }


def measure(report: Report) -> None:
    dev, test = (
        chinese(read_conllu(fetch(f"UD_Chinese-GSDSimp/zh_gsdsimp-ud-{part}.conllu")))
        for part in ("dev", "test")
    )
    counts = count_words(dev)
    plain, with_hmm = jieba_with(counts, hmm=False), jieba_with(counts, hmm=True)
    for name, tool in (ours(counts) | {"jieba, no HMM": plain, "jieba, HMM": with_hmm}).items():
        report.accuracy("Word F1, counts from dev", name, {"GSDSimp test": word_f1(tool, test)})

    text = " ".join(text for text, _ in test)
    for name, peer, tool in (
        ("`viterbi`", "jieba, no HMM", plain),
        ("`break_words`", "jieba, HMM", with_hmm),
    ):
        report.race(
            name,
            ready("reference", ours(counts)[name], text),
            [ready(peer, tool, text)],
            lambda words: "".join(words) == "".join(text.split()),
        )

    few = dict(Counter(counts).most_common(100))  # so that reading the lexicon hides nothing
    chunk = "".join(text.split())
    for name, size in (("`max_match`", 1_900), ("`viterbi`", 1_900), ("`break_words`", 400)):
        inputs = {
            "one chunk": (chunk[:size], chunk[: 10 * size]),
            "one letter": ("a" * size, "a" * 10 * size),
        }
        report.growth(name, ours(few)[name], inputs)

    known, unseen = (spaceless(treebanks()[name]) for name in ("EWT dev", "EWT test"))
    for name, tool in list(ours(count_words(known)).items())[1:]:
        scores = {"EWT test without spaces": word_f1(tool, unseen)}
        report.accuracy("Word F1, counts from dev", name, scores)
