"""Cuts labelled uses, and the part of the wordnet that they need. senses_cases.py has the rest."""

from collections import Counter
from random import Random
from types import ModuleType
from typing import Any

from senses_cases import draw_cases  # type: ignore[import-not-found]
from senses_files import around, disguise, wordnet_text  # type: ignore[import-not-found]
from senses_nets import draw_tangle  # type: ignore[import-not-found]

from autograder.corpora import InputError, Split, is_crude

MOST_USES = 1_600  # each brings about nine synsets into the zips
LEAST_USES = 100
TIMED_PAIRS = 80


def files(public: Split) -> dict[str, str]:
    return draw(public, Random("visible"))[0]


def cut(split: Split, random: Random, reference: ModuleType) -> dict[str, Any]:
    """The visible tests' files lie beside the stub. The hidden tests write their own."""
    texts, data = draw(split, random if split.hidden else Random("visible"))
    return data | {"texts": texts} if split.hidden else data


def draw(split: Split, random: Random) -> tuple[dict[str, str], dict[str, Any]]:
    practice, data = draw_cases(random)

    tangle = draw_tangle(random)
    lower_half = list(tangle.words)[len(tangle.words) // 2 :]
    pairs = [tuple(random.sample(lower_half, 2)) for _ in range(TIMED_PAIRS)]
    data["timed"] = [(pair, tangle.lowest_common_hypernyms(*pair)) for pair in pairs]

    wordnet, labelled = split.wordnet, choose_uses(split)
    senses = {lemma: wordnet.senses[lemma] for *_, lemma, _ in labelled}
    names = disguise(wordnet, around(wordnet, [n for own in senses.values() for n in own]), random)
    data["documents"] = [[polite(each.words) for each in own.sentences] for own in split.senses]
    data["uses"] = [(d, s, p, lemma.replace("_", " ")) for d, s, p, lemma, _ in labelled]
    data["gold"] = [names[sense] for *_, sense in labelled]
    nouns = wordnet_text(wordnet, names)
    return {"practice.txt": practice, "tangle.txt": tangle.text(), "nouns.txt": nouns}, data


def polite(tokens: tuple[str, ...]) -> list[str]:
    """A crude token leaves a mark, so that the others keep their positions."""
    return ["..." if is_crude(token) else token for token in tokens]


def choose_uses(split: Split) -> list[tuple[int, int, int, str, str]]:
    """All the uses of some of the words, leaving out those with two right senses.

    The words owe nothing to the course's seed, so no seed can leave the thresholds without room.
    """
    labelled = [
        (d, s, label.position, label.lemma, label.senses[0])
        for d, document in enumerate(split.senses)
        for s, sentence in enumerate(document.sentences)
        for label in sentence.labels
        if len(label.senses) == 1
    ]
    if len(labelled) < LEAST_USES:
        raise InputError(f"senses needs {LEAST_USES} labelled nouns in each split of the corpus.")
    counts = Counter(lemma for *_, lemma, _ in labelled)
    chosen, total = set(), 0
    for lemma in Random("words").sample(list(counts), len(counts)):
        if total + counts[lemma] <= MOST_USES:
            chosen.add(lemma)
            total += counts[lemma]
    return [use for use in labelled if use[3] in chosen]
