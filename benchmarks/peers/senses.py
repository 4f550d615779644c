"""The wordnet against NLTK's reader, and the disambiguators against NLTK's Lesk, on SemCor."""

import shutil
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from math import isclose
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import nltk
from nltk.corpus.reader.wordnet import Synset, WordNetCorpusReader
from nltk.wsd import lesk

from assignments.senses.senses_files import STATED, disguise, wordnet_text
from autograder.corpora import Split, load_corpus
from autograder.corpora.downloads import fetch
from autograder.corpora.extras import with_extras
from benchmarks.report import Entrant, Report, verdict
from solutions.senses import senses

PAIRS = 10_000
LEXICOGRAPHER_FILES = 45
GOAL = 0.48
GOAL_OVER_FIRST_SENSE = 0.01
OURS, IN_ORDER, FIRST = "`disambiguate`", "`disambiguate_in_order`", "The first sense"
OWN_CHOICE = "`wu_palmer`, against NLTK as it is"


class NounReader(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """Only other languages need this map, and it would look for NLTK's own download."""


@contextmanager
def nltk_nouns(source: Path, folder: Path) -> Iterator[Any]:
    """NLTK's reader, on the nouns' files and empty ones for all else."""
    for name in WordNetCorpusReader._FILES:
        (folder / name).touch()
    for name in ("data.noun", "index.noun"):
        shutil.copy(source / name, folder)
    lines = (f"{number} file{number} 1\n" for number in range(LEXICOGRAPHER_FILES))
    (folder / "lexnames").write_text("".join(lines))
    with patch.object(nltk.data, "path", [str(folder)]):
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "The multilingual functions")
            reader = NounReader(str(folder), None)
        with patch.object(reader, "get_version", lambda: "3.0"):  # it is read from data.adj
            yield reader


def copy_of(synsets: Iterable[Any], path: Path) -> senses.WordNet:
    """Our wordnet of NLTK's synsets, with each link stated from one end."""
    lines = []
    for synset in synsets:
        lines += [f"synset {synset.name()}", *(f"word {word}" for word in synset.lemma_names())]
        for kind in STATED[:-1]:  # NLTK's antonyms join words, not synsets
            lines += [f"{kind} {other.name()}" for other in getattr(synset, f"{kind}s")()]
    path.write_text("\n".join(lines), encoding="utf-8")
    return senses.WordNet(str(path))


def agreements(wordnet: senses.WordNet, first: Any, second: Any) -> dict[str, bool]:
    def names(synsets: Iterable[Any]) -> list[str]:
        return [synset.name() for synset in synsets]

    pair = name, _ = first.name(), second.name()
    lowest = first.lowest_common_hypernyms(second)
    with patch.object(Synset, "min_depth", Synset.max_depth):
        by_longest_path = first.wup_similarity(second)
    return {
        "`related`": all(
            wordnet.related(name, kind) == sorted(names(getattr(first, f"{kind}s")()))
            for kind in senses.OPPOSITES.keys() - {"antonym"}
        ),
        "`paths`": wordnet.paths(name) == sorted(map(names, first.hypernym_paths())),
        "`depth`": wordnet.depth(name) == first.max_depth(),
        "`lowest_common_hypernyms`": wordnet.lowest_common_hypernyms(*pair) == names(lowest),
        "`distance`": wordnet.distance(*pair) == first.shortest_path_distance(second),
        "`path_similarity`": isclose(wordnet.path_similarity(*pair), first.path_similarity(second)),
        "`wu_palmer`, with the hypernym picked by its longest path": isclose(
            wordnet.wu_palmer(*pair), by_longest_path
        ),
        OWN_CHOICE: isclose(wordnet.wu_palmer(*pair), first.wup_similarity(second)),
    }


def choices(split: Split, reader: Any, path: Path) -> dict[str, float]:
    """Each method's share of right senses. Ours get names that hide the order."""
    names = disguise(split.wordnet, split.wordnet.synsets, Random(0))
    path.write_text(wordnet_text(split.wordnet, names), encoding="utf-8")
    wordnet = senses.WordNet(str(path))
    documents = [[list(each.words) for each in own.sentences] for own in split.senses]
    labels = [
        (d, s, label)
        for d, document in enumerate(split.senses)
        for s, sentence in enumerate(document.sentences)
        for label in sentence.labels
    ]
    uses = [(d, s, label.position, label.lemma.replace("_", " ")) for d, s, label in labels]
    listed = {word: split.wordnet.senses[word.replace(" ", "_")] for *_, word in uses}
    order = {word: [names[name] for name in own] for word, own in listed.items()}
    theirs = (
        lesk(documents[d][s], word, synsets=list(map(reader.synset, listed[word])))
        for d, s, _, word in uses
    )
    answers: dict[str, Iterable[str | None]] = {
        "`nltk.wsd.lesk`, whose ties go by the order": [names[each.name()] for each in theirs],
        "`lesk`, counting no answer as wrong": [
            wordnet.lesk(word, " ".join(documents[d][s])) for d, s, _, word in uses
        ],
        OURS: senses.disambiguate(wordnet, documents, uses),
        FIRST: [order[word][0] for *_, word in uses],
        IN_ORDER: senses.disambiguate_in_order(wordnet, documents, uses, order),
    }
    gold = [{names[name] for name in label.senses} for *_, label in labels]
    return {
        tool: sum(map(set.__contains__, gold, own)) / len(gold) for tool, own in answers.items()
    }


def compare_graphs(report: Report, reader: Any, path: Path) -> None:
    nouns, random = list(reader.all_synsets("n")), Random(0)
    wordnet = copy_of(nouns, path)
    pairs = [random.sample(nouns, 2) for _ in range(PAIRS)]
    same: Counter[str] = Counter()
    for pair in pairs:
        same.update({method: int(equal) for method, equal in agreements(wordnet, *pair).items()})
    for method, count in same.items():
        goal = "" if method == OWN_CHOICE else f"all, {verdict(count == PAIRS)}"
        report.row({f"{PAIRS:,} pairs of nouns": method, "As NLTK": f"{count:,}", "Goal": goal})

    def ours() -> list[float]:
        return [wordnet.wu_palmer(first.name(), second.name()) for first, second in pairs]

    def theirs() -> list[float]:
        return [first.wup_similarity(second) for first, second in pairs]

    report.race(
        "`wu_palmer`, both with depths cached",
        Entrant("reference", lambda: ours),
        [Entrant("NLTK", lambda: theirs)],
        lambda scores: len(scores) == PAIRS and all(0 < score <= 1 for score in scores),
    )


def measure(report: Report) -> None:
    corpus = with_extras(load_corpus("ud"), ["wordnet", "senses"])
    fetch("wordnet-3.0/index.noun")
    source = fetch("wordnet-3.0/data.noun").parent
    with TemporaryDirectory() as folder, nltk_nouns(source, Path(folder)) as reader:
        path = Path(folder) / "ours.txt"
        compare_graphs(report, reader, path)
        public, hidden = (choices(split, reader, path) for split in (corpus.public, corpus.hidden))
    goals = {OURS: GOAL, IN_ORDER: hidden[FIRST] + GOAL_OVER_FIRST_SENSE}
    for tool, share in hidden.items():
        goal = goals.get(tool)
        report.row(
            {
                "Right senses of SemCor's ambiguous nouns": tool,
                "Public": f"{100 * public[tool]:.2f}",
                "Hidden": f"{100 * share:.2f}",
                "Goal": f"{100 * goal:.2f}, {verdict(share >= goal)}" if goal else "",
            }
        )
