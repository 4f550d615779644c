"""Picks, from all the inputs that a wordnet offers, a few of each kind that a rule needs."""

from collections.abc import Callable, Iterable
from itertools import chain, islice
from random import Random
from typing import Any

from senses_nets import SIDEWAYS, UPWARD, Net, opposite  # type: ignore[import-not-found]

EACH_KIND = 3  # cases of each kind: a hint can rest on three wrong answers
RELATIONS = sorted({*UPWARD, *SIDEWAYS, *map(opposite, UPWARD + SIDEWAYS)})

Cases = dict[str, list[tuple[Any, Any]]]
Kind = Callable[..., object]
Rules = dict[str, list[Kind]]


class TooFewError(Exception):
    """This wordnet lacks some kind of case."""


class Picker:
    def __init__(self, random: Random, net: Net) -> None:
        self.random, self.net = random, net
        self.names = [(name,) for name in net.words]
        self.words = sorted({word.lower() for own in net.words.values() for word in own})
        self.unknown = [word + end for word, end in zip(self.words, "xss", strict=False)]

    def pick(
        self,
        inputs: Iterable[tuple[Any, ...]],
        answer: Kind,
        rules: Rules,
        rare: Rules | None = None,
    ) -> Cases:
        """For each rule, a few inputs of each of its kinds, or one of a rare kind, with answers."""
        pool = list(inputs)
        self.random.shuffle(pool)
        cases: Cases = {}
        used: list[tuple[Any, ...]] = []  # taken again only if a kind has no others
        for own, count in ((rules, EACH_KIND), (rare or {}, 1)):
            for rule, kind in ((words, each) for words in own for each in own[words]):
                start = self.random.randrange(len(pool))
                fresh = (given for given in pool[start:] + pool[:start] if given not in used)
                found = list(islice((g for g in chain(fresh, used) if kind(*g)), count))
                used += [given for given in found if given not in used]
                if len(found) < count:
                    raise TooFewError(rule)
                cases.setdefault(rule, []).extend((given, answer(*given)) for given in found)
        return cases

    def spellings(self, names: Iterable[str]) -> list[str]:
        return [word for name in names for word in self.net.words[name]]
