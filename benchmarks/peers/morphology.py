"""Compound splitting and the three processes, against simple methods on SIGMORPHON 2022."""

from collections.abc import Callable
from functools import cache, partial
from itertools import accumulate, islice
from random import Random
from statistics import fmean

from autograder.checks import Tally
from autograder.corpora import Split, load_corpus
from autograder.corpora.extras import with_extras
from benchmarks.report import Report, ready
from solutions.morphology import morphology, plain

DRAWS = 20  # one draw of the other words moves F1 by about a point
SHIPPED_WORDS = 50_000
PROCESSES = ("inflection", "derivation", "compounding")
Splitter = Callable[[list[str]], list[list[str]]]


def best_single_cut(words: list[str], counts: dict[str, int]) -> list[list[str]]:
    """Koehn and Knight's method, for one cut into parts of three letters or more.

    The highest geometric mean of counts wins, and the whole word competes with its own count.
    """

    def best(word: str) -> list[str]:
        cuts = ([word[:i], word[i:]] for i in range(3, len(word) - 2))
        return max([[word], *cuts], key=squared_mean)

    def squared_mean(parts: list[str]) -> int:
        return counts.get(parts[0], 0) * counts.get(parts[-1], 0)

    return list(map(best, words))


def points(parts: list[str]) -> set[int]:
    return set(accumulate(map(len, parts[:-1])))


def split_f1(split: Splitter, part: Split, kinds: str = "000 010 100 110") -> float:
    """Every plain compound, among as many words of these kinds: the mean over the draws."""
    rows = part.formations
    gold = {w: points(list(parts)) for w, parts, k in rows if k == "001" and "".join(parts) == w}
    others = [word for word, _, kind in rows if kind in kinds.split()]
    draws = [[*gold, *Random(seed).sample(others, len(gold))] for seed in range(DRAWS)]
    words = sorted(set().union(*draws))
    found = dict(zip(words, map(points, split(words)), strict=True))
    hits, wanted = sum(len(found[w] & gold[w]) for w in gold), sum(map(len, gold.values()))
    return fmean(Tally(hits, sum(len(found[w]) for w in draw), wanted).f1 for draw in draws)


def process_f1s(find: Callable[..., list[set[str]]], part: Split) -> dict[str, float]:
    """On every word, so that compounds are as rare as they are in the file."""
    rows = part.formations
    answers = find([list(parts) for _, parts, _ in rows], shipped_counts())
    scores = {}
    for digit, name in enumerate(PROCESSES):
        found = {index for index, answer in enumerate(answers) if name in answer}
        gold = {index for index, (_, _, kind) in enumerate(rows) if kind[digit] == "1"}
        scores[name.capitalize()] = Tally(len(found & gold), len(found), len(gold)).f1
    return scores


@cache
def halves() -> tuple[Split, Split]:
    corpus = with_extras(load_corpus("ud"), ["counts", "formations"])
    return corpus.public, corpus.hidden


def shipped_counts() -> dict[str, int]:
    letters = (row for row in halves()[0].counts.items() if row[0].isascii() and row[0].isalpha())
    return dict(islice(letters, SHIPPED_WORDS))


def measure(report: Report) -> None:
    public, hidden = halves()
    every, shipped = dict(public.counts), shipped_counts()
    for name, tool, counts in (
        ("best single cut, all counts", best_single_cut, every),
        ("`split_compounds`, all counts", morphology.split_compounds, every),
        ("`split_compounds`, the 50,000 shipped", morphology.split_compounds, shipped),
        ("the handout's recipe, the 50,000 shipped", plain.split_compounds, shipped),
    ):
        split = partial(tool, counts=counts)
        scores = {
            "Public": split_f1(split, public),
            "Hidden (goal 92)": split_f1(split, hidden),
            "Hidden, no derived words": split_f1(split, hidden, "000 100"),
        }
        report.accuracy("F1 of split points, SIGMORPHON", name, scores)

    for name, module in (("`find_processes`", morphology), ("the handout's recipe", plain)):
        report.accuracy("F1, all hidden words", name, process_f1s(module.find_processes, hidden))

    words = [word for word, _, _ in public.formations]
    report.race(
        "`split_compounds`",
        ready("reference", morphology.split_compounds, words, every),
        [ready("best single cut", best_single_cut, words, every)],
        lambda found: list(map("".join, found)) == words,
    )
