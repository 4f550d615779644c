"""Chooses the pairs that stand out, without comparing every piece of code with every other."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .fingerprints import Mask, Numbers, Prints, shared_runs

# Shares of the shorter code, which benchmarks/similar.py puts to the test.
WHOLE = 0.9  # stands out even in short code
MUCH = 0.75  # independent solutions reach 0.68, in bits and pieces
MUCH_IN_BLOCKS = 0.45  # but only 0.41 in whole functions and long stretches
CHANCE = 50  # shared tokens that never count towards MUCH: a function that has one natural form
COMMON_PART, COMMON_COUNT = 0.2, 5  # a run is common if that many different programs have it
MOST_EXCUSED = 250  # common tokens: more than that in one pair is a source that many have copied
LEAST_RUNS = 0.2  # of the shorter code's runs, for a pair to be worth measuring
MOST_HOLDERS = 100  # of one run that are looked up, which keeps the time linear
SMALL_GROUP = 10  # up to this many who share one source, every pair is listed
MOST_MISSES = 3  # a search for classmates ends after so many that do not stand out

Masks = tuple[Mask, Mask]


class Overlap(NamedTuple):
    first: int
    second: int
    share: float
    tokens: Masks  # the shared ones of each
    stands_out: bool


class Search:
    """`prints` start with those of the solutions."""

    def __init__(self, prints: list[Prints], solutions: int, least_tokens: int) -> None:
        self.prints, self.solutions, self.least_tokens = prints, solutions, least_tokens
        self.runs = np.array([len(each.distinct) for each in prints])
        hashes = np.concatenate([each.distinct for each in prints])
        order = np.argsort(hashes, kind="stable")
        self.hashes, self.holders = hashes[order], np.repeat(range(len(prints)), self.runs)[order]
        common = common_runs(prints[solutions:])
        self.uncommon = [each.without(common) for each in prints]
        self.index = lru_cache(4 * SMALL_GROUP)(Prints.index)
        self.measured: dict[tuple[int, int], Overlap | None] = {}
        self.in_large_group: set[int] = set()

    def overlaps(self, are_apart: Callable[[int, int], bool]) -> list[Overlap]:
        found = {
            (overlap.first, overlap.second): overlap
            for student in range(self.solutions, len(self.prints))
            for overlap in self.overlaps_of(student, are_apart)
        }
        return list(found.values())

    def overlaps_of(self, student: int, are_apart: Callable[[int, int], bool]) -> Iterator[Overlap]:
        """In a large group, only the solutions and a classmate who is closer than they are."""
        likely = self.likely(student)
        copied = [self.overlap(student, int(each)) for each in likely[likely < self.solutions]]
        yield from filter(None, copied)
        nearest = likely[likely >= self.solutions][: 10 * SMALL_GROUP].tolist()
        classmates = [other for other in nearest if are_apart(student, other)][:SMALL_GROUP]
        is_large = len(classmates) == SMALL_GROUP and self.overlap(student, classmates[-1])
        if is_large:
            self.in_large_group.add(student)
            closest = self.overlap(student, classmates[0]) or is_large
            if all(count(closest.tokens) > count(overlap.tokens) for overlap in copied if overlap):
                yield closest
            return
        misses = 0
        for other in classmates:
            if overlap := self.overlap(student, other):
                yield overlap
            elif (misses := misses + 1) == MOST_MISSES:
                return

    def look_up(self, index: int) -> tuple[Numbers, Numbers, Numbers]:
        """Who has any of its runs, how many each has, and how many have each run."""
        runs = self.prints[index].distinct
        starts = self.hashes.searchsorted(runs)
        lengths = np.minimum(self.hashes.searchsorted(runs, "right") - starts, MOST_HOLDERS)
        rows = np.repeat(starts - np.cumsum(lengths) + lengths, lengths) + np.arange(lengths.sum())
        return *np.unique(self.holders[rows], return_counts=True), lengths

    def likely(self, index: int) -> Numbers:
        """The others that have many of its runs, those with the most first."""
        others, counts, _ = self.look_up(index)
        is_likely = counts >= LEAST_RUNS * np.minimum(self.runs[others], self.runs[index])
        is_likely &= others != index
        return others[is_likely][np.argsort(-counts[is_likely], kind="stable")]

    def is_one_source(self, index: int) -> bool:
        """Most who have a piece of it have all of it, unlike a mix of the usual answers."""
        _, counts, holders = self.look_up(index)
        return bool(np.sum(counts >= MUCH * np.sum(holders > 1)) > np.median(holders) / 2)

    def overlap(self, student: int, other: int) -> Overlap | None:
        """None unless it stands out. A solution comes second."""
        pair = (other, student) if self.solutions <= other < student else (student, other)
        if pair not in self.measured:
            overlap = self.measure(*pair)
            self.measured[pair] = overlap if overlap.stands_out else None
        return self.measured[pair]

    def measure(self, first: int, second: int) -> Overlap:
        one, other = self.prints[first], self.prints[second]
        starts, size = shared_runs(self.index(one), self.index(other)), min(one.size, other.size)
        tokens = one.own_in(starts[0]), other.own_in(starts[1])
        blocks = one.in_blocks(starts[0]), other.in_blocks(starts[1])

        def rare(masks: Masks) -> int:
            return count((masks[0] & self.uncommon[first], masks[1] & self.uncommon[second]))

        def beyond_chance(masks: Masks, share: float) -> bool:
            excused = max(CHANCE, min(count(masks) - rare(masks), MOST_EXCUSED))
            return count(masks) - excused >= max(share * (size - excused), CHANCE)

        is_whole = count(tokens) >= WHOLE * size and (
            second < self.solutions
            or rare(tokens) > 0
            or self.is_one_source(first if one.size < other.size else second)
        )
        is_much = beyond_chance(tokens, MUCH) or beyond_chance(blocks, MUCH_IN_BLOCKS)
        stands_out = count(tokens) >= self.least_tokens and (is_whole or is_much)
        return Overlap(first, second, count(tokens) / size, tokens, stands_out)


def count(masks: Masks) -> int:
    """One line may match many of the other's, so the lower count is the true one."""
    return min(int(np.count_nonzero(mask)) for mask in masks)


def common_runs(prints: list[Prints]) -> Numbers:
    """Exact copies count once, so that they do not make their source look ordinary."""
    different = {each.distinct.tobytes(): each.distinct for each in prints}.values()
    runs, counts = np.unique(np.concatenate([*different]), return_counts=True)
    return runs[counts >= max(COMMON_COUNT, COMMON_PART * len(different))]
